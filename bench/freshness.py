"""Measures how soon an edit of guava's sources is searchable, and checks every cited line against the disk."""

import argparse
import random
import shutil
import statistics
import tempfile
import time
from pathlib import Path

from cairn_client import Cairn, Json
from packages import fetch

LIMIT_SECONDS = 1.0


def add_method(file: Path, name: str, rng: random.Random) -> None:
    """Also moves every line of the file."""
    head, _, tail = file.read_text().rpartition("}")
    file.write_text("// edited\n" * rng.randint(1, 30) + f"{head}  static void {name}() {{}}\n}}{tail}")


def is_stale(hit: Json) -> bool:
    lines = Path(hit["root"], hit["path"]).read_text().splitlines()
    cited = "\n".join(lines[hit["start_line"] - 1 : hit["end_line"]])
    return not all(line.strip(" …") in cited for line in hit["snippet"].splitlines())


def measure(cairn: Cairn, root: Path, edits: int) -> tuple[list[float], int, int]:
    """The seconds from each save to a reply that has the new method, and the numbers of all and of stale citations."""
    rng = random.Random(1)
    files = [file for file in sorted(root.rglob("*.java")) if f"class {file.stem}" in file.read_text()]
    seconds = []
    checked = stale = 0
    for edit in range(edits):
        file = rng.choice(files)
        name = "probe" + "".join(rng.choices("bcdfghjklm", k=10))
        add_method(file, name, rng)
        saved = time.monotonic()
        hits: list[Json] = []
        while not any(hit.get("symbol", "").endswith(name) for hit in hits):
            if time.monotonic() - saved > 30:
                raise SystemExit(f"edit {edit}, of {file.name}, never became searchable")
            hits += cairn.call("search_code_intent", query=name)["results"]
        seconds.append(time.monotonic() - saved)
        hits += cairn.call("search_code_intent", query=file.stem)["results"]
        checked += len(hits)
        stale += sum(map(is_stale, hits))
    return seconds, checked, stale


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--edits", type=int, default=100)
    parser.add_argument("--settled", action="store_true", help="wait for vectors first, instead of competing with them")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        root = Path(shutil.copytree(fetch("maven", "com.google.guava:guava", "33.3.1-jre"), Path(name, "guava")))
        with Cairn(Path(name, "home"), root) as cairn:
            cairn.await_done() if options.settled else cairn.await_searchable()
            seconds, checked, stale = measure(cairn, root, options.edits)
    slow = statistics.quantiles(seconds, n=20, method="inclusive")[-1]
    print(f"{len(seconds)} edits searchable after: median {statistics.median(seconds):.2f} s, ", end="")
    print(f"95th percentile {slow:.2f} s, longest {max(seconds):.2f} s; {stale} of {checked} citations stale")
    raise SystemExit(slow > LIMIT_SECONDS or stale > 0)


if __name__ == "__main__":
    main()
