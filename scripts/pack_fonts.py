"""Fetch the shipped fonts again, and pack them with their licences into printkit/assets/fonts.

It needs npm, and Debian's apt-get and dpkg-deb for the brush font.
"""

import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont

FOLDER = Path(__file__).resolve().parent.parent / "printkit" / "assets" / "fonts"
STYLES = {"regular": "400Regular", "bold": "700Bold", "italic": "400Regular_Italic", "bold-italic": "700Bold_Italic"}

LATIN_AND_KANA = "20-24F,2010-203A,20AC,2122,2212,3000-30FF,FF01-FF5E"
SHAPES = "231A-231B,23E9-23FA,25A0-27BF,2B00-2B2F,2B50-2B55,1F0A0-1F0DF"
SIGNS = "2460-24FF,2600-27BF"
ARROWS_AND_MATHS = "2032-2037,2190-22FF,27E8-27FF"
BRUSH = "子丑寅卯辰巳午未申酉戌亥山魔女運命信頼雪鬼侍浪人一二三四五六七八九十仇義友恐契欲妖"

# Each package's version, its number of STYLES, and the characters kept ('' leaves the files unmodified).
GOOGLE_FONTS = {
    "alegreya": ("0.4.2", 4, ""),
    "amiri": ("0.4.1", 2, ""),
    "bangers": ("0.4.1", 1, ""),
    "cinzel": ("0.4.2", 2, ""),
    "creepster": ("0.4.0", 1, ""),
    "fira-sans": ("0.4.1", 4, ""),
    "im-fell-english-sc": ("0.4.0", 1, ""),
    "kaisei-decol": ("0.4.1", 2, LATIN_AND_KANA),
    "noto-emoji": ("0.4.7", 1, ""),
    "noto-sans-math": ("0.4.2", 1, ARROWS_AND_MATHS),
    "noto-sans-symbols": ("0.4.1", 1, SIGNS),
    "noto-sans-symbols-2": ("0.4.1", 1, SHAPES),
}


def run(program: str, *arguments: str, folder: Path) -> None:
    found = shutil.which(program) or sys.exit(f"this script needs {program}")
    subprocess.run([found, *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL)


def cut_down(source: Path, target: Path, characters: list[int]) -> None:
    options = subset.Options(name_IDs=["*"], name_languages=["*"], hinting=False, notdef_outline=True)
    options.layout_features += ["lnum", "onum", "pnum", "tnum", "palt"]
    options.drop_tables += ["MATH", "gasp"]
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=[0x20, *characters])
    subsetter.subset(font)
    font.save(target)


def pack_google_font(name: str, scratch: Path) -> None:
    version, count, kept = GOOGLE_FONTS[name]
    run("npm", "pack", "--silent", f"@expo-google-fonts/{name}@{version}", folder=scratch)
    with tarfile.open(next(scratch.glob("*.tgz"))) as archive:
        archive.extractall(scratch, filter="data")
    shutil.copyfile(scratch / "package" / "LICENSE_FONT", FOLDER / name / "LICENSE.txt")
    for style, upstream in list(STYLES.items())[:count]:
        source, target = next((scratch / "package" / upstream).glob("*.ttf")), FOLDER / name / f"{style}.ttf"
        if kept:
            cut_down(source, target, subset.parse_unicodes(kept))
        else:
            shutil.copyfile(source, target)


def pack_brush(name: str, scratch: Path) -> None:
    run("apt-get", "download", "fonts-kouzan-mouhitsu", folder=scratch)
    run("dpkg-deb", "--extract", next(scratch.glob("*.deb")).name, ".", folder=scratch)
    notice = next(scratch.rglob("copyright")).read_bytes()
    (FOLDER / name / "LICENSE.txt").write_bytes(notice.partition(b"\nFiles: debian/")[0])
    cut_down(next(scratch.rglob("kouzan-mouhitsu.ttf")), FOLDER / name / "regular.ttf", [*map(ord, BRUSH)])


def main() -> None:
    for name in [*GOOGLE_FONTS, "kouzan-brush"]:
        (FOLDER / name).mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            (pack_google_font if name in GOOGLE_FONTS else pack_brush)(name, Path(scratch))
        print(f"packed {name}")


if __name__ == "__main__":
    main()
