"""Edits that have not been saved, kept so that they outlive a crash or a hasty quit.

Each open editor has a file of its own, so that one window cannot discard what another is working on.
"""

import json
import time
from base64 import b64decode, b64encode
from contextlib import suppress
from functools import partial
from hashlib import sha256
from pathlib import Path
from uuid import uuid4

from side_amiga.base import limits
from side_amiga.base.errors import SideError, ignore, with_filename
from side_amiga.base.files import Asset, read_asset, write_file
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import _
from side_amiga.base.worker import Job
from side_amiga.formats import palettes
from side_amiga.imaging.document import PaletteDocument
from side_amiga.packs.library.palettes import encode_palette, with_pins
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.palette_editor.layers import Work
from side_amiga.sheet.variants import Variant, encode_variant, read_variant
from side_amiga.tooltypes.keys import COLOR_KEYS, SETTINGS, VARIANT_KEYS
from side_amiga.tooltypes.values import as_text

SECONDS = 3
VERSION = 1
_JOB = "draft"


class DraftFile:
    """One editor's draft, which belongs to the pack that was in use when it opened."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._path = _folder() / f"{_prefix(context)}-{uuid4().hex[:8]}.json"
        self._warned = False

    def adopt(self, saved: Work) -> Work:
        """The newest draft that was left behind, over `saved`. One that cannot be read is passed over."""
        for path in _left_behind(self._context):
            try:
                work = decode(read_asset(path, limits.TEXT_BYTES), saved)
                with suppress(OSError):
                    path.rename(self._path)
                return work
            except SideError as error:
                self._context.ui.warn(str(error))
        return saved

    def keep(self, work: Work, saved: Work) -> None:
        """Have the worker write it in a few seconds."""
        if work.coloring == saved.coloring:
            self.drop()
        else:
            write, due = partial(self._write, work, saved), time.monotonic() + SECONDS
            self._context.ui.worker.start(Job(_JOB, write, failed=self._warn, due=due))

    def keep_now(self, work: Work, saved: Work) -> None:
        """Write it on this thread, and raise if that fails."""
        self._context.ui.worker.drop(_JOB, wait=True)
        if work.coloring == saved.coloring:
            self.drop()
        else:
            self._write(work, saved)

    def _write(self, work: Work, saved: Work) -> None:
        write_file(self._path, encode(work, saved), force=True)

    def drop(self) -> None:
        self._context.ui.worker.drop(_JOB, wait=True)
        with suppress(OSError):
            self._path.unlink()

    def _warn(self, error: SideError) -> None:
        if not self._warned:
            self._warned = True
            self._context.ui.warn(_("These colors would not survive a crash. {cause}").format(cause=error))


def tell_of_draft(context: Context) -> None:
    if _left_behind(context):
        context.ui.tell(_("Your unsaved colors are waiting in Palettes > Edit Colors."))


def encode(work: Work, saved: Work) -> bytes:
    """Only what has been edited, by its tooltype. A variant or a palette is its file, in base 64."""
    fields = zip(work.coloring._asdict().items(), saved.coloring, strict=True)
    edits = {name.upper(): _as_text(value) for (name, value), old in fields if value != old}
    document = {
        "version": VERSION,
        "variant": work.variant_name,
        "palette": work.palette_file,
        "edits": edits,
    }
    return json.dumps(document, indent=1).encode()


def decode(file: Asset, saved: Work) -> Work:
    try:
        document = json.loads(file.data)
        if document["version"] != VERSION:
            raise ValueError
        edits = {key.lower(): _from_text(key, text, file.name) for key, text in document["edits"].items()}
        return Work(
            saved.with_colors(**edits).coloring,
            str(document["variant"]) if "variant" in edits else saved.variant_name,
            str(document["palette"]) if "palette" in edits else saved.palette_file,
        )
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError, SideError) as error:
        raise SideError(with_filename(file.name, _("this draft is damaged, or from a newer Side"))) from error


def _as_text(value: object) -> str:
    if isinstance(value, Variant):
        return b64encode(encode_variant(value)).decode()
    if isinstance(value, PaletteDocument):
        return b64encode(encode_palette(value, "")).decode()
    return as_text(value)


def _from_text(key: str, text: str, name: str) -> object:
    if key == "CYCLING" or (text and key in COLOR_KEYS):
        return SETTINGS[key].read(text)
    if key not in (*VARIANT_KEYS, *COLOR_KEYS, "PALETTE"):
        raise KeyError(key)
    if not (data := b64decode(text)):
        return None
    if key == "PALETTE":
        return with_pins(palettes.decode(data, ignore), data)
    return read_variant(Asset(name, data), staged=key != "VARIANT")


def _folder() -> Path:
    return data_folder() / "drafts"


def _prefix(context: Context) -> str:
    pack = context.session.settings.pack
    return sha256(bytes(pack.path) if pack else b"").hexdigest()[:12]


def _left_behind(context: Context) -> list[Path]:
    """The pack's drafts, the newest first."""
    with suppress(OSError):
        return sorted(_folder().glob(f"{_prefix(context)}-*.json"), key=lambda path: -path.stat().st_mtime)
    return []
