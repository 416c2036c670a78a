"""Parts in the running game: animation, fonts, frame and pointer, and saves of each."""

import gc
import weakref
from pathlib import Path

import pygame
import pytest
from PIL import Image, ImageFont

from side_amiga.intuition import font
from side_amiga.intuition.canvas import YELLOW, changed_areas
from side_amiga.rules.events import Wave
from side_amiga.scenes.board.animation import Animation
from side_amiga.tooltypes.keys import PART_KEYS
from tests.side.configs import put
from tests.side.part_kit import gem, gems, save
from tests.side.playing import FADE
from tools.fuzz.targets.fonts import make_font, make_index

SAVED = 30  # ticks for a save to show
RED, GREEN = (255, 0, 0), (0, 255, 0)


def moving_gems():
    return "BLOCKS=" + save("gems.png", gems(), gems(spots=(5,) * 6), duration=100)


def color(game, x, y):
    return game.theme.sheet.palette[game.pixels()[y * 640 + x]]


def ink(surface, pen=YELLOW):
    """Its rows, without the blank edges."""
    pixels = pygame.image.tobytes(surface, "P")
    rows = [pixels[at : at + surface.width] for at in range(0, len(pixels), surface.width)]
    rows = ["".join(".#"[index == pen] for index in row) for row in rows if pen in row]
    left = min(row.index("#") for row in rows)
    return [row[left:].rstrip(".") for row in rows]


def test_blocks_move_on_time_and_nothing_else_is_redrawn(start):
    game = start(moving_gems(), play=True)
    game.key("p")
    game.wait(FADE)
    frames = []
    for _ in range(3):
        frames.append(game.director.frame().sprites)
        assert 1 <= game.director.idle_ticks() <= 5
        game.wait(5)
    changed = changed_areas(frames[0], frames[1])
    assert changed and all(area.width == 32 for area in changed)
    assert changed_areas(frames[0], frames[2]) == []


def test_flashes_off_stills_them(start):
    game = start(moving_gems(), "FLASHES=NO", play=True)
    game.key("p")
    game.wait(FADE)
    before = game.pixels()
    game.wait(5)
    assert game.pixels() == before and game.director.idle_ticks() > 50


@pytest.mark.parametrize("frames", [8, 24])
def test_a_long_explosion_shows_every_frame_in_the_same_time(frames, start):
    game = start("EXPLOSION=" + save("boom.png", *(gem("orange", spot=n) for n in range(frames))), play=True)
    before = game.game.state._replace(well=((1,), (1,), (1,), (1,)))
    view, shown = Animation(before, lambda _cue: None), []
    view.add([Wave(frozenset((x, 0) for x in range(4)), game.game.state)])
    while view.exploding:
        shown.append(
            game.theme.explosion.index(game.theme.explosion_at(view.pose.age / view.pose.script.burst))
        )
        view.tick()
    assert shown == [tick * frames // 24 for tick in range(24)]


def test_an_amiga_font_draws_its_own_letters_and_ours_stand_in(start):
    put("fonts/Mine.font", make_index("old", [8]))
    letters = {"1": ["#.#.#.#"] * 8, "e": ["#######"] * 8}
    put("fonts/MINE/8", make_font(letters))
    theme = start("FONT=fonts/mine.font", "HEADING_FONT=fonts/mine/8").theme
    assert ink(theme.text("1", YELLOW)) == letters["1"]
    assert ink(theme.text("2", YELLOW)) == ink(font.outlined("2", YELLOW))
    assert ink(theme.heading("1", YELLOW)) == ["###...###...###...###"] * 24


def test_a_colour_font_keeps_its_colours(start):
    put("eight", make_font({"A": ["1122"] * 8}, palette=[0, 0xF00, 0x0F0, 0]))
    theme = start(
        "HEADING_FONT=eight", "BACKGROUND=" + save("sky.png", Image.new("RGB", (8, 8), "navy"))
    ).theme
    assert {RED, GREEN} <= {
        theme.sheet.palette[i] for i in pygame.image.tobytes(theme.heading("A", YELLOW), "P")
    }


def test_a_ttf_fits_the_panel_in_french(start):
    put("mine.ttf", ImageFont.load_default().font_bytes)
    game = start("FONT=mine.ttf", "LANGUAGE=fr", play=True)
    assert not game.shows("Score") and game.warnings == []
    rects = [sprite.rect.inflate(0, -4) for sprite in game.scene.panel()]
    assert all(game.theme.panel.contains(rect) and len(rect.collidelistall(rects)) == 1 for rect in rects)
    wide = game.theme.text("Dernière vague").width
    assert game.theme.text("Dernière vague", width=wide - 10).width == wide - 10
    assert ink(game.theme.text("▶", YELLOW)) == ink(font.outlined("▶", YELLOW))


def test_the_largest_score_stays_clear_of_the_logo(start):
    game = start(play=True)
    game.scene.headline = lambda: f"+{2**32:,}"
    assert game.scene.sprites()[-1].rect.left >= game.theme.panel.right + 6


def test_a_frame_hugs_the_well_with_its_corners_and_edges(start):
    frame = Image.new("RGB", (12, 12), GREEN)
    frame.paste("blue", (2, 2, 10, 10))
    frame.putpixel((0, 0), RED)
    game, plain = start("FRAME=" + save("frame.png", frame), play=True), (300, 57)
    assert [color(game, x, 54) for x in (252, 253, 254, 300, 387)] == [RED, RED, GREEN, GREEN, GREEN]
    assert (color(game, 255, 100), color(game, 387, 185)) == (GREEN, GREEN)
    assert color(game, *plain) == game.theme.sheet.palette[game.theme.sheet.background[57 * 640 + 300]]


@pytest.mark.parametrize(
    ("dots", "hot"), [([(3, 2), (3, 3), (4, 4)], (0, 0)), ([(3, 2), (2, 3), (4, 3), (3, 4)], (3, 1))]
)
def test_a_pointer_and_its_hot_spot(dots, hot, start):
    image = Image.new("RGB", (8, 8), "white")
    for dot in dots:
        image.putpixel(dot, GREEN)
    surface, spot = start("POINTER=" + save("pointer.png", image)).director.pointer()
    shown = [surface.get_at((x, y)) for x in range(surface.width) for y in range(surface.height)]
    assert spot == hot and [tuple(pixel)[:3] for pixel in shown if pixel.a] == [GREEN] * 2 * len(dots)


@pytest.mark.parametrize("key", PART_KEYS)
def test_a_bad_or_missing_part_is_a_warning_and_the_game_plays_on(key, start):
    for name in ("absent.png", put("broken.png", b"\x89PNG\r\n\x1a\n").name):
        game = start(f"{key}={name}", play=True)
        assert len(game.warnings) == 1 and name in game.warnings[0] and game.shows("Score")


def test_each_save_shows_and_a_broken_one_leaves_the_last(start):
    for number in range(6):
        save(f"mine/gems/{number}.png", gem("white"))
    save("mine/sky.png", Image.new("RGB", (8, 8), RED))
    put("mine/f.font", make_index("f", [8]))
    put("mine/f/8", make_font({"A": ["######"] * 8}))
    put("mine/tooltypes.ini", "BACKGROUND=sky.png\nBLOCKS=gems\nFONT=f.font\nPOINTER=late.png")
    game = start(pack="mine", play=True)
    game.key("p")
    save("mine/sky.png", Image.new("RGB", (8, 8), GREEN))
    save("mine/gems/5.png", gem(RED))
    save("mine/late.png", gem(RED))
    put("mine/f/8", make_font({"A": ["##..##"] * 8}))
    game.wait(SAVED)
    sheet = game.theme.sheet
    assert (color(game, 0, 0), sheet.palette[sheet.blocks[5][-1]], sheet.pointer.size) == (
        GREEN,
        RED,
        (32, 16),
    )
    assert ink(game.theme.text("A", YELLOW))[0] == "##..##"
    Path("mine/sky.png").write_bytes(b"")
    game.wait(SAVED)
    assert color(game, 0, 0) == GREEN and "sky.png" in game.warnings[-1]


def test_old_themes_do_not_stay_in_memory(start):
    game, themes = start("BACKGROUND=" + save("sky.png", Image.new("RGB", (8, 8))), play=True), []
    for level in range(1, 5):
        themes.append(weakref.ref(game.theme))
        save("sky.png", Image.new("RGB", (8, 8), (level, 0, 0)))
        game.wait(SAVED)
    gc.collect()
    assert color(game, 0, 0) == (4, 0, 0) and [theme() for theme in themes] == [None] * 4


def test_a_new_language_shows_in_the_panel_at_once_and_lasts(start):
    game = start(play=True)
    assert game.shows("Colors")
    game.session.choose(language="fr", volume=30)
    assert game.shows("Couleurs")
    assert (start().settings.language, start().settings.volume) == ("fr", 30)


def test_a_thin_font_for_square_pixels_is_doubled_and_its_folder_may_name_it(start):
    put("Thin.font", make_index("Thin", [13]))
    put("Thin/13", make_font({"e": ["#..#"] * 13}))
    game = start("FONT=Thin")
    assert game.warnings == [] and ink(game.theme.text("e", YELLOW)) == ["##....##"] * 13


def test_a_font_of_capitals_borrows_capitals(start):
    put("caps", make_font({"A": ["######"] * 8}))
    assert ink(start("FONT=caps").theme.text("é", YELLOW)) == ink(font.outlined("É", YELLOW))


def test_a_heading_is_sized_by_its_capitals_and_not_by_the_blank_rows_round_them(start):
    put("vga", make_font({"H": ["." * 8] * 2 + ["##....##"] * 10 + ["." * 8] * 3}))
    assert len(ink(start("HEADING_FONT=vga").theme.heading("H", YELLOW))) == 20
