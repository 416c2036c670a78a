"""The ways into the Learn screens. Each is pushed on the scene that it leads back to."""

import random
import re
from contextlib import suppress
from functools import partial
from pathlib import Path

from side_amiga.base.i18n import _
from side_amiga.intuition.gadgets import Action
from side_amiga.intuition.requesters.drawers import first_drawer
from side_amiga.intuition.requesters.file_requester import FileRequester
from side_amiga.packs.changes import save_file
from side_amiga.rules import replay
from side_amiga.rules.game import Game
from side_amiga.rules.learn.puzzle import worked_out
from side_amiga.rules.learn.recipe import DEMO_SEEDS, recipe_game
from side_amiga.rules.learn.review import Review
from side_amiga.rules.replay import Replay
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.replacing import ask_to_save
from side_amiga.scenes.learn import shelves
from side_amiga.scenes.learn.challenge import Challenge, Placing, PuzzleScene
from side_amiga.scenes.learn.chooser import Chooser
from side_amiga.scenes.learn.lesson import LessonScene
from side_amiga.scenes.learn.playback import Exits, GuidedDemo, Playback
from side_amiga.scenes.learn.practice import FreePractice, new_board, practice_at
from side_amiga.scenes.learn.shelves import Shelf
from side_amiga.scenes.recording.requester import ask_to_record
from side_amiga.store.game_files import read_replay
from side_amiga.store.games import Board, new_key

_SNIFFED = 4096
# A byte order mark or a few letters may come before the first bracket, but no byte that marks a zip.
_JSON = re.compile(rb"[^\x01-\x08]{0,8}?\s*[{\[]")
_FORMAT_NAME = re.compile(rb"\bside-(replay|puzzles)\b")
_KEY_OF_A_LIST = re.compile(rb"\b(moves|puzzles|well)\W{0,4}:\s*\[")


def show_lessons(context: Context) -> None:
    _choose_from(context, shelves.lessons(), lessons=True)


def next_lesson(context: Context) -> Action:
    """A button that opens the first lesson that has not been done, or Practice after the last."""
    shelf, progress = shelves.lessons(), context.stores.progress
    for number, lesson in enumerate(shelf.puzzles):
        if not progress.mark(lesson):
            open_it = partial(_choose_from, context, shelf, lessons=True, first=number)
            return Action(_("Lesson {number}").format(number=number + 1), open_it, keys=("l",))
    return _practice_button(context)


def show_puzzles(context: Context) -> None:
    _choose_from(context, shelves.puzzles())


def start_practice(context: Context) -> None:
    context.scenes.go(practice_at(context, context.stores.progress.step() or 0))


def start_new_board(context: Context) -> None:
    resume_practice(context, new_board(context.session.settings.colors))


def resume_practice(context: Context, board: Board) -> None:
    context.scenes.go(FreePractice(context, board))


def show_guided_demo(context: Context) -> None:
    context.scenes.go(playback(context, replay.record(recipe_game(random.choice(DEMO_SEEDS))), GuidedDemo))


def playback(context: Context, recorded: Replay, kind: type[Playback] = Playback) -> Playback:
    def take_over(start: Replay) -> None:
        context.scenes.push(FreePractice(context, Board(new_key(), start)))

    exits = Exits(
        take_over,
        partial(_save_replay, context, recorded),
        partial(ask_to_record, context),
        context.scenes.pop,
    )
    return kind(*context.board(Game(recorded.seed, recorded.colors)), Review(recorded), exits)


def ask_to_open(context: Context) -> None:
    """For those who cannot drop a file."""
    offered, chosen = first_drawer() / "puzzles.json", partial(_open, context)
    context.ui.ask(FileRequester(_("Open puzzles or a replay"), _("Open"), offered, chosen))


def open_if_known(context: Context, path: Path) -> bool:
    """Open a dropped replay or puzzle file. Returns False if it is neither."""
    known = _kind_of_file(path)
    if known and not context.scenes.top.leavable:
        context.ui.tell(_("Drop it again once this game has been entered."))
    elif known:
        _open(context, path)
    return bool(known)


def _practice_button(context: Context) -> Action:
    return Action(_("Practice"), partial(start_practice, context))


def _open(context: Context, path: Path) -> None:
    if _kind_of_file(path) == "replay":
        context.ui.work(
            _("Loading"),
            lambda: read_replay(path)[0],
            lambda read: context.scenes.go(playback(context, read)),
        )
    else:
        context.ui.work(_("Loading"), partial(shelves.from_file, path), partial(_choose_from, context))


def _choose_from(context: Context, shelf: Shelf, *, lessons: bool = False, first: int | None = None) -> None:
    scenes, progress, count = context.scenes, context.stores.progress, len(shelf.puzzles)

    def go_on(number: int) -> None:
        if number < count:
            scenes.replace(challenge(number))
        elif lessons:
            show_guided_demo(context)
        else:
            scenes.pop()

    def challenge(number: int) -> Challenge:
        chooser.cursor, puzzle = number, shelf.puzzles[number]
        words = _("Lesson {number} of {count}") if lessons else _("Puzzle {number}")
        heading, onward = words.format(number=number + 1, count=count), partial(go_on, number + 1)
        placing = Placing(heading, shelf.name(puzzle), progress, context.cues.append, onward, scenes.pop)
        if lessons:
            return LessonScene(context.themes, puzzle, placing)
        proof = None if shelf.proven else worked_out(puzzle, context.ui.warn)
        return PuzzleScene(context.themes, puzzle, placing, proof)

    more = [_practice_button(context)] if lessons else []
    chooser = Chooser(context.themes, shelf, progress, lambda n: scenes.push(challenge(n)), scenes.pop, *more)
    scenes.go(chooser, *([] if first is None else [challenge(first)]))


def _save_replay(context: Context, recorded: Replay) -> None:
    def write(path: Path) -> None:
        save_file(path, replay.encode(recorded), force=True)

    ask_to_save(context.ui, _("Save the replay"), _("Save"), f"side-{recorded.seed}.json", write)


def _kind_of_file(path: Path) -> str | None:
    """Judged by how it begins, so that any name will do and a faulty file is still told what is wrong."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(_SNIFFED).replace(b"\0", b"")  # as good as decoding, for UTF-16
            if _JSON.match(start) and (found := _FORMAT_NAME.search(start) or _KEY_OF_A_LIST.search(start)):
                return "replay" if found[1] in (b"replay", b"moves") else "puzzles"
    return None
