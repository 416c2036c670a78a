"""Side's menus, as they stand at this moment."""

from functools import partial

from side_amiga import __version__
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.menus import Item
from side_amiga.intuition.requester import Message
from side_amiga.packs.library import list_packs
from side_amiga.rules.game import COLOR_COUNTS
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.scene import Stage
from side_amiga.scenes.screens.game_over import GameOver
from side_amiga.scenes.screens.high_scores import HighScoreScreen
from side_amiga.tooltypes.modes import MODES


def menu_strip(stage: Stage, flow: Navigator) -> list[Item]:
    return [
        Item(_("Game"), items=_game(stage, flow)),
        Item(_("Colors"), items=_colors(stage, flow)),
        Item(_("Sounds"), items=_sounds(stage)),
        Item(_("Screen"), items=_screen(stage)),
        Item(_("Packs"), items=_packs(stage, flow)),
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


def _game(stage: Stage, flow: Navigator) -> list[Item]:
    play, settled = flow.play, not isinstance(flow.scene, GameOver)
    return [
        Item(_("Stop"), flow.stop, "s") if play else Item(_("Start"), flow.start, "s", enabled=settled),
        Item(
            _("Pause"),
            play.toggle_pause if play else None,
            "p",
            checked=bool(play and play.paused),
            enabled=bool(play),
        ),
        Item(_("Merge..."), partial(_merge, stage, flow), "m", ruled=True),
        Item(_("How to Play..."), flow.teach, "f1"),
        Item(_("About..."), lambda: stage.ask(about()), "a"),
        Item(_("Quit"), stage.quit, "q", ruled=True),
    ]


def _colors(stage: Stage, flow: Navigator) -> list[Item]:
    current = flow.play.match.game.colors if flow.play else stage.settings.colors
    return [
        Item(str(n), partial(stage.resources.choose, colors=n), str(n), n == current, enabled=not flow.play)
        for n in COLOR_COUNTS
    ]


def _sounds(stage: Stage) -> list[Item]:
    silent = not (stage.settings.music or stage.settings.sfx)
    return [
        _switch(stage, _("Music"), "music", "u"),
        Item(_("Silent"), partial(stage.resources.choose, music=silent, sfx=silent), "i", silent),
        _switch(stage, _("SFX"), "sfx", "x"),
    ]


def _screen(stage: Stage) -> list[Item]:
    settings, choose = stage.settings, stage.resources.choose
    modes = [
        Item(
            f"{mode.name:14}{mode.tooltype:>5}",
            partial(choose, screen_mode=mode),
            checked=mode == settings.screen_mode,
        )
        for mode in MODES.values()
    ]
    fits = [
        Item(name, partial(choose, fit=fit), checked=fit == settings.fit)
        for fit, name in (("FILL", _("Fill the window")), ("INTEGER", _("Whole pixels")))
    ]
    return [
        Item(_("Mode"), items=modes),
        _switch(stage, _("Fullscreen"), "fullscreen", "f11"),
        Item(_("Fit"), items=fits),
        _switch(stage, _("Scan Lines"), "scanlines", "l"),
        _switch(stage, _("Flashes"), "flashes"),
    ]


def _packs(stage: Stage, flow: Navigator) -> list[Item]:
    def choose(name: str) -> None:
        with stage.attempt():
            stage.resources.choose_pack(name)

    pack = stage.settings.pack
    return [
        Item(_("Edit Palette..."), partial(_edit_palette, stage, flow), "e"),
        Item(_("Keep"), partial(_keep, stage), "k", enabled=stage.resources.tried is not None),
        Item(_("No Pack"), partial(choose, ""), checked=pack is None, ruled=True),
        *(
            Item(
                printable(listed.title),
                partial(choose, listed.name),
                checked=bool(pack and pack.path == listed.path),
            )
            for listed in list_packs()
        ),
    ]


def _switch(stage: Stage, name: str, setting: str, key: str = "") -> Item:
    on = bool(stage.settings.value(setting))
    return Item(name, partial(stage.resources.choose, **{setting: not on}), key, on)


def _merge(stage: Stage, flow: Navigator) -> None:
    from side_amiga.scenes.dialogs.merge import ask_to_merge

    def show_merged() -> None:
        if isinstance(flow.scene, HighScoreScreen):
            flow.scene.refresh()

    flow.leave_cover()
    ask_to_merge(stage, show_merged)


def _keep(stage: Stage) -> None:
    from side_amiga.scenes.workshop.drops import keep

    keep(stage)


def _edit_palette(stage: Stage, flow: Navigator) -> None:
    from side_amiga.scenes.workshop.palette_editor.requester import PaletteEditor

    flow.show_sheet()
    stage.ask(PaletteEditor(stage, flow.scene))
