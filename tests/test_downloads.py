"""What a download holds, and its licences. Empty libraries with the real ones' names stand in for a build."""

import sys
from importlib import metadata
from pathlib import Path

import pytest

from tools.package import contents, debian, licences

# From the wheels of pygame-ce 2.5.9 and Pillow 13, and from Python itself.
MACOS = """
libFLAC.14.0.0.dylib libSDL2-2.0.0.dylib libSDL2_image-2.0.0.800.13.dylib libSDL2_mixer-2.0.0.900.0.dylib
libXau.6.dylib libavif.16.4.2.dylib libbrotlicommon.1.2.0.dylib libbrotlicommon.1.2.1.dylib
libbrotlidec.1.2.0.dylib libbrotlidec.1.2.1.dylib libfluidsynth.3.6.2.dylib libfreetype.6.dylib
libharfbuzz.0.dylib libjpeg.62.4.0.dylib liblcms2.2.dylib liblzma.5.dylib libmpg123.0.dylib
libogg.0.8.6.dylib libopenjp2.2.5.4.dylib libopus.0.dylib libopusfile.0.dylib libpng16.16.59.0.dylib
libpng16.16.dylib libsharpyuv.0.1.2.dylib libsharpyuv.0.dylib libsndfile.1.0.37.dylib libtiff.6.3.0.dylib
libtiff.6.dylib libvorbis.0.4.9.dylib libvorbisenc.2.0.12.dylib libvorbisfile.3.3.8.dylib libwavpack.1.dylib
libwebp.7.2.0.dylib libwebp.7.dylib libwebpdemux.2.0.17.dylib libwebpdemux.2.dylib libwebpmux.3.dylib
libxcb.1.1.0.dylib libxmp.4.7.4.dylib libz.1.3.1.zlib-ng.dylib
Python Side side-cli Squared _sqlite3.cpython-311-darwin.so math.cpython-311-darwin.so
"""
WINDOWS = """
SDL2.dll SDL2_image.dll SDL2_mixer.dll libogg-0.dll libopus-0.dll libopusfile-0.dll libpng16-16.dll libxmp.dll
python3.dll python311.dll VCRUNTIME140.dll VCRUNTIME140_1.dll libffi-8.dll sqlite3.dll _bz2.pyd select.pyd
Side.exe side-cli.exe Squared.exe
"""
MACH_O, EXE, ELF = b"\xca\xfe\xba\xbe", b"MZ\x90\0", b"\x7fELF"


@pytest.fixture
def build(tmp_path, monkeypatch):
    """Writes the licences of a download with those files, and gives each text by its name."""
    monkeypatch.setattr(debian, "TEXTS", tmp_path)
    for library in licences.LIBRARIES:
        debian.path_of(library.debian).write_text(f"The terms of {library.debian}")
    real = metadata.distribution
    monkeypatch.setattr(metadata, "distribution", lambda name: real(name.replace("pyinstaller", "pytest")))
    monkeypatch.setattr(licences, "_pythons_text", lambda: "Python, with Microsoft Distributable Code")
    whole = licences._text_of  # Pillow's text for Windows has nothing on X11, and PyInstaller is an extra
    monkeypatch.setattr(licences, "_text_of", lambda package: whole(package) + " PyInstaller Xau XCB")

    def write(names, start):
        (inside := tmp_path / "download" / "deep inside").mkdir(parents=True)
        for name in names.split():
            (inside / name).write_bytes(start)
        licences.write_licences(inside.parent)
        return {path.stem: path.read_text("utf-8") for path in inside.parent.glob("Licences/*")}

    return write


def test_every_library_of_macos_has_a_text_and_the_lgpl_ones_an_offer(build):
    texts = build(MACOS, MACH_O)
    offer, index = texts["Read Me"].split("WHICH TEXT")
    assert set(MACOS.split()) <= set(index.split())
    assert "FluidSynth.txt\n    libfluidsynth.3.6.2.dylib\n" in index
    assert (texts["Opus"], texts["opusfile"]) == ("The terms of libopus*", "The terms of libopusfile*")
    assert all(f"{name}: https://" in offer for name in ("pygame-ce", "FluidSynth", "mpg123", "libsndfile"))
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in texts["pygame-ce"]


def test_windows_gets_the_texts_of_what_it_holds_and_no_others(build):
    texts = build(WINDOWS, EXE)
    assert {"SDL", "SDL_mixer", "libxmp", "libffi", "bzip2", "zlib", "Python", "pyinstaller"} <= set(texts)
    assert "FluidSynth" not in texts and "FluidSynth" not in texts["Read Me"]


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("libasound-2b3a3662.so.2.0.0", ELF),
        ("libzmq.so.5", ELF),
        ("stranger.cpython-311-x86_64-linux-gnu.so", ELF),
        ("SDL2_ttf.dll", EXE),
        ("stranger.cp311-win_amd64.pyd", EXE),
        ("libportmidi.2.0.7.dylib", MACH_O),
        ("Tcl", b"\xcf\xfa\xed\xfe"),
    ],
)
def test_a_library_with_no_text_ends_the_build(build, name, start):
    with pytest.raises(SystemExit, match=f"No licence text for {name}\\. "):
        build(f"libSDL2.so {name}", start)


def test_a_text_that_no_longer_names_a_library_does_not_cover_it(build, monkeypatch):
    monkeypatch.setattr(licences, "_pythons_text", lambda: "Python alone")
    with pytest.raises(SystemExit, match=r"for VCRUNTIME140\.dll, VCRUNTIME140_1\.dll\. "):
        build(WINDOWS, EXE)


def test_a_builder_without_apt_is_told_where_to_get_the_texts(tmp_path, monkeypatch):
    monkeypatch.setattr(debian, "TEXTS", tmp_path)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(SystemExit, match=r"tools\.package licences` on Debian"):
        licences.fetch_texts()


@pytest.mark.skipif(sys.platform != "linux" or not debian._COMMON.is_dir(), reason="needs Debian")
def test_a_licence_that_debian_only_cites_is_given_whole():
    text = debian._whole("See `/usr/share/common-licenses/LGPL-2.1'.")
    assert "Version 2.1, February 1999" in text and text.count("=====") == 2


def test_pygames_font_and_unused_libraries_are_left_out_and_no_others():
    assert all(map(contents.is_left_out, ("freesansbold.ttf", "SDL2_ttf.dll", "portmidi.dll", "libX11.so.6")))
    assert not any(map(contents.is_left_out, [*MACOS.split(), *WINDOWS.split(), "libXau-154567c4.so.6.0.0"]))


def test_files_that_lie_among_the_source_are_carried():
    carried = {Path(folder, Path(source).name).as_posix() for source, folder in contents.data_files()}
    assert {"retro_host/sans.txt", "retro_host/tube/shaders/screen.glsl"} <= carried
    assert not [path for path in carried if path.endswith((".py", ".pyc"))]
