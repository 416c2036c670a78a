"""Game > About."""

from side_amiga import __version__
from side_amiga.base.i18n import _
from side_amiga.intuition.requesters.requester import Message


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
