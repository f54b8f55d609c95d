"""Prints the calls and decorators that Pyright resolves into site-packages, in the rows of dependencies.py.

A class's constructor is right too, and so are a function's other overloads and what `name = other.name` renames.

Usage: PYTHON python_dependencies.py PYRIGHT_PACKAGE FOLDER ROOT, where PYTHON is the project's own.
"""

import ast
import json
import os
import sys
from collections.abc import Iterator
from contextlib import closing
from functools import cache
from pathlib import Path

from language_server import LanguageServer, Position, utf16_length

Function = ast.FunctionDef | ast.AsyncFunctionDef
LONGEST_RENAMING = 4


@cache
def parsed(file: Path) -> tuple[ast.Module, list[bytes]]:
    source = file.read_bytes()
    return ast.parse(source), source.splitlines()


def name_of(file: Path, node: ast.expr | None) -> Iterator[tuple[Position, str]]:
    """The last name of a plain or dotted name."""
    if isinstance(node, ast.Name | ast.Attribute) and node.end_lineno:
        name = node.id if isinstance(node, ast.Name) else node.attr
        before = parsed(file)[1][node.end_lineno - 1][: node.end_col_offset].decode()
        yield Position(file, node.end_lineno, utf16_length(before) - utf16_length(name)), name


def callees(file: Path) -> Iterator[tuple[Position, str]]:
    for node in ast.walk(parsed(file)[0]):
        for callee in [node.func] if isinstance(node, ast.Call) else getattr(node, "decorator_list", []):
            yield from name_of(file, callee)


@cache
def targets(server: LanguageServer, at: Position, depth: int = 0) -> list[dict[str, object]]:
    found: list[dict[str, object]] = [{"file": str(at.file), "line": at.line}]
    for holder in ast.walk(parsed(at.file)[0]):
        body = getattr(holder, "body", None)
        for node in body if isinstance(body, list) else []:
            if node.lineno != at.line:
                continue
            same: list[Function | ast.ClassDef] = []
            if isinstance(node, ast.ClassDef):
                same = [node, *(each for each in node.body if isinstance(each, Function) and each.name == "__init__")]
            elif isinstance(node, Function):
                same = [each for each in body or [] if isinstance(each, Function) and each.name == node.name]
            elif isinstance(node, ast.Assign | ast.AnnAssign) and depth < LONGEST_RENAMING:
                with server.opened(at.file):
                    renamed = list(server.definitions(position for position, _ in name_of(at.file, node.value)))
                for other in (each for meanings in renamed for each in meanings if is_installed(each)):
                    found += targets(server, other, depth + 1)
            found += [{"file": str(at.file), "line": each.lineno, "name": each.name} for each in same]
    return found


def is_installed(at: Position) -> bool:
    return "site-packages" in at.file.parts and at.line > 0


def sources(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [
            name for name in folders if name != "node_modules" and not Path(parent, name, "pyvenv.cfg").exists()
        ]
        yield from (Path(parent, name) for name in names if name.endswith(".py"))


def main() -> None:
    pyright, folder, root = (Path(argument).resolve() for argument in sys.argv[1:])
    command = ["node", str(pyright / "langserver.index.js"), "--stdio"]
    settings = {"python": {"pythonPath": sys.executable, "analysis": {"typeCheckingMode": "off"}}}
    with closing(LanguageServer(command, folder, settings)) as server:
        for file in sorted(sources(folder)):
            sites = list(callees(file))
            with server.opened(file):
                meanings = list(server.definitions(position for position, _ in sites))
            for (position, name), found in zip(sites, meanings, strict=True):
                if right := [target for at in found if is_installed(at) for target in targets(server, at)]:
                    path = file.relative_to(root).as_posix()
                    print(json.dumps({"path": path, "line": position.line, "name": name, "targets": right}))


if __name__ == "__main__":
    main()
