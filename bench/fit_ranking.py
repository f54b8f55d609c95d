"""Fits the ranking's weights (weights.tsv) to labelled suites, and says how they do on projects left out of the fit.

Needs numpy, and the test classes that `./mvnw verify` leaves. CAIRN_EMBED_MODEL chooses the model.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import numpy as np
from cairn_client import Json
from ranking import OWN_SUITE
from ranking_model import Model
from signals import Case, Vector, nominate, read_suite

TABLES = Path(__file__).resolve().parent.parent / "indexer/src/main/resources/dev/cairn/query/search"
COLUMNS = "keywords", "sentence", "report"
KEYWORDS, SENTENCE, REPORT = range(3)
# The suites hold too few cases of these, so they keep the values that the table has.
BY_JUDGEMENT = {
    *("DEFINES_QUERY", "DEFINES_QUERY_AS_TYPE", "VERBATIM", "FILE_SPELT_OUT", "SHOWS_MESSAGE", "FRAME_ALONE"),
    *("IS_TEST", "IS_GENERATED", "IS_SIDELINE", "IS_PROSE"),
}
# These count against a passage, and all others for it. A fit with the wrong sign has learnt noise.
AGAINST = {"IS_TYPE", "IS_VALUE", "IS_LOOSE_CODE", "IS_DEPRECATED", "FILE_NAME_BEYOND_QUERY", "COMMENTED"}
AGAINST_IN_REPORTS = {"FILE_DEPENDENCIES"}
SHRINKAGE = {KEYWORDS: 0.006, SENTENCE: 0.006, REPORT: 0.002}
# Holds the weights of short and long questions together.
TIE = 0.005
LARGEST = 9.0


class Fit:
    """The weights of some of a table's columns, for the cases that use them."""

    def __init__(self, cases: Sequence[Case], columns: Sequence[int], names: Sequence[str], table: Vector):
        self.cases, self.columns = cases, list(columns)
        self.model = Model(cases, [np.hstack([case.signals * share(case, c) for c in columns]) for case in cases])
        self.current = table[:, self.columns].T.ravel()
        against = AGAINST | (AGAINST_IN_REPORTS if REPORT in columns else set())
        low = np.tile([-LARGEST * (name in against) for name in names], len(columns))
        fixed = np.tile([name in BY_JUDGEMENT for name in names], len(columns))
        unused = ~self.model.rows.any(axis=0)
        self.bounds = (
            np.where(fixed, self.current, low * ~unused),
            np.where(fixed, self.current, (low + LARGEST) * ~unused),
        )
        tie = TIE * (np.eye(len(columns)) * len(columns) - 1)
        self.shrinkage = np.kron(np.diag([SHRINKAGE[c] for c in columns]) + tie, np.eye(len(names))).astype(np.float64)

    def weights(self, without: str = "") -> Vector:
        """From equal weights, since the current ones have seen every project."""
        counted = np.array([not case.corpus.held_out and case.corpus.project != without for case in self.cases], float)
        start = np.clip(np.full(len(self.current), 0.1), *self.bounds)
        return self.model.fit(counted, start, self.bounds, self.shrinkage)

    def results(self, weights: Vector) -> list[list[Json]]:
        return self.model.results(weights, range(len(self.cases)))

    def left_out(self) -> list[list[Json]]:
        """Each case's results, by weights that were fitted without its project."""
        results: dict[int, list[Json]] = {}
        for project in {case.corpus.project for case in self.cases}:
            own = [number for number, case in enumerate(self.cases) if case.corpus.project == project]
            results |= zip(own, self.model.results(self.weights(project), own), strict=True)
        return [results[number] for number in range(len(self.cases))]


def share(case: Case, column: int) -> np.float32:
    return np.float32({KEYWORDS: 1 - case.length, SENTENCE: case.length, REPORT: 1}[column])


def fits_of(cases: Sequence[Case], names: Sequence[str], table: Vector) -> list[Fit]:
    kinds = {
        (KEYWORDS, SENTENCE): [case for case in cases if case.query.labels and not case.is_report],
        (REPORT,): [case for case in cases if case.query.labels and case.is_report],
    }
    return [Fit(own, columns, names, table) for columns, own in kinds.items() if own]


def report(title: str, cases: Sequence[Case], results: Sequence[list[Json]]) -> None:
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for case, found in zip(cases, results, strict=True):
        for name, value in case.figures(found).items():
            figures[case.corpus.suite + " held out" * case.corpus.held_out][name].append(value)
    for suite, own in figures.items():
        print(f"{title:9}{suite:18}", *(f"{name}={fmean(values):.3f}" for name, values in sorted(own.items())))


def read_table(file: Path, names: Sequence[str]) -> Vector:
    rows = {name: values for name, *values in map(str.split, file.read_text(encoding="utf-8").splitlines())}
    return np.array([rows.get(name, [0, 0, 0]) for name in names], float)


def write_table(file: Path, columns: Sequence[str], names: Sequence[str], table: Vector) -> None:
    rows = [("#", *columns)]
    rows += [(name, *(f"{round(value, 2) + 0:g}" for value in row)) for name, row in zip(names, table, strict=True)]
    file.write_text("".join("\t".join(row) + "\n" for row in rows), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", type=Path, default=[OWN_SUITE])
    parser.add_argument("--home", type=Path, required=True, help="a data directory that no engine is using")
    parser.add_argument("--applications", type=Path, help="the checkouts, as for ranking.py")
    parser.add_argument("--table", type=Path, default=TABLES / "weights.tsv", help="the model's table")
    parser.add_argument("--write", action="store_true", help="put the fitted weights in the table")
    options = parser.parse_args()
    corpora = [corpus for suite in options.suites for corpus in read_suite(suite, options.applications)]
    names, cases = nominate(corpora, options.home)
    table = read_table(options.table, names)
    for fit in fits_of(cases, names, table):
        weights = fit.weights()
        report("current", fit.cases, fit.results(fit.current))
        report("fitted", fit.cases, fit.results(weights))
        report("left out", fit.cases, fit.left_out())
        table[:, fit.columns] = weights.reshape(len(fit.columns), -1).T
    if options.write:
        write_table(options.table, COLUMNS, names, table)


if __name__ == "__main__":
    main()
