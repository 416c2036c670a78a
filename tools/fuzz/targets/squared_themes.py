"""Squared's `.theme` files."""

from retro_host.text import decode_text
from squared_win.errors import SquaredError
from squared_win.window.appearance import schemes, themes


def run(data: bytes) -> None:
    try:
        scheme = themes.decode(decode_text(data))
    except SquaredError:
        return
    again = themes.decode(themes.encode(scheme))  # whatever opens can be kept and opened again
    assert again.name == scheme.name and again.looks_like(scheme)


def seeds() -> list[bytes]:
    texts = [themes.encode(scheme) for scheme in schemes.built_in()[:2]]
    odd = b"; \xa9\r\n[boot]\r\njunk\r\n[CONTROL PANEL\\COLORS]\r\n Menu = 1, 2, 3 ; dark\r\n"
    return [texts[0].encode(), texts[1].encode("utf-16"), odd]
