"""Picks the test files of markitdown, docling and pandoc, from a folder that holds a checkout of each."""

import shutil
import sys
from collections.abc import Collection, Iterable
from pathlib import Path

CHECKOUTS = ("markitdown", "docling", "pandoc")
HELP = "a folder with the checkouts markitdown, docling and pandoc, at the commits that suites/office.json names"
TEST_FOLDERS = {"test", "tests"}
SLIDES = ("pptx", "ppt", "odp")
SHEETS = ("xlsx", "xlsm", "xls", "ods")
TEXTS = ("docx", "doc", "odt", "rtf")
FORMATS = (*SLIDES, *SHEETS, *TEXTS, "csv", "tsv", "html", "epub", "eml", "msg", "pdf")


def format_of(path: Path) -> str:
    return path.suffix[1:].lower()


def find_files(corpus: Path, formats: Collection[str]) -> list[Path]:
    """Paths relative to `corpus`."""
    if absent := [name for name in CHECKOUTS if not (corpus / name).is_dir()]:
        sys.exit(f"{corpus} has no checkout named {' or '.join(absent)}. Give {HELP}.")
    paths = (file.relative_to(corpus) for name in CHECKOUTS for file in (corpus / name).rglob("*") if file.is_file())
    return sorted(path for path in paths if format_of(path) in formats and TEST_FOLDERS & set(path.parts))


def indexed_name(path: Path) -> str:
    """One flat name, because Cairn ranks what lies in a test folder lower, and a team's documents lie in none."""
    return "-".join([*(part for part in path.parts[:-1] if "test" not in part), path.name])


def copy(corpus: Path, paths: Iterable[Path], folder: Path) -> None:
    folder.mkdir()
    for path in paths:
        target = folder / indexed_name(path)
        if target.exists():
            sys.exit(f"Two files would be named {target.name}. Give {HELP}.")
        shutil.copy(corpus / path, target)
