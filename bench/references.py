"""Scores Cairn's `resolved` references, calls and all other uses, against a compiler's."""

import argparse
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import oracle_programs
from cairn_edges import resolved_edges
from packages import fetch
from reference_scores import OracleRows, Score


@dataclass(frozen=True)
class Language:
    oracle: Callable[[Path], str]
    suffixes: tuple[str, ...]


LANGUAGES = {
    "go": Language(oracle_programs.go_references, (".go",)),
    "python": Language(oracle_programs.python_references, (".py",)),
    "typescript": Language(
        oracle_programs.typescript_references, (".ts", ".tsx", ".mts", ".cts", ".js", ".jsx", ".mjs", ".cjs")
    ),
    "csharp": Language(oracle_programs.csharp_references, (".cs",)),
    "rust": Language(oracle_programs.rust_references, (".rs",)),
}
# What is scored when no folder is given: registry, package, version and root.
CORPORA = {
    "go": ("debian", "golang-github-go-chi-chi-dev", None, "usr/share/gocode/src/github.com/go-chi/chi"),
    "python": ("pypi", "jinja2", "3.1.4", "jinja2"),
    "typescript": ("npm", "rxjs", "7.8.1", "package/src"),
}
# The least precision and recall on those, a few edges under what is measured. Raise them when the graph improves.
FLOORS = {
    "go": (0.998, 0.98),
    "python": (0.994, 0.94),
    "typescript": (0.996, 0.984),
}


def folder(text: str) -> Path:
    if not Path(text).is_dir():
        raise argparse.ArgumentTypeError(f"{text} is not a folder")
    return Path(text).resolve()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("folder", nargs="?", type=folder, help="default: a packaged corpus, which must meet its floors")
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--installed", type=folder, metavar="COPY", help="the oracle's copy, with the dependencies")
    source.add_argument("--rows", type=Path, metavar="FILE", help="saved rows, in place of running the oracle")
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep the oracle's rows")
    parser.add_argument("--list", type=int, default=0, metavar="N", help="show N wrong and N missed edges, at random")
    arguments = parser.parse_args()
    name, language = arguments.language, LANGUAGES[arguments.language]
    if not arguments.folder and name not in CORPORA:
        parser.error(f"{name} has no packaged corpus: give a folder")
    root = arguments.folder or fetch(*CORPORA[name])

    try:
        text = arguments.rows.read_text("utf-8") if arguments.rows else language.oracle(arguments.installed or root)
        if arguments.save:
            arguments.save.write_text(text, "utf-8")
        rows = OracleRows(text)
    except (OSError, ValueError, subprocess.CalledProcessError) as failure:
        sys.exit(f"no rows from the oracle: {failure}")
    if not rows.references:
        sys.exit(f"the oracle found no {name} references in {root}")
    score = rows.score(resolved_edges(root), language.suffixes)
    print(Score.HEADER)
    score.report(root.name if arguments.folder else name, root, arguments.list)
    if not arguments.folder:
        least_precision, least_recall = FLOORS[name]
        if score.precision < least_precision or score.recall < least_recall:
            sys.exit(f"below the floor: {name}")


if __name__ == "__main__":
    main()
