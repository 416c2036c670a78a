"""Ending the game with nothing lost."""

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.requesters.requester import Message
from side_amiga.scenes.context import Context


class QuitAnyway(Message):
    """The question asked when something could not be saved on quitting."""

    def __init__(self, context: Context, problems: list[str]) -> None:
        text = "\n".join((_("Your changes could not be saved."), *map(printable, problems)))
        choices = (_("Quit Anyway"), context.ui.quit), (_("Go back"), self._go_back)
        super().__init__("Side", text, choices, default=-1)
        self.gone_back = False

    def _go_back(self) -> None:
        self.gone_back = True


def keep_everything(context: Context) -> list[str]:
    """Returns why anything could not be kept."""
    for scene in context.scenes.all:
        scene.abandon()
    context.stores.saved_game.flush()  # first, since this runs after a crash too
    problems = []
    for requester in context.ui.requesters[::-1]:
        try:
            requester.abandon()
        except SideError as error:
            problems.append(str(error))
    context.stores.close()
    context.ui.worker.close()
    return problems
