"""Every message is translated, and every screen shows all of its text."""

import ast
import io
import re
from itertools import product
from unittest.mock import Mock

import pytest
from babel.messages.mofile import read_mo

from side_amiga.base.i18n import grouped, languages, system_language, use_language
from side_amiga.intuition import font
from side_amiga.intuition.canvas import SCREEN
from side_amiga.intuition.gadgets import Button
from side_amiga.intuition.menus import Panel
from side_amiga.scenes.theme import LiveTheme
from tests.side.playing import FADE, written
from tests.side.screens import SCREENS
from tools import catalogs

TRANSLATED = [code for code in languages() if code != "en"]


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def entries(compiled):
    """Without the header, which names Babel's version."""
    return {forms(message.id)[0]: message.string for message in read_mo(io.BytesIO(compiled)) if message.id}


def marked_in_the_source():
    """Found apart from Babel, which can miss one inside an f-string."""
    for path in (*catalogs.ROOT.glob("side_amiga/**/*.py"), *catalogs.ROOT.glob("retro_host/**/*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("_", "N_", "ngettext"):
                yield from (word.value for word in call.args[:1] if isinstance(word, ast.Constant))


def test_the_screen_spells_color_as_the_manuals_menu_does():
    british = (message for message in catalogs.template() if "colour" in str(message.id).lower())
    assert [m.id for m in british if not all(path.startswith("cli/") for path, _line in m.locations)] == []


def test_french_is_there():
    assert "fr" in TRANSLATED


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_catalog_is_whole_and_fresh(code):
    catalog = catalogs.read(code)
    messages = [message for message in catalog if message.id]
    assert {forms(message.id)[0] for message in messages} == set(marked_in_the_source())
    assert entries(catalogs.compiled(catalog)) == entries(
        catalogs.source_of(code).with_suffix(".mo").read_bytes()
    )
    for message in messages:
        wanted = set(re.findall(r"\{.*?\}|%\(\w+\)\w|`.*?`", forms(message.id)[0]))
        for text in forms(message.string):
            assert text and not message.fuzzy, message.id
            assert set(re.findall(r"\{.*?\}|%\(\w+\)\w|`.*?`", text)) == wanted
            for face in (font.system(), font.typewriter()):
                assert all(map(face.has, text.replace("\n", ""))), text


def top_layer(side, monkeypatch):
    """Made ready to draw all of itself anew: what it is, and the function that gives its sprites."""
    if side.director.menu:
        shown = side.director.menu.panels[-1]
        panel = Panel(shown.items, shown.rect.topleft, shown.rect.width)
        panel.choose(shown.chosen)
        return panel, lambda: [panel.sprite()]
    if side.ui.requesters:
        side.requester.redraw()
        return side.requester, side.requester.sprites
    monkeypatch.setattr(LiveTheme, "current", LiveTheme(side.session).current)  # one with nothing drawn yet
    return side.scene, side.scene.sprites


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("code", languages())
def test_nothing_is_clipped_or_covered(start, monkeypatch, code, screen):
    side = start(f"LANGUAGE={code}", "COVER=")
    SCREENS[screen](side)
    side.type("")  # wakes the loop, which a change made from outside does not
    side.wait(FADE)
    (top, draw), spies = top_layer(side, monkeypatch), []
    with monkeypatch.context() as patch:
        for face, style in product((font.system(), font.typewriter()), ("plain", "outlined")):
            spies.append(Mock(wraps=getattr(face, style)))
            patch.setattr(face, style, spies[-1])
        sprites = draw()
    drawn = {call.args[0] for spy in spies for call in spy.call_args_list}
    disabled = [item for item in getattr(top, "items", ()) if not item.enabled]
    drawn -= {text for item in disabled for text in (item.label, item.key.upper())}
    ghosted = [gadget for gadget in getattr(top, "gadgets", ()) if not gadget.enabled()]
    drawn -= {getattr(gadget, "text", "") for gadget in ghosted}
    texts, pixels = [text.strip() for text in drawn if text.strip()], side.pixels()
    assert texts and [text for text in texts if "…" in text or not written(pixels, text)] == []
    assert all(SCREEN.contains(sprite.rect) for sprite in sprites)
    for button in (gadget for gadget in getattr(top, "gadgets", ()) if isinstance(gadget, Button)):
        assert 8 * len(button.text) <= button.rect.width - 6, button.text


@pytest.mark.parametrize(
    ("variables", "expected"),
    [
        ({"LANG": "fr_CA.UTF-8"}, "fr"),
        ({"LANGUAGE": "de:fr:en", "LANG": "en_GB"}, "fr"),
        ({"LC_ALL": "C", "LANG": "fr_FR"}, "en"),
        ({"LANG": "ja_JP"}, "en"),
    ],
)
def test_the_systems_language_is_followed(monkeypatch, variables, expected):
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, variables.get(name, ""))
    assert system_language() == expected


def test_the_commands_speak_french_too(side, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "fr")
    assert "introuvable" in side("info", "gone").err
    assert "afficher cette aide" in side("--help").out
    assert "arguments inconnus" in side("scores", "--nothing").err


def test_thousands_are_grouped_as_the_language_does():
    assert grouped(268435456) == "268,435,456"
    use_language("fr")
    assert grouped(268435456) == "268\xa0435\xa0456"
