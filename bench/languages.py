"""Scores search and `ask` over manuals in Portuguese, German, Spanish and French, each asked in its own language."""

import argparse
import json
import sys
import tempfile
from pathlib import Path

from cairn_client import Cairn, Json
from documents import LEAST_HIT_RATE, TOP, copy_manuals, is_found

SUITE = Path(__file__).resolve().parent / "suites" / "translated-manuals.json"
MOST_FOUND_DECLINED = 0.1
LEAST_ABSENT_DECLINED = 0.8


def declined(cairn: Cairn, questions: list[Json]) -> list[Json]:
    return [one for one in questions if cairn.call("ask", question=one["question"])["declined"]]


def meets_targets(cairn: Cairn, manual: str, questions: list[Json], show_misses: bool) -> bool:
    answerable = [one for one in questions if "page" in one]
    absent = [one for one in questions if "absent" in one]
    found = [one for one in answerable if is_found(cairn, one, show_misses)]
    wrongly, rightly = declined(cairn, found), declined(cairn, absent)
    if show_misses:
        for one in wrongly + [one for one in absent if one not in rightly]:
            print(f"{'declined' if one in wrongly else 'answered'}: {one['question']}")
    print(
        f"{manual}: the page is in the top {TOP} for {len(found)} of {len(answerable)}; "
        f"ask declines {len(wrongly)} of those, and {len(rightly)} of {len(absent)} that have no answer"
    )
    return (
        len(found) >= LEAST_HIT_RATE * len(answerable)
        and len(wrongly) <= MOST_FOUND_DECLINED * len(found)
        and len(rightly) >= LEAST_ABSENT_DECLINED * len(absent)
    )


def main() -> int:
    suites = json.loads(SUITE.read_text(encoding="utf-8"))["manuals"]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--manual", action="append", choices=list(suites), help="all, unless given")
    parser.add_argument("--set", choices=["held-out", "development"], default="held-out")
    parser.add_argument("--keep", type=Path, help="a folder that keeps the manuals and their indexes for the next run")
    parser.add_argument("--misses", action="store_true", help="list each question that was missed or misjudged")
    arguments = parser.parse_args()
    met = True
    with tempfile.TemporaryDirectory() as scratch:
        work = (arguments.keep or Path(scratch)).resolve()
        for manual in arguments.manual or suites:
            questions = [one for one in suites[manual]["questions"] if one["set"] == arguments.set]
            if not questions:
                continue
            folder = work / manual
            if not folder.is_dir():
                folder.mkdir(parents=True)
                copy_manuals(suites[manual]["documents"], folder)
            with Cairn(work / "home", folder) as cairn:
                status = cairn.await_done()
                if status["state"] != "complete":
                    sys.exit(f"The manual was not indexed: {status['problems']}")
                met &= meets_targets(cairn, manual, questions, arguments.misses)
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
