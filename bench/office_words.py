"""Compares the words that Cairn holds of each test file with those that an independent reader finds.

Words count as often as they occur. A file is read if `read_chunk` gives its text. Left out, and named, are
files whose path says that they are broken or encrypted, those that their reader cannot read, and those in which
neither side finds text. Files that seem misread in silence are listed but do not fail the run: look at each, since
the independent reader may be the one that is wrong.

`read_chunk` gives HTML as its source, which proves little. So a ranked search of the file must match each word that
the source spells otherwise (with an entity, or across tags), and a sample of the others. The rest count as held, and
raw markup and added words are not judged in HTML.
"""

import argparse
import os
import re
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import office_corpus
from cairn_client import Cairn, ToolFailure
from office_corpus import format_of
from office_readers import read_all, words

CACHE = Path(os.environ.get("CAIRN_CI_CACHE") or Path.home() / ".cache" / "cairn-ci") / "office-words"
NOT_ORDINARY = re.compile("malformed|corrupt|password|encrypted")
LEAST_READ = 0.98
LEAST_WORDS = 0.98
MISREAD_BELOW = 0.90
# Added words are many if they are over both of these. Link addresses and pictures' descriptions stay below.
MANY_WORDS = 50
MANY_SHARE = 0.5
SHOWN_WORDS = 12
# Search ignores the commonest words, which are shorter than those sampled.
SAMPLED_WORDS = 20
SAMPLED_LETTERS = 7
MARKUP = re.compile(
    r"\{\\rtf|\\pard\b|</?(?:w|a|p|text|office):\w+|</(?:p|div|span|td|body)>|&(?:amp|lt|nbsp|#\d+);"
    r"|Content-Transfer-Encoding|\[(?:foot|end)noteRef|\bMERGEFORMAT\b|\bHYPERLINK \"|\bPAGEREF\b|\bADDIN\b|\ufffd"
)


@dataclass(frozen=True)
class Comparison:
    path: Path
    read: bool
    problem: str | None
    expected: Counter[str]
    missing: Counter[str]
    added: Counter[str]
    markup: list[str]

    @property
    def held(self) -> float:
        return 1 - self.missing.total() / self.expected.total() if self.expected else 1

    def misread_in_silence(self) -> str | None:
        """Why, if it is. Words added to a PDF are not judged, because `pdftotext` reads no scanned page."""
        if self.problem:
            return None
        if self.held < MISREAD_BELOW:
            return f"holds {self.held:.1%}"
        if self.markup:
            return f"holds raw markup: {' '.join(self.markup)}"
        many = max(MANY_WORDS, MANY_SHARE * self.expected.total())
        if format_of(self.path) != "pdf" and self.added.total() > many:
            return f"adds {self.added.total()} words to {self.expected.total()}: {first_words(self.added)}"
        return None


def first_words(counted: Counter[str]) -> str:
    return " ".join(list(counted)[:SHOWN_WORDS])


def held_text(cairn: Cairn, name: str) -> str | None:
    parts: list[str] = []
    line: int | None = None
    while True:
        try:
            reply = cairn.call("read_chunk", path=name, start_line=line)
        except ToolFailure:
            return None
        parts.append(reply["text"])
        if "next_start_line" not in reply:
            return "\n".join(parts)
        # A line that is longer than any reply is cut, and would be offered again.
        line = max(reply["next_start_line"], reply["start_line"] + 1)
        if line > reply["total_lines"]:
            return "\n".join(parts)


def is_found(cairn: Cairn, name: str, word: str) -> bool:
    results = cairn.call("search_code_intent", query=word, path=name, limit=1, depth=0)["results"]
    return any("words" in result["matched"] for result in results)


def held_of_html(cairn: Cairn, name: str, expected: Counter[str], source: Counter[str]) -> Counter[str]:
    long_words = [word for word in expected if len(word) >= SAMPLED_LETTERS and word.isalpha()]
    asked = set(long_words[:: len(long_words) // SAMPLED_WORDS + 1]) | (expected.keys() - source.keys())
    return Counter({word: n for word, n in expected.items() if word not in asked or is_found(cairn, name, word)})


def compare(cairn: Cairn, path: Path, reader_text: str) -> Comparison:
    name = office_corpus.indexed_name(path)
    problem = cairn.call("index_status", path=name)["folders"][0]["file"].get("problem")
    text = held_text(cairn, name)
    expected, held = Counter(words(reader_text)), Counter(words(text or ""))
    markup = sorted(set(MARKUP.findall(text or "")) - set(MARKUP.findall(reader_text)))
    if text is not None and format_of(path) == "html":
        held = held_of_html(cairn, name, expected, held)
        markup = []
    added = Counter({word: count for word, count in held.items() if word not in expected})
    return Comparison(path, text is not None, problem, expected, expected - held, added, markup)


def shares(files: list[Comparison]) -> tuple[float, float]:
    """Of the files that are read, and of the words that are held."""
    expected = sum(file.expected.total() for file in files)
    missing = sum(file.missing.total() for file in files)
    return sum(file.read for file in files) / max(len(files), 1), 1 - missing / max(expected, 1)


def report(files: list[Comparison]) -> None:
    for file in files:
        if not file.read:
            print(f"not read: {file.path}: {file.problem}")
        elif file.held < LEAST_WORDS:
            listed = f" (listed: {file.problem})" if file.problem else ""
            print(f"{file.held:.1%} of {file.expected.total()}: {file.path} lacks: {first_words(file.missing)}{listed}")
    for file in files:
        if why := file.misread_in_silence():
            print(f"misread in silence: {file.path} {why}")
    print(f"\n{'format':8}{'files':>7}{'read':>9}{'words':>9}{'held':>9}{'files under 98%':>17}{'misread':>9}")
    for name in (*office_corpus.FORMATS, "all"):
        if group := [file for file in files if name in (format_of(file.path), "all")]:
            read, held = shares(group)
            expected = sum(file.expected.total() for file in group)
            under = sum(file.held < LEAST_WORDS for file in group)
            misread = sum(bool(file.misread_in_silence()) for file in group)
            print(f"{name:8}{len(group):7}{read:9.1%}{expected:9}{held:9.1%}{under:17}{misread:9}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("corpus", type=Path, help=office_corpus.HELP)
    parser.add_argument("--format", nargs="+", action="extend", choices=office_corpus.FORMATS, help="only these")
    parser.add_argument("--cache", type=Path, default=CACHE, help="where the slow readers' output is kept")
    arguments = parser.parse_args()
    paths = office_corpus.find_files(arguments.corpus, arguments.format or office_corpus.FORMATS)
    read = read_all([arguments.corpus / path for path in paths], arguments.cache)
    texts: dict[Path, str] = {}
    for path in paths:
        if NOT_ORDINARY.search(str(path)):
            print(f"left out, as broken or encrypted on purpose: {path}")
        elif (text := read[arguments.corpus / path]) is None:
            print(f"left out, as its reader cannot read it: {path}")
        else:
            texts[path] = text
    if not texts:
        sys.exit("The checkouts hold no file to compare in those formats.")
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "office"
        office_corpus.copy(arguments.corpus, texts, folder)
        with Cairn(Path(scratch) / "home", folder) as cairn:
            cairn.await_searchable()
            files = [compare(cairn, path, text) for path, text in texts.items()]
    for file in files:
        if not file.read and not file.expected:
            print(f"left out, as neither side finds text: {file.path}: {file.problem}")
    files = [file for file in files if file.read or file.expected]
    report(files)
    share_read, share_held = shares(files)
    return 0 if share_read >= LEAST_READ and share_held >= LEAST_WORDS else 1


if __name__ == "__main__":
    sys.exit(main())
