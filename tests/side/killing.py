"""What a kill would leave at each step of a write, and what must hold afterwards."""

import os
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path
from unittest.mock import patch

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import Location
from side_amiga.packs import changes, history
from side_amiga.packs.library import listing
from side_amiga.packs.pack import open_pack
from side_amiga.tooltypes.groups import files_in

_SIDES_OWN = ("masters.json", "last-drawer")
_STEPS = ("replace", "rename", "unlink", "rmdir", "fsync")


def disk():
    """Every file and folder under the current one, but the databases and the stand-in for the trash."""
    found = {}
    for folder, names, files in os.walk("."):
        names[:] = [name for name in names if name != "trash"]
        found[Path(folder)] = None
        kept = (name for name in files if not name.startswith((".sidememory", ".sidescores", "lock")))
        found |= {Path(folder, name): Path(folder, name).read_bytes() for name in kept}
    return found


def put_back(state):
    now = disk()
    for path in sorted(now.keys() - state.keys(), reverse=True):
        shutil.rmtree(path) if now[path] is None else path.unlink()
    for path, data in sorted(state.items()):
        if data is None:
            path.mkdir(exist_ok=True)
        elif now.get(path) != data:
            path.write_bytes(data)


def opened(folders):
    """All that Side reads of the user's packs, and of those in `folders`."""
    own = [entry for entry in listing.entries().values() if entry.parent == listing.user_packs()]
    return {path: _opened(path) for path in (*map(Path, folders), *(listing.describe(e).path for e in own))}


def _opened(path):
    try:
        pack = open_pack(path, ignore)
        return pack.name, {key: _read(value) for key, value in pack.values.items()}
    except SideError as error:
        return str(error)


def _read(value):
    return [file.read().data for file in files_in(value)] if isinstance(value, Location) else value


def lost_since(before):
    """The earlier files that are neither unchanged, renamed, nor kept by a change that Side lists."""
    changes.recover()
    kept = set()
    for change in history.all_changes():
        for name, copy in change.before().items():
            files = [copy, *copy.rglob("*")] if copy else []
            kept |= {
                (change.folder / name / f.relative_to(copy), f.read_bytes()) for f in files if f.is_file()
            }
    renamed = {(path.parent, data) for path, data in disk().items() if path not in before}
    return [
        path
        for path, data in before.items()
        if data is not None
        and path.name not in _SIDES_OWN
        and "history" not in path.parts
        and not (path.is_file() and path.read_bytes() == data)
        and (path.resolve(), data) not in kept
        and (path.exists() or (path.parent, data) not in renamed)
    ]


@contextmanager
def killed_at_each_step(*folders):
    """Notes the disk before each step that the block takes, and then starts afresh from each of those."""
    before, was, states = disk(), opened(folders), []

    def noting(step):
        def note(*arguments, **more):
            if (state := disk()) not in states[-1:]:
                states.append(state)
            return step(*arguments, **more)

        return note

    with ExitStack() as patches:
        for name in _STEPS:
            patches.enter_context(patch(f"os.{name}", noting(getattr(os, name))))
        yield
    after, became = disk(), opened(folders)
    assert after != before, "nothing was written"
    for step, state in enumerate([*states, after]):
        put_back(state)
        assert opened(folders) in (was, became), f"half done after a kill at step {step}"
        assert lost_since(before) == [], f"after a kill at step {step}"
