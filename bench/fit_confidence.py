"""Fits the model of `confidence` (confidence.tsv) to the ranking as it is now. Its needs are fit_ranking.py's."""

import argparse
import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

import numpy as np
from fit_ranking import TABLES, fits_of, read_table, write_table
from ranking import INTENT_FILES, OWN_SUITE, Query
from signals import FIXED, Case, Corpus, Vector, nominate, read_suite

MEASURES = "CONSTANT", "COSINE", "COVERAGE", "UNKNOWN", "LEAD", "AGREEMENT", "REPORT_COSINE"
# `high` needs this chance that the answer is among the first results. A wrong `high` costs more than a needless `low`.
LEAST_CHANCE = 0.56
ABSENT_COUNTS = 4
FOREIGN_REPORTS = 3
SHRINKAGE = 0.05
STEPS = 20


def with_foreign_reports(corpora: Sequence[Corpus]) -> list[Corpus]:
    """A report on another project has no answer."""
    reports = [(c.project, q.text) for c in corpora for q in c.queries if q.category in (FIXED, "report")]
    chooser = random.Random(1)
    extended = []
    for corpus in corpora:
        foreign = [text for project, text in reports if project != corpus.project]
        count = min(len(foreign), FOREIGN_REPORTS) if len(foreign) < len(reports) else 0
        absent = [Query(text, "absent", ()) for text in chooser.sample(foreign, count)]
        extended.append(replace(corpus, queries=corpus.queries + absent))
    return extended


def outcomes(cases: Sequence[Case], names: Sequence[str], table: Path) -> list[tuple[Case, str]]:
    known = [(case, "absent") for case in cases if not case.query.labels]
    for fit in fits_of(cases, names, read_table(table, names)):
        for case, results in zip(fit.cases, fit.results(fit.current), strict=True):
            if case.query.category == FIXED:
                found = any(x.path == result["path"] for x in case.query.labels for result in results[:INTENT_FILES])
            else:
                found = any(case.figures(results).values())
            known.append((case, "found" if found else "missed"))
    return known


def row(case: Case) -> list[float]:
    return [case.measures.get(name, 0) for name in MEASURES]


def fit(known: Sequence[tuple[Case, str]]) -> Vector:
    """Logistic regression by Newton's method. The constant is lowered so that `high` is a sum above 0."""
    rows = np.array([row(case) for case, _ in known]).reshape(-1, len(MEASURES))
    found = np.array([outcome == "found" for _, outcome in known])
    counted = np.array([ABSENT_COUNTS if outcome == "absent" else 1 for _, outcome in known])
    weights = np.zeros(len(MEASURES))
    for _ in range(STEPS):
        chance = 1 / (1 + np.exp(-rows @ weights))
        curvature = rows.T * (counted * chance * (1 - chance)) @ rows + SHRINKAGE * np.eye(len(weights))
        weights -= np.linalg.solve(curvature, rows.T @ (counted * (chance - found)) + SHRINKAGE * weights)
    weights[0] -= np.log(LEAST_CHANCE / (1 - LEAST_CHANCE))
    return weights


def fit_table(known: Sequence[tuple[Case, str]]) -> Vector:
    undecided = [one for one in known if one[0].proof is None and not one[0].corpus.held_out]
    return np.array([fit([one for one in undecided if one[0].is_report == kind]) for kind in (False, True)]).T


def report(known: Sequence[tuple[Case, str]], table: Vector) -> None:
    shares: dict[str, dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for case, outcome in known:
        is_high = case.proof if case.proof is not None else bool(row(case) @ table[:, int(case.is_report)] > 0)
        title = case.corpus.suite + " held out" * case.corpus.held_out + ", reports" * case.is_report
        shares[title][outcome].append(is_high)
    for title, own in sorted(shares.items()):
        print(f"{title:28}", *(f"{name}_high={fmean(high):.2f} of {len(high)}" for name, high in sorted(own.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("suites", nargs="*", type=Path, default=[OWN_SUITE])
    parser.add_argument("--home", type=Path, required=True, help="a data directory that no engine is using")
    parser.add_argument("--applications", type=Path, help="the checkouts, as for ranking.py")
    parser.add_argument("--write", action="store_true", help="put the fitted weights in the table")
    options = parser.parse_args()
    corpora = [c for s in options.suites for c in with_foreign_reports(list(read_suite(s, options.applications)))]
    names, cases = nominate(corpora, options.home)
    known = outcomes(cases, names, TABLES / "weights.tsv")
    table = fit_table(known)
    report(known, table)
    if options.write:
        write_table(TABLES / "confidence.tsv", ("question", "report"), MEASURES, table)


if __name__ == "__main__":
    main()
