"""The three menus of 1996: Game, Colors and Sounds."""

from functools import partial

from side_amiga.base.i18n import _, ngettext
from side_amiga.intuition.menus import Item
from side_amiga.intuition.requesters.requester import Message
from side_amiga.rules.game import COLOR_COUNTS
from side_amiga.scenes import games
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.about import about
from side_amiga.scenes.dialogs.merge import ask_to_merge, ask_to_share
from side_amiga.scenes.dialogs.todays_scores import TodaysScores
from side_amiga.scenes.learn.opening import resume_practice
from side_amiga.scenes.menus.learn import seed_items
from side_amiga.scenes.menus.preferences import information_item, language_item, switch, volume_item
from side_amiga.scenes.recording.requester import ask_to_record


def game_menu(context: Context, unfinished: list[Item]) -> list[Item]:
    """The five items of the manual, and under a rule what is new."""
    ui, scene = context.ui, context.scenes.top
    play = scene.playing is not None
    scores = [
        Item(_("Today's Scores..."), lambda: ui.ask(TodaysScores(context.stores.scores))),
        Item(_("Share Scores..."), partial(ask_to_share, context)),
    ]
    return [
        Item(_("Stop"), partial(_stop, context), "s")
        if play
        else Item(_("Start"), partial(games.start, context), "s", enabled=scene.leavable),
        Item(_("Pause"), scene.toggle_pause, "p", checked=play and scene.paused, enabled=play),
        Item(_("Merge..."), partial(ask_to_merge, context), "m"),
        Item(_("About..."), lambda: ui.ask(about()), "a"),
        Item(_("Quit"), ui.quit, "q"),
        Item(_("Play"), items=seed_items(context), enabled=scene.leavable, ruled=True),
        *([Item(_("Resume"), items=unfinished, enabled=scene.leavable)] if unfinished else []),
        Item(_("Save Recording..."), partial(ask_to_record, context), enabled=scene.leavable),
        Item(_("Scores"), items=scores),
        information_item(context),
        language_item(context),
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
        volume_item(context),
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
