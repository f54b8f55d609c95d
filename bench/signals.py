"""Reads suites, and has the ranking's own code list each query's candidates with their signals (Signal.java)."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from cairn_client import LAUNCHER, Json
from numpy.typing import NDArray
from packages import fetch
from ranking import HIT_FIGURES, Label, Query, folder_of, ndcg, read_label, read_queries, shows_function

Vector = NDArray[np.float64]
# The category of a real report, whose labels are the files and the functions that its fix changed.
FIXED = "fixed"
SOURCES_ONLY = {"fileTypes": ["py"], "exclude": ["tests/"]}


@dataclass(frozen=True)
class Corpus:
    suite: str
    project: str
    """Its versions are left out of a fit together."""
    folder: Path
    queries: list[Query]
    held_out: bool = False


@dataclass(frozen=True)
class Case:
    """A query, and the passages that were nominated for it, those of a file together."""

    corpus: Corpus
    query: Query
    is_report: bool
    length: float
    passages: list[Json]
    signals: NDArray[np.float32]
    proof: bool | None
    """Whether the confidence is high, where that needs no model."""
    measures: dict[str, float]

    def figures(self, results: Sequence[Json]) -> dict[str, float]:
        labels = self.query.labels
        if self.query.category != FIXED:
            measure = shows_function if self.query.category in HIT_FIGURES else ndcg
            return {self.query.figure: float(measure(labels, results))}
        files = {label.path for label in labels}
        paths = [result["path"] for result in results]
        figures = {f"file{k}": float(files <= set(paths[: max(k, len(files))])) for k in (1, 3, 5)}
        if functions := [label for label in labels if label.lines]:
            figures["function10"] = float(shows_function(functions, [{**r, "also": r["also"][:1]} for r in results]))
        return figures


def read_suite(suite: Path, applications: Path | None) -> Iterator[Corpus]:
    """A folder like suites/code, or one of real reports: a file for each corpus, with `corpus` and `cases`."""
    if (suite / "corpora.json").is_file():
        for corpus in json.loads((suite / "corpora.json").read_bytes()):
            folder = folder_of(corpus, applications)
            queries = [q for q in read_queries(suite, corpus) if all((folder / x.path).is_file() for x in q.labels)]
            yield Corpus(suite.name, corpus["name"], folder, queries, corpus.get("held_out", False))
        return
    for file in sorted(suite.glob("*.json")):
        listing = json.loads(file.read_bytes())
        folder = fetch(**listing["corpus"])
        (folder / ".cairn.json").write_text(json.dumps(SOURCES_ONLY), encoding="utf-8")
        yield Corpus(suite.name, listing["corpus"]["package"], folder, [fixed(case) for case in listing["cases"]])


def fixed(case: Json) -> Query:
    labels = [*(Label(path, None) for path in case["files"]), *(read_label(x, "") for x in case["functions"])]
    return Query(case["report"], FIXED, tuple(labels))


def nominate(corpora: Sequence[Corpus], home: Path) -> tuple[list[str], list[Case]]:
    """The signals' names, and a case for each query that has candidates."""
    build = LAUNCHER.parent.parent
    class_path = os.environ.get("CAIRN_BENCH_CLASSPATH") or (
        f"{build}/indexer/target/test-classes:{build}/indexer/target/classes:"
        + (build / "mcp-server/target/classpath.txt").read_text().strip()
    )
    java = ["java", "--add-opens=java.base/java.nio=ALL-UNNAMED", "-XX:TieredStopAtLevel=1", "-cp", class_path]
    jobs = (json.dumps({"root": str(c.folder), "queries": [q.text for q in c.queries]}) for c in corpora)
    command = [*java, "dev.cairn.query.search.SignalDump"]
    variables = {**os.environ, "CAIRN_HOME": str(home)}
    run = subprocess.run(command, input="\n".join(jobs), stdout=subprocess.PIPE, env=variables, encoding="utf-8")
    if run.returncode:
        sys.exit(f"The signals could not be listed. Run `./mvnw verify` first, and stop any engine of {home}.")
    names, *dumps = run.stdout.splitlines()
    asked = [(corpus, query) for corpus in corpora for query in corpus.queries]
    cases = []
    for (corpus, query), dump in zip(asked, map(json.loads, dumps), strict=True):
        if passages := sorted(dump["passages"], key=lambda passage: passage["path"]):
            signals = np.array([passage.pop("signals") for passage in passages], np.float32)
            measures = {name.upper(): value for name, value in dump["measures"].items()}
            shape = dump["is_report"], dump["length"]
            cases.append(Case(corpus, query, *shape, passages, signals, dump.get("proof"), measures))
    return [name.upper() for name in json.loads(names)], cases
