"""Scores routes, and proven `requests` and `delivers` edges, against model-labelled lists for six applications."""

import argparse
import json
import subprocess
import sys
from pathlib import Path

from application_scores import Score, score_edges, score_routes
from cairn_client import Cairn, Json, ToolFailure
from cairn_edges import linked

LABELS = Path(__file__).resolve().parent / "applications"
EDGE_TYPES = ("requests", "delivers")
# The least precision and recall over all the applications.
FLOORS = {"routes": (0.98, 0.95), "requests": (0.95, 0.85), "delivers": (0.95, 0.85)}
HEADER = f"{'':10} {'':9} {'labelled':>8} {'given':>6} {'precision':>9} {'recall':>6}"


def proven_edges(cairn: Cairn, labels: Json, routes: list[Json]) -> list[Json]:
    """Those into or out of any file that holds a handler, a consumer or a sender, by the labels or by Cairn."""
    labelled = [row for kind in EDGE_TYPES for row in labels[kind]]
    handlers = {route["handler"]["path"] for route in routes} | {row["handler"]["file"] for row in labels["routes"]}
    senders = {row["from"]["file"] for row in labelled}
    edges = edges_of(cairn, "callees", senders)
    return edges + edges_of(
        cairn, "callers", handlers | {row["to"]["file"] for row in labelled} | {edge["to"]["path"] for edge in edges}
    )


def edges_of(cairn: Cairn, relation: str, files: set[str]) -> list[Json]:
    edges = []
    for path in sorted(files):
        try:
            edges += cairn.expand("edges", target=path, relation=relation)
        except ToolFailure as failure:
            print(f"no {relation} of {path}: {failure}", file=sys.stderr)
    return [edge for edge in edges if edge["type"] in EDGE_TYPES and edge["resolution"] == "resolved"]


def score(root: Path, labels: Json) -> dict[str, Score]:
    with linked(root) as cairn:
        routes = cairn.expand("routes", relation="routes")
        edges = proven_edges(cairn, labels, routes)
    scores = {"routes": score_routes(labels, routes)}
    for kind in EDGE_TYPES:
        scores[kind] = score_edges(labels[kind], [edge for edge in edges if edge["type"] == kind])
    return scores


def report(name: str, scores: dict[str, Score], misses: bool) -> None:
    for kind, one in scores.items():
        if one.labelled or one.given:
            precision = f"{one.precision:.3f}" if one.given else "-"
            recall = f"{one.recall:.3f}" if one.labelled else "-"
            print(f"{name:10} {kind:9} {one.labelled:8} {one.given:6} {precision:>9} {recall:>6}", flush=True)
        for verdict, rows in (("wrong", one.wrong), ("missed", one.missed)) if misses else ():
            for row in rows:
                print(f"  {verdict:6} {row}")


def check_commit(root: Path, labels: Json) -> None:
    git = subprocess.run(["git", "-C", root, "rev-parse", "HEAD"], capture_output=True, encoding="utf-8")
    if git.stdout.strip() != labels["commit"]:
        sys.exit(f"{root} must be a checkout of {labels['repository']} at {labels['commit']}")


def main() -> None:
    known = {file.stem: json.loads(file.read_text("utf-8")) for file in sorted(LABELS.glob("*.json"))}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds a checkout of each application, under its name")
    parser.add_argument("names", nargs="*", help=f"of {', '.join(known)}; default: all, which must meet the floors")
    parser.add_argument("--misses", action="store_true", help="list what is wrong and what is missed")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.names) - set(known):
        parser.error(f"no labels for {', '.join(sorted(unknown))}: use {', '.join(known)}")
    roots = {name: (arguments.folder / name).resolve() for name in arguments.names or known}
    for name, root in roots.items():
        check_commit(root, known[name])

    print(HEADER)
    totals = {kind: Score() for kind in FLOORS}
    for name, root in roots.items():
        try:
            scores = score(root, known[name])
        except ToolFailure as failure:
            sys.exit(f"no routes for {name}: {failure}")
        report(name, scores, arguments.misses)
        for kind, one in scores.items():
            totals[kind].add(one)
    if len(roots) > 1:
        report("all", totals, misses=False)
    low = [
        kind for kind, least in FLOORS.items() if totals[kind].precision < least[0] or totals[kind].recall < least[1]
    ]
    if low and not arguments.names:
        sys.exit(f"below the floor: {', '.join(low)}")


if __name__ == "__main__":
    main()
