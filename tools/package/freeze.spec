# PyInstaller runs this file, and provides Analysis, PYZ, EXE, COLLECT, BUNDLE, SPECPATH and workpath.
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH).parents[1]))

from tools.package import contents

icons = contents.write_icons(Path(workpath))


def windows_version(name):
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, contents.VERSION.split(".")), 0)
    words = {"ProductName": "Side & Squared", "FileDescription": name, "OriginalFilename": f"{name}.exe"}
    words |= dict.fromkeys(("FileVersion", "ProductVersion"), contents.VERSION)
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in words.items()])
    language = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    return info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), language])


SCRIPTS = {path.stem: str(path) for path in Path(SPECPATH, "programs").glob("*.py")}
found = Analysis(
    list(SCRIPTS.values()),
    pathex=[str(contents.ROOT)],
    binaries=contents.module_player(),
    datas=contents.data_files(),
    hiddenimports=contents.modules_imported_by_name(),
    excludes=contents.UNUSED_MODULES,
)
modules = PYZ(found.pure)
at_the_top = {entry[0] for entry in found.binaries}


def is_wanted(path):
    # On Windows pygame's libraries are found twice, and ctypes would then call an SDL that nothing has started.
    twice = sys.platform == "win32" and path.parent.name == "pygame" and path.name in at_the_top
    return "xmp" in path.name or not (twice or contents.is_left_out(path.name))


files = [entry for entry in found.binaries + found.datas if is_wanted(Path(entry[0]))]


def program(name, script, game, console=False):
    return EXE(
        modules,
        [entry for entry in found.scripts if entry[0] == script or entry[0] not in SCRIPTS],
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else icons[game],
        version=windows_version(name) if sys.platform == "win32" else None,
    )


side = program("Side", "side_window", "Side")
side_cli = program("side-cli", "side_console", "Side", console=True)
squared = program("Squared", "squared_window", "Squared")

if sys.platform == "darwin":
    for name, parts in (("Side", [side_cli, side]), ("Squared", [squared])):
        takes_drops = {"CFBundleTypeRole": "Viewer", "LSHandlerRank": "None", "LSItemContentTypes": ["public.item"]}
        BUNDLE(
            COLLECT(*parts, files, name=name),
            name=f"{name}.app",
            icon=icons[name],
            version=contents.VERSION,
            bundle_identifier=f"games.side-and-squared.{name.lower()}",
            # side-cli is a console program, which would otherwise make Side.app one without a Dock icon.
            info_plist={"CFBundleDocumentTypes": [takes_drops], "LSBackgroundOnly": False, "CFBundleExecutable": name},
        )
else:
    COLLECT(side, side_cli, squared, files, name=contents.FOLDER)
