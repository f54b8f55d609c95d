"""Indexes a folder and reads its `resolved` edges from the catalog."""

import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from cairn_client import Cairn

# The catalog stores a type as its place in LinkType. Resolution 0 is `resolved`.
TYPES = ("CALLS", "USES", "IMPORTS", "EXTENDS", "IMPLEMENTS")
RESOLVED_EDGES = f"""
    SELECT edges.type, source.path, edges.line, target.path, used.name_line, used.symbol
    FROM edges
    JOIN chunks AS used ON used.id = edges.to_id
    JOIN files AS source ON source.id = edges.from_id >> 32
    JOIN files AS target ON target.id = edges.to_id >> 32
    WHERE edges.type < {len(TYPES)} AND edges.resolution = 0
"""
UNREFINED_FILES = "SELECT 1 FROM files WHERE link_state <> 2 LIMIT 1"


class Reference(NamedTuple):
    """One site and its target. Both lines are those of names."""

    path: str
    line: int
    target_path: str
    target_line: int
    target_name: str

    def __str__(self) -> str:
        return f"{self.path}:{self.line} -> {self.target_name} {self.target_path}:{self.target_line}"


class Edge(NamedTuple):
    type: str
    path: str
    line: int
    target_path: str
    target_line: int
    target_symbol: str

    def reference(self) -> Reference:
        name = self.target_symbol.rpartition(".")[2]
        return Reference(self.path, self.line, self.target_path, self.target_line, name)


def _catalog(cairn: Cairn) -> "closing[sqlite3.Connection]":
    (catalog,) = Path(cairn.env["CAIRN_HOME"]).glob("indexes/*/catalog.db")
    return closing(sqlite3.connect(f"{catalog.as_uri()}?mode=ro", uri=True))


@contextmanager
def linked(root: Path) -> Iterator[Cairn]:
    """A server on a new index of the folder, as soon as its edges are final, without waiting for vectors."""
    with tempfile.TemporaryDirectory() as home, Cairn(Path(home), root) as cairn:
        cairn.await_searchable()
        with _catalog(cairn) as database:
            while database.execute(UNREFINED_FILES).fetchall() and cairn.status()["state"] == "indexing":
                time.sleep(0.25)
        yield cairn


def resolved_edges(root: Path) -> list[Edge]:
    with linked(root) as cairn, _catalog(cairn) as database:
        return [Edge(TYPES[number], *rest) for number, *rest in database.execute(RESOLVED_EDGES)]
