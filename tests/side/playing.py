"""A player for the tests: it reads text and blocks off the screen, and picks from the menus."""

from side_amiga.intuition import font
from side_amiga.intuition.canvas import flatten
from side_amiga.intuition.gadgets import Button
from side_amiga.intuition.menus import title_rects
from side_amiga.scenes.dialogs.name_entry import LULL
from side_amiga.scenes.learn.result_card import ResultCard
from side_amiga.scenes.menus.strip import menu_strip
from side_amiga.scenes.screens.game_over import GameOver
from side_amiga.sheet.pens import PENS
from tools.driver import Driver

FADE = 15


def written(pixels, text, inks=PENS):
    """Whether all of `text` stands somewhere in a frame, in either font."""
    for ink in inks:
        marks = pixels.translate(bytes(b".#"[index == ink] for index in range(256))).decode()
        for face in (font.system(), font.typewriter()):
            rows = [(640 * y, row) for y, row in enumerate(face.rows(text)) if "#" in row]
            anchor, busiest = max(rows, key=lambda pair: pair[1].count("#."))
            found = -1
            while (found := marks.find(busiest, found + 1)) >= 0:
                if all(marks.startswith(row, found + at - anchor) for at, row in rows):
                    return True
    return False


def middle_of_row(row):
    return 230, 56 + 128 - 16 * row - 8


class Player(Driver):
    @property
    def scene(self):
        return self.context.scenes.top

    @property
    def game(self):
        return self.context.scenes.top.match.game

    @property
    def requester(self):
        return self.ui.requesters[-1]

    def pixels(self):
        return flatten(self.director.frame())

    def color_at(self, x, y):
        """In the window itself."""
        return tuple(self.loop.window.presenter.window.get_surface().get_at(self.position(x, y)))[:3]

    def shows(self, text):
        return written(self.pixels(), text)

    def blocks(self, left, top, columns, rows):
        pixels, known = (
            self.pixels(),
            {block: str(n) for n, block in enumerate(self.theme.sheet.blocks, 1)},
        )

        def cell(x, y):
            return known.get(b"".join(pixels[(y + line) * 640 + x :][:32] for line in range(16)), ".")

        return ["".join(cell(left + 32 * x, top + 16 * y) for x in range(columns)) for y in range(rows)]

    def well(self):
        return self.blocks(256, 56, 4, 8)

    def stack(self):
        return "".join(reversed(self.blocks(480, 88, 1, 6))).rstrip(".")

    def push(self, *rows, gap=15):
        for row in rows:
            self.click(*middle_of_row(row))
            self.wait(gap)

    def pick(self, title, *labels):
        """As in Intuition: hold the right button, and release it on the item."""
        self.button(300, 100, True, right=True)
        menus = menu_strip(self.context)
        at = title_rects(menus)[[menu.label for menu in menus].index(title)].center
        for depth, label in enumerate(labels):
            self.move(*at)
            panel = self.director.menu.panels[depth]
            at = panel.rows()[
                next(n for n, item in enumerate(panel.items) if item.label.startswith(label))
            ].center
        self.move(*at)
        self.wait(20)
        self.button(*at, False, right=True)
        self.wait(FADE)

    def press(self, text):
        """Click the top requester's button."""
        self.click_on(self.requester, text)
        self.wait(FADE)

    def click_on(self, group, text):
        (button,) = (g for g in group.gadgets if isinstance(g, Button) and g.text == text)
        self.click(*button.rect.move(group.rect.topleft).center)

    def stop(self):
        """By the keyboard, which asks first."""
        self.key("ctrl+s", "left", "return")

    def until(self, condition, most=3000):
        for _ in range(0, most, 5):
            if condition():
                return
            self.wait(5)
        raise AssertionError(f"still {self.scene}")

    def lose(self):
        self.wait(FADE)
        self.until(lambda: isinstance(self.scene, GameOver))
        self.until(lambda: self.ui.requesters or not isinstance(self.scene, GameOver))
        self.wait(LULL)

    def leave_card(self):
        """From the card that a game ends on to the high scores."""
        self.wait(FADE)
        assert isinstance(self.scene, ResultCard)
        self.key("return")
        self.wait(FADE)

    def skip_cover(self):
        self.key("space")
        self.wait(FADE)
        return self
