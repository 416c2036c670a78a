"""The three menus of 1996: Game, Colors and Sounds."""

import re
from functools import partial

from side_amiga import __version__
from side_amiga.base import limits
from side_amiga.base.i18n import _, languages, ngettext
from side_amiga.intuition.gadgets import LetterPicker
from side_amiga.intuition.menus import Item
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.intuition.requesters.requester import Message
from side_amiga.rules.game import COLOR_COUNTS
from side_amiga.scenes import games
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.scores import TodaysScores, ask_to_merge, ask_to_share
from side_amiga.scenes.learn.opening import resume_practice
from side_amiga.scenes.recording.requester import ask_to_record
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.information.requester import Information
from side_amiga.session import Session
from side_amiga.settings import Origin
from side_amiga.tooltypes.values import Option

_SEED_LETTERS = 30
_OWN_NAMES = {"en": "English", "fr": "Français", "de": "Deutsch", "es": "Español", "it": "Italiano"}


def game_menu(context: Context, unfinished: list[Item]) -> list[Item]:
    """The five items of the manual, and under a rule what is new."""
    ui, scene = context.ui, context.scenes.top
    play = scene.playing is not None
    stop = Item(_("Stop"), partial(_stop, context), "s")
    start = Item(_("Start"), partial(games.start, context), "s", enabled=scene.leavable)
    scores = [
        Item(_("Today's Scores..."), lambda: ui.ask(TodaysScores(context.stores.scores))),
        Item(_("Share Scores..."), partial(ask_to_share, context)),
    ]
    return [
        stop if play else start,
        Item(_("Pause"), scene.toggle_pause, "p", checked=play and scene.paused, enabled=play),
        Item(_("Merge..."), partial(ask_to_merge, context), "m"),
        Item(_("About..."), lambda: ui.ask(about()), "a"),
        Item(_("Quit"), ui.quit, "q"),
        Item(_("Play"), items=_seed_items(context), enabled=scene.leavable, ruled=True),
        *([Item(_("Resume"), items=unfinished, enabled=scene.leavable)] if unfinished else []),
        Item(_("Save Recording..."), partial(ask_to_record, context), enabled=scene.leavable),
        Item(_("Scores"), items=scores),
        _information_item(context),
        _language_item(context),
    ]


def colors_menu(context: Context) -> list[Item]:
    session, game = context.session, context.scenes.top.playing
    current = (game or session.settings).colors
    return [
        Item(str(n), partial(session.choose, colors=n), str(n), n == current, enabled=not game)
        for n in COLOR_COUNTS
    ]


def sounds_menu(context: Context) -> list[Item]:
    session = context.session
    silent = not (session.settings.music or session.settings.sfx)
    return [
        switch(session, _("Music"), "music", "u"),
        Item(_("Silent"), partial(session.choose, music=silent, sfx=silent), "i", silent),
        switch(session, _("SFX"), "sfx", "x"),
        _volume_item(context),
    ]


def _stop(context: Context) -> None:
    """A key or a gamepad's button is too easily hit to end a game by itself."""
    if context.ui.device == "mouse":
        games.stop(context)
    else:
        choices = (_("Stop"), partial(games.stop, context)), (_("Play On"), None)
        context.ui.ask(Message("Side", _("Stop this game?"), choices, default=-1))


def unfinished_items(context: Context) -> list[Item]:
    """The games and then the boards of Practice that have been left."""
    saved, items = context.stores.saved_game, []
    for kept in saved.others(context.scenes.top.playing):
        items.append(Item(_described(kept.colors, len(kept.moves)), partial(games.resume, context, kept)))
    for board in saved.boards():
        text = _("Practice: {board}").format(board=_described(board.start.colors, len(board.rows)))
        items.append(Item(text, partial(resume_practice, context, board)))
    return items


def _described(colors: int, pushes: int) -> str:
    text = ngettext("{colors} colors, {count} push", "{colors} colors, {count} pushes", pushes)
    return text.format(colors=colors, count=pushes)


def _seed_items(context: Context) -> list[Item]:
    return [
        Item(_("Today's Game"), partial(games.start_todays_game, context)),
        Item(_("Same Squares Again"), partial(games.same_squares, context)),
        Item(_("Enter a Seed..."), partial(_ask_for_seed, context)),
    ]


def _play_seed(context: Context, seed: int) -> None:
    """The seed is named, since nothing else on the screen tells this game from any other."""
    games.play_seed(context, seed)
    context.ui.tell(_("Seed {seed}.").format(seed=seed))


def _ask_for_seed(context: Context, refusal: str = "", offered: str = "") -> None:
    def play(text: str) -> None:
        digits = re.sub(r"(?<=\d)[ ,.'-]+(?=\d\d)", "", text)  # as in 2026-12-25, but not 1.5
        if digits.isdecimal() and int(digits) <= limits.SEED:
            _play_seed(context, int(digits))
        else:
            refusal = _("A seed is a whole number from 0 to {high}.").format(high=limits.SEED)
            _ask_for_seed(context, refusal, text)

    question = refusal or _("The same seed always sends the same squares.")
    context.ui.ask(Prompt(_("Enter a Seed"), question, offered, _SEED_LETTERS, play, LetterPicker.DIGITS))


def switch(session: Session, name: str, setting: str, key: str = "") -> Item:
    on = bool(session.settings.value(setting))
    return Item(name, partial(session.choose, **{setting: not on}), key, on)


def _information_item(context: Context) -> Item:
    return Item(_("Information..."), lambda: context.ui.ask(Information(Workshop(context))), "t")


def _language_item(context: Context) -> Item:
    names: dict[Option, str] = {code: _OWN_NAMES.get(code, code) for code in languages()}
    return Item(_("Language"), items=_choices(context, "LANGUAGE", names))


def _volume_item(context: Context) -> Item:
    levels = sorted({*range(10, 101, 10), context.session.settings.volume}, reverse=True)
    return Item(_("Volume"), items=_choices(context, "VOLUME", {n: f"{n:3}%" for n in levels}), ruled=True)


def _choices(context: Context, key: str, names: dict[Option, str]) -> list[Item]:
    before = context.session.settings

    def choose(value: Option) -> None:
        context.session.choose(**{key.lower(): value})
        in_file = before.origins[key] is Origin.FILE
        if in_file and before.value(key) != value:
            message = _("The tooltypes set {key} too, and win at the next start. See Game > Information.")
            context.ui.warn(message.format(key=key))

    return [
        Item(name, partial(choose, value), checked=value == before.value(key))
        for value, name in names.items()
    ]


def about() -> Message:
    text = _(
        "Side {version}\n"
        "\n"
        "An unofficial remake of Side 1.2,\n"
        "a shareware game for the Amiga from 1996.\n"
        "The idea and the rules are its author's.\n"
        "\n"
        "The program, pictures, music and fonts are new.\n"
        "It runs on pygame-ce, libxmp and Pillow."
    )
    return Message(_("About Side"), text.format(version=__version__), [(_("OK"), None)])
