"""Times pasted reports and a log of 100,000 characters, as ratios to short queries in the same folder and run.

The suite is a folder of real reports, as for fit_ranking.py. A short query is the first six words of a report's title.
"""

import argparse
import json
import random
import tempfile
import time
from pathlib import Path
from statistics import median

from cairn_client import Cairn
from packages import fetch

LIMIT = 100_000
SHORT_WORDS = 6
LOGS = 5


def log_of(folder: Path, seed: int) -> str:
    """The hardest kind: no line repeats, and its words and frames are the folder's own."""
    chooser = random.Random(seed)
    files = sorted(folder.rglob("*.py"))
    text = ""
    while len(text) < LIMIT:
        file = chooser.choice(files)
        lines = file.read_text(encoding="utf-8", errors="replace").splitlines() or [""]
        number = chooser.randrange(len(lines))
        level = chooser.choice(["INFO"] * 8 + ["WARNING", "ERROR"])
        text += f"2026-01-05 10:{chooser.randrange(60):02}:00 {level} {chooser.randbytes(8).hex()} {lines[number]}\n"
        if level == "ERROR":
            text += f'  File "/srv/app/{file.relative_to(folder)}", line {number + 1}, in run\n'
    return text[:LIMIT]


def milliseconds(cairn: Cairn, query: str) -> float:
    began = time.perf_counter()
    cairn.call("search_code_intent", query=query, limit=10)
    return 1000 * (time.perf_counter() - began)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="+", type=Path, help="files of the suite")
    parser.add_argument("--home", type=Path, help="a data directory that keeps the indexes (default: a temporary one)")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for file in options.files:
            listing = json.loads(file.read_bytes())
            folder, reports = fetch(**listing["corpus"]), [case["report"] for case in listing["cases"]]
            with Cairn(options.home or Path(scratch), folder) as cairn:
                cairn.await_done()
                titles = [" ".join(report.splitlines()[0].split()[:SHORT_WORDS]) for report in reports]
                # Each query is asked once. The report goes first, so that no title warms a cache for it.
                pairs = [(milliseconds(cairn, r), milliseconds(cairn, t)) for r, t in zip(reports, titles, strict=True)]
                log = median(milliseconds(cairn, log_of(folder, seed)) for seed in range(LOGS))
            whole, short = (median(times) for times in zip(*pairs, strict=True))
            print(f"{file.stem:20} short_ms={short:.1f} report={whole / short:.1f}x log={log / short:.1f}x", flush=True)


if __name__ == "__main__":
    main()
