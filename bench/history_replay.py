"""Replays a repository's last commits, each from its parent, to score `changed_with` and history as a ranking signal.

`changed_with` of one file that the commit changed is compared with its other files. For ranking, the commit's subject
is the query, and the files found are ordered again with each signal added to their scores.
"""

import argparse
import json
import math
import random
import tempfile
from collections import Counter, defaultdict
from pathlib import Path, PurePosixPath
from statistics import mean
from typing import NamedTuple

from cairn_client import Cairn
from history import SOURCE, git

SWEEPING = 20
CANDIDATES = 20
WEIGHTS = (0.02, 0.05, 0.1, 0.2)
SYMPTOMS = Path(__file__).resolve().parent / "suites" / "symptoms" / "intent"
Figures = defaultdict[str, list[float]]


class Commit(NamedTuple):
    hash: str
    subject: str
    files: list[str]
    modified: list[str]


def log(root: Path) -> list[Commit]:
    """Newest first, merges aside."""
    commits = []
    for entry in git(root, "log", "--no-merges", "--no-renames", "--name-status", "--format=%x00%H %s").split("\0")[1:]:
        head, *lines = filter(None, entry.split("\n"))
        name, _, subject = head.partition(" ")
        commits.append(Commit(name, subject, [line[2:] for line in lines], [x[2:] for x in lines if x[0] == "M"]))
    return commits


def is_replayed(commit: Commit) -> bool:
    edits_code = any(path.endswith(SOURCE) for path in commit.modified)
    return edits_code and len(commit.modified) >= 2 and len(commit.files) <= SWEEPING


def score_changed_with(cairn: Cairn, root: Path, commit: Commit, past: list[Commit], figures: Figures) -> None:
    target = random.Random(commit.hash).choice([path for path in commit.modified if path.endswith(SOURCE)])
    others = set(commit.modified) - {target}
    present = set(git(root, "ls-files").splitlines()) - {target}
    counts = Counter(path for each in past if len(each.files) <= SWEEPING for path in each.files if path in present)
    busiest = [path for path, _ in counts.most_common()]
    reply = cairn.call("expand_graph", target=target, relation="history")
    guesses = {
        "changed_with": [file["path"] for file in reply["changed_with"]],
        "busiest files": busiest[:10],
        "busiest beside it": [x for x in busiest if PurePosixPath(x).parent == PurePosixPath(target).parent][:10],
    }
    for name, paths in guesses.items():
        figures[f"{name}: first is right"].append(bool(others & set(paths[:1])))
        figures[f"{name}: any of ten"].append(bool(others & set(paths)))
        figures[f"{name}: share of the files"].append(len(others & set(paths)) / len(others))


def signals(cairn: Cairn, query: str, past: list[Commit]) -> dict[str, dict[str, float]]:
    """Each from 0 to 1, by path."""
    similar: defaultdict[str, float] = defaultdict(float)
    for commit in cairn.call("search_code_intent", query=query, kind="history", limit=10)["results"]:
        for path in commit["files"]:
            similar[path] += commit["score"] / math.sqrt(commit["files_total"])
    counts = Counter(path for commit in past for path in commit.files)
    found = {
        "similar commits": dict(similar),
        "recent": {path: 1 / (1 + age / 50) for age, each in reversed(list(enumerate(past))) for path in each.files},
        "often changed": {path: math.log1p(count) for path, count in counts.items()},
    }
    return {
        name: {path: x / top for path, x in values.items()}
        for name, values in found.items()
        for top in [max(values.values(), default=1)]
    }


def score_ranking(cairn: Cairn, query: str, right: set[str], past: list[Commit], figures: Figures) -> None:
    results = cairn.call("search_code_intent", query=query, limit=CANDIDATES, depth=0)["results"]
    scores = {hit["path"]: hit["score"] for hit in reversed(results)}
    orders = {"as it is": list(dict.fromkeys(hit["path"] for hit in results))}
    for name, values in signals(cairn, query, past).items():
        for weight in WEIGHTS:
            weighted = {path: scores[path] + weight * values.get(path, 0) for path in orders["as it is"]}
            orders[f"{name} {weight}"] = sorted(weighted, key=weighted.__getitem__, reverse=True)
    for name, paths in orders.items():
        figures[name].append(next((1 / rank for rank, path in enumerate(paths, 1) if path in right), 0))


def move_to(cairn: Cairn, root: Path, revision: str) -> list[Commit]:
    git(root, "checkout", "--quiet", "--detach", revision)
    cairn.call("index_folder", path=str(root), wait_seconds=45)
    cairn.await_done()
    return log(root)


def replay(source: Path, home: Path, root: Path, count: int) -> None:
    git(source, "clone", "--quiet", ".", str(root))
    head = git(root, "rev-parse", "HEAD").strip()
    together: Figures = defaultdict(list)
    by_subject: Figures = defaultdict(list)
    by_symptom: Figures = defaultdict(list)
    with Cairn(home, root) as cairn:
        for commit in reversed([commit for commit in log(root) if is_replayed(commit)][:count]):
            past = move_to(cairn, root, commit.hash + "^")
            score_changed_with(cairn, root, commit, past, together)
            score_ranking(cairn, commit.subject, set(commit.modified), past, by_subject)
        past = move_to(cairn, root, head)
        labels = SYMPTOMS / f"{source.name}.json"
        for case in json.loads(labels.read_bytes()) if labels.exists() else []:
            if right := {place["path"] for place in case.get("relevant", [])}:
                score_ranking(cairn, case["query"], right, past, by_symptom)
    for title, figures in (("files", together), ("MRR of subjects", by_subject), ("MRR of symptoms", by_symptom)):
        for name, values in figures.items():
            print(f"{source.name:10} {title:16} {name:40} {mean(values):.3f} of {len(values)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repositories", nargs="+", type=Path, help="whole clones, which are left as they are")
    parser.add_argument("--home", type=Path, help="a data directory that keeps the vectors (default: a temporary one)")
    parser.add_argument("--commits", type=int, default=100)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        for source in options.repositories:
            home = options.home or Path(scratch) / "home"
            replay(source.resolve(), home, Path(scratch) / source.resolve().name, options.commits)


if __name__ == "__main__":
    main()
