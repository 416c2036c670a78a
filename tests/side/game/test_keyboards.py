"""Every keyboard and every name works."""

from types import SimpleNamespace

import pygame
import pytest

from side_amiga.store.records import clean_name


@pytest.mark.parametrize(("p", "q"), ["зй", "π;", "פ/"], ids=["Russian", "Greek", "Hebrew"])
def test_letter_keys_work_without_latin_letters(start, p, q):
    side = start(play=True)
    side.send(pygame.KEYDOWN, key=ord(p), scancode=pygame.KSCAN_P, mod=0)
    assert side.scene.paused
    side.send(pygame.KEYDOWN, key=ord(q), scancode=pygame.KSCAN_Q, mod=pygame.KMOD_LCTRL)
    assert side.ui.quitting


def test_a_french_keyboard_keeps_its_own_letters(start):
    side = start(play=True)
    side.send(pygame.KEYDOWN, key=ord("a"), scancode=pygame.KSCAN_Q, mod=pygame.KMOD_LCTRL)
    assert side.shows("About Side") and not side.ui.quitting


@pytest.mark.parametrize(("held", "merges"), [(pygame.KMOD_LGUI, False), (pygame.KMOD_LCTRL, True)])
def test_on_a_mac_cmd_m_only_minimises(start, monkeypatch, held, merges):
    monkeypatch.setattr("side_amiga.host.input.devices.sys", SimpleNamespace(platform="darwin"))
    side = start("COVER=")
    side.send(pygame.KEYDOWN, key=pygame.K_m, mod=held)
    assert bool(side.ui.requesters) == merges


@pytest.mark.parametrize("space", "\u3000\u202f\u2009\xa0")
def test_any_kind_of_space_is_a_space_in_a_name(start, space):
    assert clean_name(f"{space}山田{space}太郎") == "山田 太郎"
    side = start(play=True)
    side.push(0)
    side.stop()
    side.type(f"A{space}B")
    assert side.requester.field.text == "A B"
