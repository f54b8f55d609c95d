"""Compares Cairn's edges with an oracle's rows, as sets.

A row is separated by tabs: path, line of the name, target's path, line of the target's name, target's name.
A site that the oracle could not type has an empty target, and the name as it is written.
A sixth column marks a row that is no reference to find:

    other   The name means a declaration that is no target, such as a local or an anonymous type's member.
    import  The line belongs to an import or export statement.
    same    The declaration on this line counts as the target: a constructor, an overload, a setter.
"""

import random
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from cairn_edges import Edge, Reference


@dataclass(frozen=True)
class Score:
    right: set[Reference]
    wrong: set[Reference]
    missed: set[Reference]
    # Edges that are neither right nor wrong: the oracle has no type there, or confirms one to what is no target.
    untyped: set[Reference]
    other: set[Reference]

    HEADER = f"{'corpus':<14}{'sites':>8}{'edges':>8}{'precision':>11}{'recall':>8}{'untyped':>9}{'other':>7}"

    @property
    def precision(self) -> float:
        return len(self.right) / max(1, len(self.right) + len(self.wrong))

    @property
    def recall(self) -> float:
        return len(self.right) / max(1, len(self.right) + len(self.missed))

    def report(self, name: str, root: Path, listed: int) -> None:
        """Prints a row under HEADER, and a seeded sample of the faults with their source lines."""
        print(
            f"{name:<14}{len(self.right | self.missed):>8}{len(self.right | self.wrong):>8}"
            f"{self.precision:>11.4f}{self.recall:>8.4f}{len(self.untyped):>9}{len(self.other):>7}"
        )
        for label, faults in (("wrong", self.wrong), ("missed", self.missed)):
            for fault in sorted(random.Random(0).sample(sorted(faults), min(listed, len(faults)))):
                lines = (root / fault.path).read_text(encoding="utf-8", errors="replace").split("\n")
                print(f"  {label} {fault}\n      {lines[fault.line - 1].strip()[:160]}")


class OracleRows:
    def __init__(self, text: str) -> None:
        self.references: set[Reference] = set()
        self._others: set[Reference] = set()
        self._untyped: set[tuple[str, int, str]] = set()
        self._imports: set[tuple[str, int]] = set()
        self._same: dict[tuple[str, int, str], tuple[str, int]] = {}
        for number, row in enumerate(text.splitlines(), 1):
            match row.split("\t"):
                case [path, line, "", "", name]:
                    self._untyped.add((path, int(line), name))
                case [path, line, target, at, name]:
                    self.references.add(Reference(path, int(line), target, int(at), name))
                case [path, line, target, at, name, "other"]:
                    self._others.add(Reference(path, int(line), target, int(at), name))
                case [path, line, _, _, _, "import"]:
                    self._imports.add((path, int(line)))
                case [path, line, target, at, name, "same"]:
                    self._same[path, int(line), name] = (target, int(at))
                case _:
                    raise ValueError(f"line {number} is not an oracle's row: {row[:80]!r}")

    def score(self, edges: Iterable[Edge], suffixes: tuple[str, ...]) -> Score:
        """Judges the edges that start in files with these suffixes."""
        found = {self._folded(edge) for edge in edges if edge.path.endswith(suffixes) and _has_written_name(edge)}
        unexpected = {each for each in found - self.references if (each.path, each.line) not in self._imports}
        other = unexpected & self._others
        untyped = {each for each in unexpected - other if (each.path, each.line, each.target_name) in self._untyped}
        return Score(found & self.references, unexpected - other - untyped, self.references - found, untyped, other)

    def _folded(self, edge: Edge) -> Reference:
        path, line, target, at, name = edge.reference()
        return Reference(path, line, *self._same.get((target, at, name), (target, at)), name)


def _has_written_name(edge: Edge) -> bool:
    # A type in Go implements an interface without naming it.
    return edge.type != "IMPORTS" and not (edge.type == "IMPLEMENTS" and edge.path.endswith(".go"))
