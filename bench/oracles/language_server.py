"""A client of the Language Server Protocol, on stdio."""

import itertools
import json
import subprocess
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlparse

Json = dict[str, Any]
# Requests sent before their replies are read: few enough to fit a pipe's buffer.
BATCH = 50


class Position(NamedTuple):
    """Lines count from 1, and columns from 0 in UTF-16 units."""

    file: Path
    line: int
    column: int


class Token(NamedTuple):
    position: Position
    length: int
    kind: str
    modifiers: set[str]


class LanguageServer:
    def __init__(self, command: Sequence[str], root: Path, settings: Json) -> None:
        """`settings` has a value for each section of configuration that the server may ask for."""
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, cwd=root)
        self._settings = settings
        self._ids = itertools.count()
        start = {
            "processId": None,
            "workspaceFolders": [{"uri": root.as_uri(), "name": root.name}],
            "capabilities": {"workspace": {"configuration": True}, "experimental": {"serverStatusNotification": True}},
            "initializationOptions": settings.get(Path(command[0]).name),
        }
        self._capabilities: Json = self._ask("initialize", [start])[0]["capabilities"]
        self._send(method="initialized", params={})
        self._send(method="workspace/didChangeConfiguration", params={"settings": settings})

    def await_notification(self, method: str) -> Json:
        while (message := self._receive()).get("method") != method:
            pass
        return dict(message["params"])

    @contextmanager
    def opened(self, file: Path) -> Iterator[None]:
        document = {"uri": file.as_uri()}
        content = {"languageId": "", "version": 1, "text": file.read_text(encoding="utf-8-sig", errors="replace")}
        self._send(method="textDocument/didOpen", params={"textDocument": document | content})
        yield
        self._send(method="textDocument/didClose", params={"textDocument": document})

    def tokens(self, file: Path) -> Iterator[Token]:
        legend = self._capabilities["semanticTokensProvider"]["legend"]
        (result,) = self._ask("textDocument/semanticTokens/full", [{"textDocument": {"uri": file.as_uri()}}])
        line, column = 1, 0
        for start in range(0, len(result["data"]), 5):
            down, right, length, kind, bits = result["data"][start : start + 5]
            line, column = line + down, right if down else column + right
            modifiers = {name for bit, name in enumerate(legend["tokenModifiers"]) if bits >> bit & 1}
            yield Token(Position(file, line, column), length, legend["tokenTypes"][kind], modifiers)

    def definitions(self, positions: Iterable[Position]) -> Iterator[list[Position]]:
        """For each position, where the name there is declared."""
        questions = (
            {"textDocument": {"uri": file.as_uri()}, "position": {"line": line - 1, "character": column}}
            for file, line, column in positions
        )
        while batch := list(itertools.islice(questions, BATCH)):
            for locations in self._ask("textDocument/definition", batch):
                yield [_start(location) for location in locations or []]

    def close(self) -> None:
        self._process.kill()
        self._process.wait()

    def _ask(self, method: str, questions: list[Json]) -> list[Any]:
        ids = [next(self._ids) for _ in questions]
        for number, question in zip(ids, questions, strict=True):
            self._send(id=number, method=method, params=question)
        results: dict[int, Any] = {}
        while len(results) < len(ids):
            match self._receive():
                case {"id": number, "result": result}:
                    results[number] = result
                case {"error": error}:
                    raise RuntimeError(f"{method} failed: {error}")
        return [results[number] for number in ids]

    def _send(self, **message: object) -> None:
        assert self._process.stdin
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self._process.stdin.flush()

    def _receive(self) -> Json:
        """The next reply or notification. Requests on the way are answered."""
        while "id" in (message := self._read()) and "method" in message:
            items = message["params"]["items"] if message["method"] == "workspace/configuration" else None
            self._send(id=message["id"], result=items and [self._settings.get(item["section"]) for item in items])
        return message

    def _read(self) -> Json:
        assert self._process.stdout
        headers = dict(line.lower().split(b":", 1) for line in itertools.takewhile(bytes.strip, self._process.stdout))
        if not headers:
            raise EOFError("the language server ended")
        return dict(json.loads(self._process.stdout.read(int(headers[b"content-length"]))))


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def _start(location: Json) -> Position:
    start, end = location["range"]["start"], location["range"]["end"]
    # An empty range is a whole module, which must not pass for a name at its start.
    line = 0 if start == end else start["line"] + 1
    return Position(Path(unquote(urlparse(location["uri"]).path)), line, start["character"])
