"""Scores search over real PDF manuals: how often the right page is in the top five, and pages indexed a second."""

import argparse
import gzip
import hashlib
import json
import shutil
import sys
import tempfile
import time
from pathlib import Path

from cairn_client import Cairn, Json
from packages import fetch

SUITE = Path(__file__).resolve().parent / "suites" / "manuals.json"
TOP = 5
LEAST_HIT_RATE = 0.85
LEAST_PAGES_A_SECOND = 30


def copy_manuals(documents: list[Json], folder: Path) -> None:
    for document in documents:
        source = fetch("debian", document["package"]) / document["file"]
        if hashlib.sha256(source.read_bytes()).hexdigest() != document["sha256"]:
            sys.exit(f"{source} is not the edition whose pages were labelled. Fetch it on Debian 12.")
        if source.suffix == ".gz":
            (folder / source.stem).write_bytes(gzip.decompress(source.read_bytes()))
        else:
            shutil.copy(source, folder)


def is_found(cairn: Cairn, labelled: Json, show_miss: bool) -> bool:
    """Only a result's own page counts, not those under `also`."""
    results = cairn.call("search_code_intent", query=labelled["question"], limit=TOP)["results"]
    found = [(result["path"], result.get("page")) for result in results[:TOP]]
    is_hit = (labelled["path"], labelled["page"]) in found
    if show_miss and not is_hit:
        print(f"missed {labelled['path']} page {labelled['page']}: {labelled['question']}\n  found {found}")
    return is_hit


def hit_rate(cairn: Cairn, questions: list[Json], show_misses: bool) -> float:
    return sum(is_found(cairn, labelled, show_misses) for labelled in questions) / len(questions)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true", help="list each question that was missed")
    arguments = parser.parse_args()
    suite = json.loads(SUITE.read_text(encoding="utf-8"))
    pages = sum(document["pages"] for document in suite["documents"])
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch) / "manuals"
        folder.mkdir()
        copy_manuals(suite["documents"], folder)
        began = time.monotonic()
        with Cairn(Path(scratch) / "home", folder) as cairn:
            cairn.await_searchable()
            speed = pages / (time.monotonic() - began)
            status = cairn.await_done()
            seconds = time.monotonic() - began
            if status["state"] != "complete" or status["files"]["indexed"] != len(suite["documents"]):
                sys.exit(f"The manuals were not all indexed: {status['problems']}")
            rate = hit_rate(cairn, suite["questions"], arguments.misses)
    print(f"{pages} pages: searchable at {speed:.0f} pages a second from a cold start, with vectors in {seconds:.0f} s")
    print(f"{len(suite['questions'])} questions: the right page is in the top {TOP} for {rate:.1%}")
    return 0 if rate >= LEAST_HIT_RATE and speed >= LEAST_PAGES_A_SECOND else 1


if __name__ == "__main__":
    sys.exit(main())
