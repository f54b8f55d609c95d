"""Prints the references of a Python project as Pyright resolves them, in the rows of reference_scores.py.

A target is a module's variable, a function or class at any depth, or a class's member. An attribute that is assigned
on `self` is a member. A name that one scope binds several times counts at the first.

Usage: PYTHON python_references.py PYRIGHT_PACKAGE ROOT, where PYTHON has the project's dependencies and syntax.
"""

import ast
import os
import re
import sys
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from language_server import LanguageServer, Position, utf16_length

Function = ast.FunctionDef | ast.AsyncFunctionDef
CONSTRUCTORS = ("__init__", "__new__")
# A string may be a forward reference or a TypedDict's key.
TYPE_EXPRESSION = re.compile(r"[\w.]+((\[|, ?| \| )[\w.]+\]*)*")


@dataclass(frozen=True)
class Name:
    position: Position
    text: str


@dataclass(frozen=True)
class Declaration:
    first: Name
    is_target: bool


class Module:
    """What one file's syntax says: the names that it declares, and those to ask Pyright about."""

    def __init__(self, file: Path) -> None:
        self.declarations: dict[Position, Declaration] = {}
        self.definitions: list[Name] = []
        self.sites: list[Name] = []
        self.strings: list[Name] = []
        # The receiver of each attribute that follows a plain name.
        self.receivers: dict[Name, Name] = {}
        self.members: dict[tuple[Declaration, str], Declaration] = {}
        self.aliases: set[str] = set()
        self.import_lines: list[int] = []
        self._file = file
        self._lines = file.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines()
        self._bound: dict[tuple[ast.AST, str], Declaration] = {}
        self._classes: dict[ast.ClassDef, Declaration] = {}
        tree = ast.parse(file.read_bytes(), file)
        self._visit(tree, [tree])

    def _name(self, line: int, byte: int, text: str) -> Name:
        before = self._lines[line - 1][:byte].decode(errors="replace")
        return Name(Position(self._file, line, utf16_length(before)), text)

    def _words(self, node: ast.expr | ast.stmt) -> list[Name]:
        """Those on the node's first line."""
        line = self._lines[node.lineno - 1]
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        words = re.compile(rb"\w+").finditer(line[:end], node.col_offset)
        return [self._name(node.lineno, word.start(), word[0].decode()) for word in words]

    def _declare(self, name: Name, scope: ast.AST, is_target: bool) -> None:
        self.declarations[name.position] = self._bound.setdefault((scope, name.text), Declaration(name, is_target))
        if isinstance(scope, ast.ClassDef):
            self.members[self._classes[scope], name.text] = self.declarations[name.position]

    def _define(self, node: Function | ast.ClassDef, scope: ast.AST) -> None:
        keywords = re.compile(rb"(async\s+)?(def|class)\s+").match(self._lines[node.lineno - 1], node.col_offset)
        name = self._name(node.lineno, keywords.end() if keywords else node.col_offset, node.name)
        self.definitions.append(name)
        self._declare(name, scope, True)
        if isinstance(scope, ast.ClassDef) and node.name in CONSTRUCTORS:
            self.declarations[name.position] = self._classes[scope]
        elif isinstance(node, ast.ClassDef):
            self._classes[node] = self.declarations[name.position]

    def _visit(self, node: ast.AST, scopes: list[ast.AST]) -> None:
        scope = scopes[-1]
        match node:
            case ast.Import() | ast.ImportFrom() | ast.Assign(targets=[ast.Name("__all__")]):
                self.import_lines += range(node.lineno, (node.end_lineno or node.lineno) + 1)
                self.aliases |= {each.asname for each in ast.walk(node) if isinstance(each, ast.alias) and each.asname}
                return
            case ast.FunctionDef() | ast.AsyncFunctionDef() | ast.ClassDef():
                self._define(node, scope)
            case ast.Name(text, context):
                self.sites.append(name := self._name(node.lineno, node.col_offset, text))
                if isinstance(context, ast.Store):
                    self._declare(name, scope, isinstance(scope, ast.Module | ast.ClassDef))
            case ast.Attribute(receiver, text, context):
                assert node.end_lineno and node.end_col_offset
                self.sites.append(name := self._name(node.end_lineno, node.end_col_offset - len(text.encode()), text))
                if isinstance(receiver, ast.Name):
                    self.receivers[name] = self._name(receiver.lineno, receiver.col_offset, receiver.id)
                if isinstance(context, ast.Store) and (owner := _class_of_self(receiver, scopes)):
                    self._declare(name, owner, True)
            case ast.Global() | ast.Nonlocal():
                self.sites += self._words(node)[1:]
            case ast.keyword(str(text)):
                self.sites.append(self._name(node.lineno, node.col_offset, text))
            case ast.Constant(str(text)) if TYPE_EXPRESSION.fullmatch(text):
                self.strings += self._words(node)
        opens_scope = isinstance(node, Function | ast.ClassDef | ast.Lambda) or hasattr(node, "generators")
        for child in ast.iter_child_nodes(node):
            self._visit(child, [*scopes, node] if opens_scope else scopes)


def _class_of_self(receiver: ast.expr, scopes: list[ast.AST]) -> ast.ClassDef | None:
    """The class of the method whose first parameter `receiver` is."""
    for owner, method in zip(scopes[-2::-1], scopes[::-1], strict=False):
        if isinstance(owner, ast.ClassDef) and isinstance(method, Function) and isinstance(receiver, ast.Name):
            first = [*method.args.posonlyargs, *method.args.args][:1]
            if first and first[0].arg == receiver.id:
                return owner
    return None


def sources(root: Path) -> Iterator[Path]:
    for folder, folders, files in os.walk(root):
        folders[:] = sorted(name for name in folders if not Path(folder, name, "pyvenv.cfg").exists())
        yield from (Path(folder, name) for name in sorted(files) if name.endswith(".py"))


def rows(server: LanguageServer, root: Path) -> Iterator[tuple[object, ...]]:
    def place(name: Name) -> tuple[str, int]:
        return name.position.file.relative_to(root).as_posix(), name.position.line

    modules = {file: Module(file) for file in sources(root)}
    declarations = {at: each for module in modules.values() for at, each in module.declarations.items()}
    members = {key: each for module in modules.values() for key, each in module.members.items()}
    # Any other name cannot mean a target, and asking takes time.
    names = {each.first.text for each in declarations.values() if each.is_target}
    names = names.union(CONSTRUCTORS, *(module.aliases for module in modules.values()))
    for file, module in modules.items():
        for line in module.import_lines:
            yield file.relative_to(root).as_posix(), line, "", "", "", "import"
        for name in [*module.definitions, *module.sites]:
            if (known := declarations.get(name.position)) and known.first != name:
                yield *place(name), *place(known.first), known.first.text, "same"
        asked = [name for name in [*module.sites, *module.strings] if name.text in names]
        strings = set(module.strings)
        with server.opened(file):
            found = dict(zip(asked, server.definitions(name.position for name in asked), strict=True))
        meanings = {name: [declarations[at] for at in found[name] if at in declarations] for name in asked}
        # Pyright prefers a base's annotated member to the one that the class binds, which is what `Class.member` gets.
        for name, receiver in module.receivers.items():
            if own := [members[each, name.text] for each in meanings.get(receiver, []) if (each, name.text) in members]:
                meanings[name] = meanings.get(name) or own
        for name in asked:
            if not found[name] and name not in strings:
                yield *place(name), "", "", name.text
            for meant in dict.fromkeys(meanings[name]):
                if meant.first != name:
                    yield *place(name), *place(meant.first), meant.first.text, *([] if meant.is_target else ["other"])


def main() -> None:
    pyright, root = (Path(argument).resolve() for argument in sys.argv[1:])
    command = ["node", str(pyright / "langserver.index.js"), "--stdio"]
    settings = {"python": {"pythonPath": sys.executable, "analysis": {"typeCheckingMode": "off"}}}
    with closing(LanguageServer(command, root, settings)) as server:
        for row in rows(server, root):
            print(*row, sep="\t")


if __name__ == "__main__":
    main()
