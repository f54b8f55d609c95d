"""Fits the ranking's weights (Signal.java) to labelled suites, and says how they do on corpora left out of the fit.

Needs numpy, and the test classes that `./mvnw verify` leaves.
"""

import argparse
import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

import numpy as np
from cairn_client import LAUNCHER, Json
from numpy.typing import NDArray
from packages import fetch
from ranking import OWN_SUITE, Query, ndcg, read_queries, shows_function

Vector = NDArray[np.float64]
# A file's score is a soft maximum of its passages', as in Searcher.
SHARPNESS = 6.0
# How decisively a higher score wins in the loss.
TEMPERATURE = 4.0
SHRINKAGE = 0.006
FIRST_SET_BY_JUDGEMENT = "DEFINES_QUERY"
STEPS = 60
STEP_SIZE = 3.0
FOLDS = 4


@dataclass(frozen=True)
class Case:
    """A query, and the passages that were nominated for it."""

    corpus: str
    query: Query
    passages: list[Json]
    signals: Vector
    files: NDArray[np.intp]
    meets: Vector
    """One row for each label, with 1 for each passage that meets it."""


def nominate(suite: Path, corpus: Json, home: Path) -> tuple[dict[str, float], list[Case]]:
    root = fetch(corpus["registry"], corpus["package"], corpus.get("version"), corpus.get("root", "."))
    queries = [q for q in read_queries(suite, corpus) if q.labels and all((root / x.path).is_file() for x in q.labels)]
    build = LAUNCHER.parent.parent
    libraries = (build / "mcp-server/target/classpath.txt").read_text().strip()
    class_path = f"{build}/indexer/target/test-classes:{build}/indexer/target/classes:{libraries}"
    java = ["java", "--add-opens=java.base/java.nio=ALL-UNNAMED", "-XX:TieredStopAtLevel=1", "-cp", class_path]
    command = [*java, "dev.cairn.query.search.SignalDump", str(home), str(root)]
    output = subprocess.check_output(command, input="\n".join(q.text for q in queries), encoding="utf-8")
    weights, *dumps = map(json.loads, output.splitlines())
    return weights, [case(corpus["name"], query, dump) for query, dump in zip(queries, dumps, strict=True) if dump]


def case(corpus: str, query: Query, passages: list[Json]) -> Case:
    files = np.unique([passage["path"] for passage in passages], return_inverse=True)[1]
    meets = np.array([[label.is_met_by(p["path"], p) for p in passages] for label in query.labels], np.float64)
    return Case(corpus, query, passages, np.array([passage["signals"] for passage in passages]), files, meets)


def soften(one: Case, scores: Vector, sharpness: float) -> tuple[Vector, Vector]:
    """Each file's soft maximum, and each passage's share in it."""
    powers = np.exp(sharpness * (scores - scores.max()))
    sums = np.bincount(one.files, powers)
    return np.log(sums) / sharpness, powers / sums[one.files]


def gradient(one: Case, weights: Vector) -> Vector:
    """Of the root of the chance that a label comes first; the root keeps hopeless labels from pulling at the rest."""
    scores = one.signals @ weights
    file_scores, in_file_score = soften(one, scores, SHARPNESS)
    of_file = np.exp(TEMPERATURE * file_scores)
    of_file /= of_file.sum()
    of_passage = soften(one, scores, TEMPERATURE)[1]
    slope = np.zeros(len(scores))
    for meets in one.meets:
        met = np.bincount(one.files, of_passage * meets)
        chance = of_file @ met + 1e-12
        through_file = (of_file * (met - chance))[one.files] * in_file_score
        through_passage = of_file[one.files] * of_passage * (meets - met[one.files])
        slope += TEMPERATURE * (through_file + through_passage) / np.sqrt(chance)
    return np.asarray(slope @ one.signals / len(one.meets))


def fit(cases: Sequence[Case], start: Vector, fitted: int) -> Vector:
    weights = start.copy()
    for _ in range(STEPS):
        ascent = np.mean([gradient(one, weights) for one in cases], axis=0) - 2 * SHRINKAGE * weights
        weights[:fitted] += STEP_SIZE * ascent[:fitted]
    return weights


def score(one: Case, weights: Vector) -> float:
    scores = one.signals @ weights
    results = []
    for file in np.argsort(-soften(one, scores, SHARPNESS)[0]):
        best, *others = (one.passages[i] for i in np.argsort(-scores) if one.files[i] == file)
        results.append({**best, "also": others})
    return float((shows_function if one.query.category == "intent" else ndcg)(one.query.labels, results))


def report(title: str, scored: Sequence[tuple[Case, float]]) -> None:
    figures = sorted({one.query.figure for one, _ in scored})
    print(title, *(f"{name}={fmean(v for one, v in scored if one.query.figure == name):.3f}" for name in figures))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", type=Path, default=[OWN_SUITE])
    parser.add_argument("--home", type=Path, required=True, help="a data directory that no engine is using")
    options = parser.parse_args()
    current: dict[str, float] = {}
    by_suite: dict[Path, list[Case]] = {suite: [] for suite in options.suites}
    for suite, own in by_suite.items():
        for corpus in json.loads((suite / "corpora.json").read_bytes()):
            current, nominated = nominate(suite, corpus, options.home)
            own += nominated
    cases = [one for own in by_suite.values() for one in own]
    start, fitted = np.array(list(current.values())), list(current).index(FIRST_SET_BY_JUDGEMENT)
    weights = fit(cases, start, fitted)
    corpora = sorted({one.corpus for one in cases})
    without: dict[str, Vector] = {}
    for fold in (corpora[i::FOLDS] for i in range(FOLDS)):
        # From equal weights, since the current ones have seen the fold.
        blind = np.concatenate([np.full(fitted, 0.1), start[fitted:]])
        without |= dict.fromkeys(fold, fit([one for one in cases if one.corpus not in fold], blind, fitted))
    for suite, own in by_suite.items():
        report(f"{suite.name}, current:", [(one, score(one, start)) for one in own])
        report(f"{suite.name}, fitted:", [(one, score(one, weights)) for one in own])
        report(f"{suite.name}, left out:", [(one, score(one, without[one.corpus])) for one in own])
    print(*(f"{name}({weight:.2f})" for name, weight in zip(current, weights, strict=True)), sep="\n")


if __name__ == "__main__":
    main()
