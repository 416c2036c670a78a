"""A zipped pack: its directory, its tooltypes.ini and each file that it names."""

import io
import tempfile
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import cast

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import Location
from side_amiga.packs.pack import open_pack
from side_amiga.tooltypes.keys import FILE_KEYS


def run(data: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder, suppress(SideError):
        path = Path(folder, "pack.zip")
        path.write_bytes(data)
        for key, value in open_pack(path, ignore).values.items():
            if key in FILE_KEYS:
                cast(Location, value).read()


def seeds() -> list[bytes]:
    ini = "NAME=Été\nPICTURE=GFX\\é.iff\nCOVER=Work:Side/cover\nWELL=0,0\n".encode()
    files = {"tooltypes.ini": ini, "gfx/é.iff": b"sheet" * 40, "cover": b"cover"}
    enclosed = {f"pack/{name}": data for name, data in files.items()} | {"__MACOSX/pack/._cover": b"x"}
    return [make_zip(files, zipfile.ZIP_STORED), make_zip(enclosed)]


def make_zip(files: Mapping[str, bytes], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, method)
    return buffer.getvalue()
