"""The ranking as a function of its weights, over many queries at once, and its fit."""

import math
from collections.abc import Sequence

import numpy as np
from cairn_client import Json
from numpy.typing import NDArray
from ranking import HIT_FIGURES, NDCG_DEPTH
from signals import FIXED, Case, Vector

# A file's score is a soft maximum of its passages', as in Group.java.
SHARPNESS = 5.0
# How decisively a higher score wins in the loss.
TEMPERATURE = 4.0
# The loss is this power of the chance that a label comes first, so that hopeless labels do not pull at the rest.
POWER = 0.5
# How much the right passage counts beside the right file.
PASSAGE_SHARE = 1.0
STEPS = 80
STEP_SIZE = 0.06


class Model:
    """`rows` has one matrix for each case: a row for each passage, and a column for each weight."""

    def __init__(self, cases: Sequence[Case], rows: Sequence[NDArray[np.float32]]):
        self.cases = cases
        self.rows = np.concatenate(rows)
        self.passages = [passage for case in cases for passage in case.passages]
        keys = [(number, passage["path"]) for number, case in enumerate(cases) for passage in case.passages]
        numbers = {key: number for number, key in enumerate(dict.fromkeys(keys))}
        self.file = np.array([numbers[key] for key in keys])
        self.case = np.array([number for number, _ in numbers])
        self.file_starts = np.searchsorted(self.file, np.arange(len(numbers) + 1))
        self.case_starts = np.searchsorted(self.case, np.arange(len(cases) + 1))
        self.wanted = np.array([self._share(cases[number], path) for number, path in numbers])
        self.meets = np.array([self._meets(case, passage) for case in cases for passage in case.passages], float)

    def fit(self, counted: Vector, start: Vector, bounds: tuple[Vector, Vector], shrinkage: Vector) -> Vector:
        """Adam, kept within bounds. `counted` weighs each case; `shrinkage` is a quadratic penalty's matrix."""
        weights, mean, square = start.copy(), np.zeros_like(start), np.zeros_like(start)
        for step in range(1, STEPS + 1):
            slope = self._slope(weights, counted) + 2 * shrinkage @ weights
            mean, square = 0.7 * mean + 0.3 * slope, 0.95 * square + 0.05 * slope**2
            size = STEP_SIZE * (1 - step / (STEPS + 1))
            weights = np.clip(weights - size * mean / (np.sqrt(square / (1 - 0.95**step)) + 1e-4), *bounds)
        return weights

    def results(self, weights: Vector, numbers: Sequence[int]) -> list[list[Json]]:
        """For some cases, the best files' best passages, each with the others as `also`."""
        scores = self._scores(weights)
        files = self._soften(scores, SHARPNESS)[0]
        lists = []
        for number in numbers:
            first, last = self.case_starts[number : number + 2]
            results = []
            for file in first + np.argsort(-files[first:last])[:NDCG_DEPTH]:
                start, end = self.file_starts[file : file + 2]
                best, *others = (self.passages[start + i] for i in np.argsort(-scores[start:end]))
                results.append({**best, "also": others})
            lists.append(results)
        return lists

    def _scores(self, weights: Vector) -> Vector:
        return np.asarray(self.rows @ weights.astype(np.float32), np.float64)

    def _soften(self, scores: Vector, sharpness: float) -> tuple[Vector, Vector]:
        """Each file's soft maximum, and each passage's share in it."""
        best = np.maximum.reduceat(scores, self.file_starts[:-1])
        powers = np.exp(sharpness * (scores - best[self.file]))
        sums = np.bincount(self.file, powers)
        return best + np.log(sums) / sharpness, powers / sums[self.file]

    def _slope(self, weights: Vector, counted: Vector) -> Vector:
        scores = self._scores(weights)
        files, in_file = self._soften(scores, SHARPNESS)
        powers = np.exp(TEMPERATURE * (files - np.maximum.reduceat(files, self.case_starts[:-1])[self.case]))
        chance = powers / np.bincount(self.case, powers)[self.case] + 1e-12
        wanted = self.wanted * counted[self.case]
        pull = wanted * chance**POWER
        slope = (np.bincount(self.case, pull)[self.case] * chance - pull)[self.file] * in_file
        among = self._soften(scores, TEMPERATURE)[1]
        met = np.bincount(self.file, among * self.meets)
        pull = PASSAGE_SHARE * wanted * (met > 0) * np.maximum(met, 1e-12) ** (POWER - 1)
        slope -= pull[self.file] * among * (self.meets - met[self.file])
        return np.asarray(TEMPERATURE * (slope.astype(np.float32) @ self.rows) / counted.sum(), np.float64)

    @staticmethod
    def _share(case: Case, path: str) -> float:
        paths = {label.path for label in case.query.labels}
        # Any one label answers a description of a function.
        return (path in paths) / (math.sqrt(len(paths)) if case.query.category in HIT_FIGURES else len(paths))

    @staticmethod
    def _meets(case: Case, passage: Json) -> bool:
        labels = [label for label in case.query.labels if label.lines or case.query.category != FIXED]
        return any(label.is_met_by(passage["path"], passage) for label in labels)
