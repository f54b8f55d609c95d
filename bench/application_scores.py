"""Compares routes and edges with an application's labels. applications/README.md gives the rules."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Self

from cairn_client import Json

# How far a call's line may be from the labelled one: a chain of calls takes several lines.
NEAR_LINES = 5


@dataclass
class Score:
    right: int = 0
    found: int = 0
    wrong: list[str] = field(default_factory=list)
    missed: list[str] = field(default_factory=list)

    def add(self, other: Self) -> None:
        self.right += other.right
        self.found += other.found
        self.wrong += other.wrong
        self.missed += other.missed

    @property
    def given(self) -> int:
        return self.right + len(self.wrong)

    @property
    def labelled(self) -> int:
        return self.found + len(self.missed)

    @property
    def precision(self) -> float:
        return self.right / self.given if self.given else 1

    @property
    def recall(self) -> float:
        return self.found / self.labelled if self.labelled else 1


def score_routes(labels: Json, routes: list[Json]) -> Score:
    def shape(pattern: str) -> str:
        return _shape(pattern.removeprefix("/{?}") if labels.get("base_path") else pattern)

    def agree(label: Json, route: Json) -> bool:
        return (
            label["method"] == route["method"]
            and _is_handler(label["handler"], route["handler"])
            and shape(route["pattern"]) in map(shape, [label["pattern"], *label.get("also", [])])
        )

    return _score(
        labels["routes"],
        routes,
        agree,
        lambda label: f"{label['method']} {label['pattern']} -> {_labelled(label['handler'])}",
        lambda route: f"{route['method']} {shape(route['pattern'])} -> {_given(route['handler'])}",
    )


def score_edges(labels: list[Json], edges: list[Json]) -> Score:
    def agree(label: Json, edge: Json) -> bool:
        return _is_sender(label["from"], edge) and _is_handler(label["to"], edge["to"])

    def describe(label: Json) -> str:
        note = f" ({label['note']})" if "note" in label else ""
        return f"{label['from']['file']} {label['from']['symbol']} -> {_labelled(label['to'])}{note}"

    return _score(labels, edges, agree, describe, lambda edge: f"{_given(edge['from'])} -> {_given(edge['to'])}")


def _score(
    labels: list[Json],
    answers: list[Json],
    agree: Callable[[Json, Json], bool],
    describe_label: Callable[[Json], str],
    describe_answer: Callable[[Json], str],
) -> Score:
    """Rows with the same description count once."""
    pairs = [(label, answer) for label in labels for answer in answers if agree(label, answer)]
    scored = [(label, answer) for label, answer in pairs if "unscored" not in label]
    found = {describe_label(label) for label, _ in scored}
    return Score(
        right=len({describe_answer(answer) for _, answer in scored}),
        found=len(found),
        wrong=_without(map(describe_answer, answers), {describe_answer(answer) for _, answer in pairs}),
        missed=_without((describe_label(label) for label in labels if "unscored" not in label), found),
    )


def _without(rows: Iterable[str], others: set[str]) -> list[str]:
    return sorted(set(rows) - others)


def _shape(pattern: str) -> str:
    """Without the names of parameters, or a slash at the end."""
    segments = re.sub(r"\{(\*?)[^{}?]+\??}", r"{\1}", pattern).strip("/").split("/")
    return "/" + "/".join({"*": "{}", "**": "{*}"}.get(segment, segment) for segment in segments)


def _holds(place: Json, label: Json) -> bool:
    line = label["line"]
    return place["path"] == label["file"] and (line is None or place["start_line"] <= line <= place["end_line"])


def _has_name(place: Json, label: Json) -> bool:
    return label["symbol"].rpartition(".")[2] in (place.get("symbol") or "").split(".")


def _is_handler(label: Json, place: Json) -> bool:
    nameless = label.get("inline") or not label["symbol"] or label["line"] is None
    return _holds(place, label) and (nameless or _has_name(place, label))


def _is_sender(label: Json, edge: Json) -> bool:
    """A callback may have no name, or another than the labelled one. The call's line then decides."""
    if edge["from"]["path"] != label["file"]:
        return False
    if label["line"] is None or edge["line"] == label["line"]:
        return True
    named = label["symbol"] and _has_name(edge["from"], label)
    return _holds(edge["from"], label) and bool(named or abs(edge["line"] - label["line"]) <= NEAR_LINES)


def _labelled(place: Json) -> str:
    return f"{place['file']}:{place['line'] or 1} {place['symbol']}".rstrip()


def _given(place: Json) -> str:
    return f"{place['path']}:{place['start_line']} {place.get('symbol') or ''}".rstrip()
