"""Scores search_code_intent on a labelled suite. The READMEs in suites/ define the format and the figures."""

import argparse
import json
import math
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

from cairn_client import Cairn, Json
from packages import fetch

OWN_SUITE = Path(__file__).resolve().parent / "suites" / "code"
NDCG_DEPTH = 10
INTENT_FILES = 5
INTENT_ALSO = 2
ALWAYS_SHORT_ENOUGH = 100
MISS_BELOW = 0.5
# The categories that ask for one function, which any one of their labels answers.
HIT_FIGURES = {"intent": "intent_hit5", "symptom": "symptom_hit5", "report": "report_hit5"}
# For the whole of OWN_SUITE. The model's vectors differ between processors, so each leaves room for a few queries.
FLOORS = {"ndcg10": 0.885, "intent_hit5": 0.75, "absent_flagged": 0.92, "found_high": 0.82}


@dataclass(frozen=True)
class Label:
    """A right answer: a whole file, or its first and last line."""

    path: str
    lines: tuple[int, int] | None

    def is_met_by(self, path: str, passage: Json) -> bool:
        if path != self.path:
            return False
        if self.lines is None:
            return True
        first, last = self.lines
        start, end = int(passage["start_line"]), int(passage["end_line"])
        # Without a limit on length, returning whole files would meet every range.
        return max(first, start) <= min(last, end) and end - start <= max(ALWAYS_SHORT_ENOUGH, 2 * (last - first))


@dataclass(frozen=True)
class Query:
    text: str
    category: str
    labels: tuple[Label, ...]

    @property
    def figure(self) -> str:
        return {**HIT_FIGURES, "absent": "absent_flagged"}.get(self.category, "ndcg10")


@dataclass(frozen=True)
class Outcome:
    query: Query
    score: float
    confident: bool
    first_paths: list[str]
    call_ms: float
    reply_chars: int

    @property
    def shows_file(self) -> bool:
        return any(label.path in self.first_paths for label in self.query.labels)


def read_label(entry: str | Json, prefix: str) -> Label:
    fields: Json = {"path": entry} if isinstance(entry, str) else entry
    lines = (fields["start_line"], fields["end_line"]) if "start_line" in fields else None
    return Label(fields["path"].removeprefix(prefix), lines)


def read_queries(suite: Path, corpus: Json) -> list[Query]:
    queries = []
    for part, prefix in (("annotations", corpus.get("label_prefix", "")), ("intent", "")):
        file = suite / part / f"{corpus['name']}.json"
        if file.is_file():
            for entry in json.loads(file.read_bytes()):
                labels = tuple(read_label(label, prefix) for label in (*entry["relevant"], *entry.get("secondary", ())))
                queries.append(Query(entry["query"], entry["category"], labels))
    return queries


def folder_of(corpus: Json, applications: Path | None) -> Path:
    """A package is downloaded; a repository must be checked out in `applications`, under the corpus's name."""
    if "repository" not in corpus:
        return fetch(corpus["registry"], corpus["package"], corpus.get("version"), corpus.get("root", "."))
    name, commit = corpus["name"], corpus["commit"]
    wanted = f"GitHub's {corpus['repository']} at {commit}"
    if applications is None:
        sys.exit(f"{name} is not downloaded. Check out {wanted} as DIR/{name}, and give --applications DIR.")
    folder = Path(applications, name).resolve()
    if not folder.is_dir():
        sys.exit(f"{folder} does not exist. Check out {wanted} there, or name only the other corpora.")
    if (folder / ".git").exists():
        head = subprocess.run(["git", "-C", folder, "rev-parse", "HEAD"], capture_output=True, text=True).stdout
        if not head.startswith(commit):
            sys.exit(f"{folder} is not at {commit}, whose lines the labels name. Check out {wanted} there.")
    return folder


def ndcg(labels: Sequence[Label], results: Sequence[Json]) -> float:
    """A result gains once if it meets any label that no earlier result met."""
    discounts = [1 / math.log2(rank + 1) for rank in range(1, NDCG_DEPTH + 1)]
    unmet = set(labels)
    gain = 0.0
    for discount, result in zip(discounts, results, strict=False):
        if met := {label for label in unmet if label.is_met_by(result["path"], result)}:
            gain += discount
            unmet -= met
    return gain / sum(discounts[: len(labels)])


def shows_function(labels: Sequence[Label], results: Sequence[Json]) -> bool:
    for result in results[:INTENT_FILES]:
        passages = [result, *result.get("also", [])[:INTENT_ALSO]]
        if any(label.is_met_by(result["path"], passage) for label in labels for passage in passages):
            return True
    return False


def ask(cairn: Cairn, query: Query) -> Outcome:
    began = time.perf_counter()
    reply = cairn.call("search_code_intent", query=query.text, limit=NDCG_DEPTH)
    call_ms = (time.perf_counter() - began) * 1000
    results, confident = reply["results"], reply["confidence"] == "high"
    match query.category:
        case "absent":
            score = float(not confident)
        case category if category in HIT_FIGURES:
            score = float(shows_function(query.labels, results))
        case _:
            score = ndcg(query.labels, results)
    reply_chars = len(cairn.text("search_code_intent", query=query.text))
    return Outcome(query, score, confident, [result["path"] for result in results[:INTENT_FILES]], call_ms, reply_chars)


def run_corpus(suite: Path, corpus: Json, folder: Path, home: Path) -> tuple[list[Outcome], float]:
    """The outcomes, and the seconds from starting the server until no indexing work was left."""
    labelled = read_queries(suite, corpus)
    queries = [query for query in labelled if all((folder / label.path).is_file() for label in query.labels)]
    if left_out := len(labelled) - len(queries):
        print(f"{corpus['name']}: left out {left_out} of {len(labelled)} queries, as this version lacks their files")
    began = time.monotonic()
    with Cairn(home, folder) as cairn:
        status = cairn.await_done()
        seconds = time.monotonic() - began
        if status["state"] != "complete":
            print(f"{corpus['name']}: the index is {status['state']}: {status['problems'][:3]}")
        return [ask(cairn, query) for query in queries], seconds


def together(runs: Sequence[tuple[list[Outcome], float]]) -> tuple[list[Outcome], float]:
    return [outcome for outcomes, _ in runs for outcome in outcomes], sum(seconds for _, seconds in runs)


def figures(outcomes: Sequence[Outcome]) -> dict[str, float]:
    """Leaves out a figure that no query feeds."""
    shares = {
        figure: [outcome.score for outcome in outcomes if outcome.query.figure == figure]
        for figure in ("ndcg10", *HIT_FIGURES.values(), "absent_flagged")
    }
    shares["symptom_file5"] = [outcome.shows_file for outcome in outcomes if outcome.query.category == "symptom"]
    shares["found_high"] = [outcome.confident for outcome in outcomes if outcome.query.labels and outcome.score > 0]
    missed = [outcome for outcome in outcomes if outcome.score == 0]
    shares["missed_high"] = [outcome.confident for outcome in missed if outcome.query.category in ("intent", "symptom")]
    return {name: fmean(values) for name, values in shares.items() if values}


def summary(outcomes: Sequence[Outcome], index_seconds: float) -> str:
    parts = [f"queries={len(outcomes)}", *(f"{name}={value:.3f}" for name, value in figures(outcomes).items())]
    if outcomes:
        parts.append(f"p50_ms={median(outcome.call_ms for outcome in outcomes):.1f}")
        parts.append(f"p50_chars={median(outcome.reply_chars for outcome in outcomes):.0f}")
    return " ".join([*parts, f"index_s={index_seconds:.1f}"])


def print_misses(outcomes: Sequence[Outcome]) -> None:
    for outcome in outcomes:
        if outcome.score < MISS_BELOW:
            query = outcome.query
            wanted = [label.path + (":{}-{}".format(*label.lines) if label.lines else "") for label in query.labels]
            print(f"  {query.category}: {query.text.splitlines()[0]}")
            print(f"    wanted {', '.join(wanted) or 'no high confidence'}; got {', '.join(outcome.first_paths)}")


def set_mode(home: Path, mode: str) -> None:
    file = home / "config.json"
    config = json.loads(file.read_bytes()) if file.is_file() else {}
    config.setdefault("indexing", {})["mode"] = mode
    home.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(config, indent=2) + "\n", encoding="utf-8")


def index_megabytes(home: Path) -> float:
    return sum(file.stat().st_size for file in (home / "indexes").rglob("*") if file.is_file()) / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="CORPUS", help="score only these corpora")
    parser.add_argument("--suite", type=Path, default=OWN_SUITE, help="a suite's folder (default: suites/code)")
    parser.add_argument("--applications", type=Path, metavar="DIR", help="holds each repository's checkout as DIR/NAME")
    parser.add_argument("--home", type=Path, help="a data directory that keeps the indexes (default: a temporary one)")
    parser.add_argument("--mode", choices=("signature", "full", "hybrid"), help="what is embedded")
    parser.add_argument("--misses", action="store_true", help=f"list each query that scored under {MISS_BELOW}")
    parser.add_argument("--check", action="store_true", help="fail if a figure of the shipped suite is under its floor")
    arguments = parser.parse_intermixed_args()
    if arguments.check and (arguments.names or arguments.suite.resolve() != OWN_SUITE):
        parser.error("the floors are those of the whole shipped suite: give --check no corpus and no other --suite")
    listing = arguments.suite / "corpora.json"
    if not listing.is_file():
        sys.exit(f"{listing} does not exist. Give --suite a folder laid out like {OWN_SUITE}.")
    corpora = {corpus["name"]: corpus for corpus in json.loads(listing.read_bytes())}
    if unknown := [name for name in arguments.names if name not in corpora]:
        sys.exit(f"The suite has no corpus named {', '.join(unknown)}. Choose from {', '.join(corpora)}.")
    folders = {name: folder_of(corpora[name], arguments.applications) for name in arguments.names or corpora}

    with tempfile.TemporaryDirectory() as scratch:
        home = (arguments.home or Path(scratch)).resolve()
        if arguments.mode:
            set_mode(home, arguments.mode)
        runs: dict[str, tuple[list[Outcome], float]] = {}
        for name, folder in folders.items():
            outcomes, seconds = runs[name] = run_corpus(arguments.suite, corpora[name], folder, home)
            print(f"{name:14}{summary(outcomes, seconds)}", flush=True)
            # Whoever reads a held-out corpus's misses begins to fit the ranking to it.
            if arguments.misses and (arguments.names or not corpora[name].get("held_out")):
                print_misses(outcomes)
        fitted = [run for name, run in runs.items() if not corpora[name].get("held_out")]
        held_out = [run for name, run in runs.items() if corpora[name].get("held_out")]
        if fitted and held_out:
            print(f"{'fitted':14}{summary(*together(fitted))}")
            print(f"{'held out':14}{summary(*together(held_out))}")
        everything, total_seconds = together(list(runs.values()))
        print(f"{'all':14}{summary(everything, total_seconds)} index_mb={index_megabytes(home):.1f}")
    if arguments.check:
        measured = figures(everything)
        if low := [f"{name} is under {floor}" for name, floor in FLOORS.items() if measured[name] < floor]:
            sys.exit(f"Ranking is worse: {', '.join(low)}. --misses lists the queries that failed.")


if __name__ == "__main__":
    main()
