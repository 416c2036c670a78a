"""The way to each of Side's screens, whatever the language."""

from datetime import date
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.folders import bundled_data
from side_amiga.base.i18n import _
from side_amiga.formats.sounds import wav
from side_amiga.rules import replay
from side_amiga.rules.demo.player import demo_game
from side_amiga.rules.game import Game
from side_amiga.rules.learn.daily import seed_of
from side_amiga.scenes import games
from side_amiga.scenes.dialogs.monitor import MonitorPanel
from side_amiga.scenes.dialogs.scores import TodaysScores, ask_to_share
from side_amiga.scenes.learn import opening
from side_amiga.scenes.learn.practice import practice_at
from side_amiga.scenes.screens.demo import Demo
from side_amiga.scenes.screens.game_over import GameOver
from side_amiga.scenes.workshop.amiga import for_an_amiga
from side_amiga.store import records
from tests.side.part_kit import gems, save
from tests.side.playing import FADE
from tests.side.scoring import scoring

LONGEST_NAME = "Wolfgang Amadée Mozart W"


def _full_table(side):
    for seed in range(2):
        side.stores.scores.add(LONGEST_NAME, replay.record(demo_game(seed, 4, 40 * seed + 6)))
    side.context.scenes.go()


def _keys(*keys, play=False):
    def go(side):
        if play:
            games.new_game(side.context)
            side.wait(FADE)
        side.key(*keys)

    return go


def _highest_score(side):
    games.new_game(side.context)
    state = side.game.state._replace(score=2**32 - 1, last_wave=28, best_wave=28)
    side.game.state = side.context.scenes.top.match.view.state = state


def _name_entry(side):
    _highest_score(side)
    games.stop(side.context)


def _game_over(side):
    games.new_game(side.context)
    side.until(lambda: isinstance(side.scene, GameOver))
    side.wait(110)


def _replay(end):
    return lambda side: side.context.scenes.go(opening.playback(side.context, replay.Replay(1, 4, (), end)))


def _first_lesson(side):
    opening.show_lessons(side.context)
    side.type("")
    side.wait(FADE)
    side.key("return")


def _merged(side):
    game = replay.encode(replay.Replay(7, 4, ((0, 7), (1, 7)), 10))
    entries = [records.Record(4, "A", score, 0, "1996-05-01", 7, game) for score in (2, 2, 9)]
    Path(".sidescores").write_bytes(records.encode(entries))
    side.key("ctrl+m", "return")


def _todays_scores(side):
    side.stores.scores.add(LONGEST_NAME, scoring(3, seed_of(date.today())))
    side.ui.ask(TodaysScores(side.stores.scores))


def _todays_game_paused(side):
    games.play_seed(side.context, seed_of(date.today()))
    side.scene.toggle_pause()


def _drop(side):
    Path("four.hex").write_text("0f380f\n306230\n8bac0f\n9bbc0f\n")
    side.drop(Path("four.hex"))


def _editor(*buttons, color=None, palette=False):
    def go(side):
        side.key(*["f8"] * palette, "ctrl+e")
        side.wait(FADE)
        if color:
            editing = side.requester.editing
            editing.recolor(dict.fromkeys(editing.art.blocks[0] + editing.art.blocks[3], color))
            side.move(0, 0)
        for button in buttons:
            side.press(_(button))

    return go


def _pack_editor(button=None):
    def go(side):
        side.key("ctrl+d", "return")
        side.wait(2 * FADE)
        if button:
            side.press(_(button))

    return go


def _drop_sound(side):
    Path("a.wav").write_bytes(wav.from_signed_bytes(bytes(800), 8000, 1))
    side.drop(Path("a.wav"))


def _drop_picture(side):
    side.drop(bundled_data() / "gfx" / "sheet.iff")


def _cutter(name, tool=None):
    def go(side):
        side.drop(Path(save(name, gems().crop((0, 0, 72, 48)))))
        if name != "font.png":  # for which it opens by itself
            side.press(_("Cut..."))
        if tool:
            side.press(_(tool))

    return go


def _history(side):
    _pack_editor("Clear")(side)
    side.press(_("History"))


def _recording(side):
    side.context.scenes.go(opening.playback(side.context, replay.record(demo_game(1, 4, 30))))
    side.wait(FADE)
    side.key("right", "r")


def _for_an_amiga(side):
    for_an_amiga(side.context, bundled_data() / "packs" / "reef")
    side.step()


SCREENS = {
    "high scores": _full_table,
    "high scores by gamepad": lambda side: side.pad("right"),
    **{f"menu {n + 1}": _keys("f10", *["left"] * (7 - n)) for n in range(7)},
    "mode menu": _keys("f10", "left", "left", "left", "right"),
    "fit menu": _keys("f10", "left", "left", "left", "down", "down", "right"),
    **{f"how to play {n + 1}": _keys("f1", *["return"] * n) for n in range(4)},
    "monitor": lambda side: side.ui.ask(MonitorPanel(side.session, side.ui)),
    "stop": _keys("ctrl+s", play=True),
    "about": _keys("ctrl+a"),
    "game": _highest_score,
    "pause": _keys("p", play=True),
    "game over": _game_over,
    "name entry": _name_entry,
    "demo": lambda side: side.context.scenes.go(Demo(side.context)),
    "replay": _replay(500),
    "end of a replay": _replay(0),
    "recording": _recording,
    "for an Amiga": _for_an_amiga,
    "lesson": _first_lesson,
    "lessons": lambda side: opening.show_lessons(side.context),
    "puzzles": lambda side: opening.show_puzzles(side.context),
    "practice": lambda side: opening.start_practice(side.context),
    "timed practice": lambda side: side.context.scenes.go(practice_at(side.context, 5)),
    "practice's clock": lambda side: (opening.start_practice(side.context), side.wait(20), side.key("c")),
    "result card": lambda side: side.context.scenes.go(games.card(side.context, Game(limits.SEED, 4))),
    "file requester": _keys("ctrl+m"),
    "merged": _merged,
    "today's scores, played": _todays_scores,
    "today's game, paused": _todays_game_paused,
    "name entry by gamepad": lambda side: (_name_entry(side), side.pad("down")),
    **{f"high scores' button {n + 1}": _keys("up", *["right"] * n) for n in range(5)},
    "today's scores": lambda side: side.ui.ask(TodaysScores(side.stores.scores)),
    "share scores": lambda side: ask_to_share(side.context),
    "dropped": _drop,
    "dropped sound": _drop_sound,
    "dropped picture": _drop_picture,
    "dropped pack": lambda side: side.drop(bundled_data() / "packs" / "reef"),
    "cutter": _cutter("gems.png"),
    "cutter's margins": _cutter("boom.png", "Move"),
    "cutter of letters": _cutter("font.png"),
    "packs": _keys("ctrl+b"),
    "history": _history,
    "new pack": _keys("ctrl+d"),
    "pack editor": _pack_editor(),
    "pack's layout": _pack_editor("Layout..."),
    "share": _pack_editor("Share..."),
    "pack's details": _pack_editor("Details..."),
    "editor": _editor(),
    "editor's selections": _editor("Select", "All"),
    "editor with a tool": _editor("Change", "Spread"),
    "editor's cycling": _editor("Cycling"),
    "editor's text": _editor("Pack's colors", "Change"),
    "editor's late colors": _editor("Pack's colors", "Text and glass"),
    "editor's order": _editor("Order", palette=True),
    "editor's pin": _editor("Blocks", "Pin", palette=True),
    "editor's files": _editor("File"),
    "editor's load": _editor("File", "Load..."),
    "editor's export": _editor("File", "Export..."),
    "editor with blocks alike": _editor(color=(9, 9, 9)),
    "editor's question": _editor("Close", color=(9, 9, 9)),
}
