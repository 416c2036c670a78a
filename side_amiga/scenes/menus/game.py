"""The three menus of 1996: Game, Colors and Sounds."""

from functools import partial

from side_amiga.base.i18n import _, ngettext
from side_amiga.intuition.menus import Item
from side_amiga.intuition.requesters.requester import Message
from side_amiga.rules.game import COLOR_COUNTS
from side_amiga.rules.replay import Replay
from side_amiga.scenes.dialogs.about import about
from side_amiga.scenes.dialogs.merge import ask_to_merge, ask_to_share
from side_amiga.scenes.menus.learn import seed_items
from side_amiga.scenes.menus.preferences import information_item, language_item, volume_item
from side_amiga.scenes.menus.switch import switch
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.screens.game_over import GameOver


def game_menu(navigator: Navigator, unfinished: list[Replay]) -> list[Item]:
    ui, play, settled = navigator.ui, navigator.play, not isinstance(navigator.scene, GameOver)
    return [
        Item(_("Stop"), partial(_stop, navigator), "s")
        if play
        else Item(_("Start"), navigator.start, "s", enabled=settled),
        Item(
            _("Pause"),
            play.toggle_pause if play else None,
            "p",
            checked=bool(play and play.paused),
            enabled=bool(play),
        ),
        *_resume(navigator, unfinished),
        *seed_items(navigator),
        Item(_("Merge..."), partial(ask_to_merge, navigator), "m", ruled=True),
        Item(_("Share Scores..."), partial(ask_to_share, navigator)),
        information_item(navigator),
        language_item(navigator),
        Item(_("How to Play..."), navigator.teach, "f1", ruled=True),
        Item(_("About..."), lambda: ui.ask(about()), "a"),
        Item(_("Quit"), ui.quit, "q", ruled=True),
    ]


def colors_menu(navigator: Navigator) -> list[Item]:
    live = navigator.session.settings
    current = navigator.play.match.game.colors if navigator.play else live.current.colors
    return [
        Item(str(n), partial(live.choose, colors=n), str(n), n == current, enabled=not navigator.play)
        for n in COLOR_COUNTS
    ]


def sounds_menu(navigator: Navigator) -> list[Item]:
    live = navigator.session.settings
    silent = not (live.current.music or live.current.sfx)
    return [
        switch(live, _("Music"), "music", "u"),
        Item(_("Silent"), partial(live.choose, music=silent, sfx=silent), "i", silent),
        switch(live, _("SFX"), "sfx", "x"),
        volume_item(navigator),
    ]


def _stop(navigator: Navigator) -> None:
    """A key or a gamepad's button is too easily hit to end a game by itself."""
    if navigator.ui.device == "mouse":
        navigator.stop()
    else:
        choices = (_("Stop"), navigator.stop), (_("Play On"), None)
        navigator.ui.ask(Message("Side", _("Stop this game?"), choices, default=-1))


def _resume(navigator: Navigator, games: list[Replay]) -> list[Item]:
    """Only for those who have left a game unfinished."""
    play = navigator.play

    def resume(kept: Replay) -> None:
        if play:
            play.abandon()
        navigator.resume(kept)

    items = [Item(_described(kept), partial(resume, kept)) for kept in games]
    return (
        [Item(_("Resume"), items=items, enabled=not isinstance(navigator.scene, GameOver))] if items else []
    )


def _described(kept: Replay) -> str:
    text = ngettext("{colors} colors, {count} push", "{colors} colors, {count} pushes", len(kept.moves))
    return text.format(colors=kept.colors, count=len(kept.moves))
