"""Scores search over slides, sheets, mail and HTML: how often the right slide, rows or section is in the top five."""

import argparse
import json
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

import office_corpus
from cairn_client import Cairn, Json
from office_readers import words

SUITE = Path(__file__).resolve().parent / "suites" / "office.json"
TOP = 5
LEAST_HIT_RATE = 0.85
SPLITS = ("development", "held out")
# These folders hold converted copies of the other files.
EXPECTED_OUTPUTS = {"groundtruth", "golden"}


def in_lines(result: Json, first: int, last: int) -> bool:
    """Whether the passage and the labelled lines share over half of the shorter of the two."""
    start, end = result["start_line"], result["end_line"]
    shared = min(end, last) - max(start, first) + 1
    return bool(2 * shared > min(end - start, last - first) + 1)


def holds(text: str, value: str) -> bool:
    return f" {' '.join(words(value))} " in f" {' '.join(words(text))} "


def is_at(cairn: Cairn, result: Json, place: Json) -> bool:
    if result["path"] != office_corpus.indexed_name(Path(place["path"])):
        return False
    if "slide" in place:
        return bool(result.get("page") == place["slide"])
    if "lines" in place:
        return in_lines(result, *place["lines"])
    if "sheet" in place and not holds(result.get("heading", ""), place["sheet"]):
        return False
    passage = cairn.call("read_chunk", id=result["id"])["text"]
    return all(holds(passage, value) for value in place["values"])


def is_hit(cairn: Cairn, labelled: Json, show_misses: bool) -> bool:
    """Only a result's own passage counts, not those under `also`."""
    results = cairn.call("search_code_intent", query=labelled["question"], limit=TOP)["results"][:TOP]
    if any(is_at(cairn, result, place) for result in results for place in labelled["places"]):
        return True
    if show_misses:
        print(f"missed ({labelled['split']}): {labelled['question']}\n  wanted {labelled['places'][0]}")
        for result in results:
            cited = {key: result[key] for key in ("page", "heading", "start_line", "end_line") if key in result}
            print(f"  found {result['path']} {cited}")
    return False


def share(hits: list[bool]) -> str:
    return f"{sum(hits)} of {len(hits)} ({sum(hits) / len(hits):.1%})"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpus", type=Path, help=office_corpus.HELP)
    parser.add_argument(
        "--misses", nargs="?", const=SPLITS[0], choices=SPLITS, help="list the misses of one split (development)"
    )
    arguments = parser.parse_args()
    questions = json.loads(SUITE.read_text(encoding="utf-8"))["questions"]
    files = office_corpus.find_files(arguments.corpus, set(office_corpus.FORMATS) - {"pdf"})
    files = [path for path in files if not EXPECTED_OUTPUTS & set(path.parts)]
    if absent := {Path(place["path"]) for labelled in questions for place in labelled["places"]} - set(files):
        sys.exit(f"{min(absent)} is labelled but absent. Give {office_corpus.HELP}.")
    hits: dict[tuple[str, str], list[bool]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "office"
        office_corpus.copy(arguments.corpus, files, folder)
        with Cairn(Path(scratch) / "home", folder) as cairn:
            status = cairn.await_done()
            for labelled in questions:
                hit = is_hit(cairn, labelled, arguments.misses == labelled["split"])
                for family in (labelled["family"], "all"):
                    for split in (labelled["split"], "both"):
                        hits[family, split].append(hit)
    print(f"{status['files']['indexed']} of {len(files)} files indexed. The right place is in the top {TOP} for:")
    columns = (*SPLITS, "both")
    print(f"{'':8}" + "".join(f"{split:>20}" for split in columns))
    for family in (*dict.fromkeys(labelled["family"] for labelled in questions), "all"):
        print(f"{family:8}" + "".join(f"{share(hits[family, split]):>20}" for split in columns))
    judged = (hits["all", "held out"], hits["all", "both"])
    return 0 if all(sum(found) / len(found) >= LEAST_HIT_RATE for found in judged) else 1


if __name__ == "__main__":
    sys.exit(main())
