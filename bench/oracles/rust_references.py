"""Prints the references of a Cargo workspace as rust-analyzer resolves them, in the rows of reference_scores.py.

A target is an item other than a module, at any depth, or a field or variant. Build scripts and procedural macros are
off, so nothing of the project or its dependencies runs, and what they would generate is untyped.

Usage: python3 rust_references.py ROOT, with rust-analyzer on the PATH and the standard library's source installed.
"""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from language_server import LanguageServer, Position, Token, utf16_length

SETTINGS = {
    "cargo": {"buildScripts": {"enable": False}, "features": "all"},
    "procMacro": {"enable": False},
    "checkOnSave": False,
    "cachePriming": {"enable": False},
}
TYPES = {"struct", "enum", "union", "interface", "typeAlias"}
TARGETS = TYPES | {"function", "method", "const", "static", "macro", "property", "enumMember"}
IMPORT = re.compile(r"^[ \t]*(pub(\([^)]*\))? )?use [^;]*;", re.MULTILINE)
ALIAS = re.compile(r"\bas (\w+)")


def names_in(server: LanguageServer, file: Path) -> Iterator[tuple[Token, str]]:
    """Each word outside comments and strings. Code that is configured out has no tokens, so it gets blank ones."""
    tokens: dict[int, list[Token]] = defaultdict(list)
    for token in server.tokens(file):
        tokens[token.position.line].append(token)
    for number, line in enumerate(file.read_text(encoding="utf-8").split("\n"), 1):
        for word in re.finditer(r"(?:r#)?(\w+)", line):
            column = utf16_length(line[: word.start()])
            covering = [each for each in tokens[number] if 0 <= column - each.position.column < each.length]
            token = covering[-1] if covering else Token(Position(file, number, column), len(word[0]), "", set())
            if token.kind not in ("comment", "string") and not {"documentation", "injected"} & token.modifiers:
                yield token, word[1]


def rows(server: LanguageServer, root: Path) -> Iterator[tuple[object, ...]]:
    def place(token: Token) -> tuple[str, int]:
        return token.position.file.relative_to(root).as_posix(), token.position.line

    files = sorted(file for file in root.rglob("*.rs") if file.relative_to(root).parts[0] != "target")
    imports, aliases = set(), set()
    for file in files:
        source = file.read_text(encoding="utf-8")
        for statement in IMPORT.finditer(source):
            first = source.count("\n", 0, statement.start()) + 1
            path = file.relative_to(root).as_posix()
            imports |= {(path, line) for line in range(first, first + statement[0].count("\n") + 1)}
            aliases |= set(ALIAS.findall(statement[0]))
    yield from ((*line, "", "", "", "import") for line in sorted(imports))

    names = [(token, text) for file in files for token, text in names_in(server, file) if place(token) not in imports]
    declared = {token.position: (token, text) for token, text in names if "declaration" in token.modifiers}
    targets = {at for at, (token, _) in declared.items() if token.kind in TARGETS}
    # Any other name cannot mean an item, and asking takes time.
    wanted = {text for token, text in declared.values() if token.kind in {*TARGETS, "namespace"}} | aliases | {"Self"}
    asked = [(token, text) for token, text in names if text in wanted]
    for (token, text), found in zip(asked, server.definitions(token.position for token, _ in asked), strict=True):
        if not found:
            yield *place(token), "", "", text
        for at in found:
            if at in declared and at != token.position:
                target, name = declared[at]
                # A pattern's `Point { x }` declares a local and uses a field, but an impl's method uses nothing.
                is_use = "declaration" not in token.modifiers or target.kind == "property"
                # `Self` leads to a type, and `into` to a `from`, without naming it.
                is_named = text == name or text in aliases
                yield *place(token), *place(target), name, *([] if at in targets and is_use and is_named else ["other"])


def main() -> None:
    root = Path(sys.argv[1]).resolve()
    with closing(LanguageServer(["rust-analyzer"], root, {"rust-analyzer": SETTINGS})) as server:
        while not (status := server.await_notification("experimental/serverStatus"))["quiescent"]:
            pass
        if status["health"] != "ok":
            print(status["message"], file=sys.stderr)
        for row in rows(server, root):
            print(*row, sep="\t")


if __name__ == "__main__":
    main()
