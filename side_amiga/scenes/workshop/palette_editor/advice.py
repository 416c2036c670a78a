"""The line of advice under the palette editor's swatches."""

from side_amiga.base.i18n import _
from side_amiga.scenes.workshop.palette_editor.draft import Draft
from side_amiga.sheet.pens import PEN_RULES, broken_pens


def advice(draft: Draft, *, choosing: bool) -> tuple[str, bool]:
    """And whether it needs attention. `choosing` is while a tool waits for its other end."""
    repainted = draft.now.original
    if choosing:
        return _("Now choose the other color, here or on the screen."), True
    if not repainted and (broken := broken_pens(draft.now.palette)):
        return _("{rule}! Save will mend it.").format(rule=_(broken[0].text)), True
    if (count := len(draft.selection.intersection(draft.now.entries))) > 1:
        return _("Selected: {count} colors. Hold W to see where, or O for the original.").format(
            count=count
        ), False
    for rule in () if repainted else PEN_RULES:
        if rule.pens[0] == draft.entry:
            return _("{rule}. That holds.").format(rule=_(rule.text)), False
    return _("Click the picture to pick a color. Hold W to see where it is used."), False
