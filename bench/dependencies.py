"""Scores `callees` on a seeded sample of the calls that a compiler finds to lead into a project's dependencies.

An oracle prints one JSON object for each such call: `path`, `line` and `name` of the callee as written, and `targets`,
the declarations that count as right. Each has `file`, which is absolute or a path in a source archive, the `line` of
its name, and that `name` if it is another than the call's.

A site is right if an edge from its line leads to one of its targets. Otherwise it is wrong if an edge from its line
leads into a dependency, and to no target of any call on that line. Otherwise it is missed.
"""

import argparse
import json
import random
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import oracle_programs
from cairn_client import Cairn, Json

ORACLES = {
    "java": oracle_programs.java_dependencies,
    "python": oracle_programs.python_dependencies,
    "typescript": oracle_programs.typescript_dependencies,
}
TYPES = {"class", "interface", "enum", "struct", "trait", "type", "module", "record"}


def is_target(place: Json, site: Json) -> bool:
    for target in site["targets"]:
        file, base = Path(target["file"]), Path(place["root"])
        same_file = file == base / place["path"] if file.is_absolute() else target["file"] == place["path"]
        # A type's lines hold those of its members.
        same_name = place["symbol"].rpartition(".")[2] == target.get("name", site["name"])
        in_lines = place["start_line"] <= target["line"] <= place["end_line"]
        if same_file and in_lines and (same_name or place["kind"] not in TYPES):
            return True
    return False


def verdict(site: Json, neighbours: list[Json], places: list[Json]) -> tuple[str, Json | None]:
    """`neighbours` are all sites of the line, and `places` are where its edges lead."""
    for place in places:
        if is_target(place, site):
            return "right", place
    for place in places:
        if not any(is_target(place, other) for other in neighbours):
            return "wrong", place
    return "missed", None


def edges_by_line(cairn: Cairn, path: str) -> dict[int, list[Json]]:
    places = defaultdict(list)
    for edge in cairn.expand("edges", target=path, relation="callees"):
        if edge["to"].get("dependency") and edge["type"] == "calls":
            places[edge["line"]].append(edge["to"])
    return places


def report(sites: list[Json], sample: Iterable[Json], places: dict[str, dict[int, list[Json]]]) -> Counter[str]:
    by_line = defaultdict(list)
    for site in sites:
        by_line[site["path"], site["line"]].append(site)
    counts: Counter[str] = Counter()
    for site in sample:
        path, line = site["path"], site["line"]
        outcome, place = verdict(site, by_line[path, line], places[path].get(line, []))
        counts[outcome] += 1
        if outcome != "right":
            expected = site["targets"][0]
            found = f", found {place['symbol']} {place['path']}:{place['start_line']}" if place else ""
            print(f"{outcome}: {path}:{line} {site['name']}, expected {expected['file']}:{expected['line']}{found}")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("root", type=Path, help="a project with its dependencies installed")
    parser.add_argument("--oracle", choices=ORACLES, help="run this oracle, and with --sites keep its output there")
    parser.add_argument("--sites", type=Path, help="a file with the output of any oracle")
    parser.add_argument("--within", default="", help="the folder of the root that the oracle is to compile")
    parser.add_argument("--allow", action="append", default=[], type=Path, help="passed on to the server")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--size", type=int, default=100)
    arguments = parser.parse_args()
    root = arguments.root.resolve()
    if arguments.oracle:
        printed = ORACLES[arguments.oracle](root, root / arguments.within)
        if arguments.sites:
            arguments.sites.write_text(printed, encoding="utf-8")
    elif arguments.sites:
        printed = arguments.sites.read_text(encoding="utf-8")
    else:
        parser.error("give --oracle or --sites")
    sites = sorted(map(json.loads, printed.splitlines()), key=lambda site: (site["path"], site["line"], site["name"]))
    sample = random.Random(arguments.seed).sample(sites, min(arguments.size, len(sites)))
    if not sample:
        parser.error("the oracle found no call into a dependency: install the project's dependencies")

    with tempfile.TemporaryDirectory() as home, Cairn(Path(home), root, allow=arguments.allow) as cairn:
        cairn.await_searchable()
        places, seconds = {}, []
        for path in dict.fromkeys(site["path"] for site in sample):
            began = time.monotonic()
            places[path] = edges_by_line(cairn, path)
            seconds.append(time.monotonic() - began)
    counts = report(sites, sample, places)
    outcomes = ", ".join(f"{counts[outcome]} {outcome}" for outcome in ("right", "wrong", "missed"))
    print(f"{len(sample)} of {len(sites)} sites, seed {arguments.seed}: {outcomes}")
    print(f"{len(seconds)} files: median {sorted(seconds)[len(seconds) // 2]:.2f} s, slowest {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
