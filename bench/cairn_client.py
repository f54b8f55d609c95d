"""Drives `bin/cairn serve` over stdio, as an MCP client would."""

import itertools
import json
import os
import subprocess
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

# CAIRN_BENCH_LAUNCHER names the bin/cairn of another build, to measure that one with this checkout's benchmarks.
LAUNCHER = Path(os.environ.get("CAIRN_BENCH_LAUNCHER") or Path(__file__).parent.parent / "bin" / "cairn").resolve()
PAGE = 200
Json = dict[str, Any]


class ToolFailure(Exception):
    """A tool answered with `isError`."""


class McpProcess:
    """Any MCP server on stdio, one request at a time."""

    def __init__(self, command: Sequence[str | Path], env: Mapping[str, str], cwd: Path | None = None) -> None:
        began = time.monotonic()
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(
            command, stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL, env=env, cwd=cwd, encoding="utf-8"
        )
        self._ids = itertools.count(1)
        client = {"name": "cairn-bench", "version": "1"}
        hello = self.request("initialize", {"protocolVersion": "2025-11-25", "capabilities": {}, "clientInfo": client})
        self.instructions: str = hello.get("instructions", "")
        self.handshake_seconds = time.monotonic() - began
        self._write({"method": "notifications/initialized"})

    def request(self, method: str, params: Json) -> Json:
        number = next(self._ids)
        self._write({"id": number, "method": method, "params": params})
        assert self.process.stdout
        for line in self.process.stdout:
            message = json.loads(line)
            if message.get("id") == number and "method" not in message:
                if "error" in message:
                    raise RuntimeError(f"{method} failed: {message['error']}")
                return dict(message["result"])
        raise EOFError(f"the server ended during {method}")

    def text(self, tool: str, **arguments: object) -> str:
        """A tool's reply as an agent sees it."""
        result = self.request("tools/call", {"name": tool, "arguments": arguments})
        reply = "".join(part.get("text", "") for part in result["content"])
        if result.get("isError"):
            raise ToolFailure(reply)
        return reply

    def close(self) -> None:
        assert self.process.stdin
        self.process.stdin.close()
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _write(self, message: Json) -> None:
        assert self.process.stdin
        print(json.dumps({"jsonrpc": "2.0", **message}), file=self.process.stdin, flush=True)


class Cairn(McpProcess):
    """A front on one folder, with `home` as its data directory. Closing it stops the engine too."""

    def __init__(
        self, home: Path, root: Path, env: Mapping[str, str] | None = None, allow: Sequence[Path] = ()
    ) -> None:
        self.env = {**os.environ, "CAIRN_HOME": str(home), **(env or {})}
        super().__init__([LAUNCHER, "serve", "--root", root, *(f"--allow={folder}" for folder in allow)], self.env)

    def call(self, tool: str, **arguments: object) -> Json:
        """A tool's whole reply as JSON."""
        return dict(json.loads(self.text(tool, **{"format": "json", "max_chars": 200_000, **arguments})))

    def expand(self, field: str, **arguments: object) -> list[Json]:
        """One list of `expand_graph`'s reply, from all of its pages."""
        rows: list[Json] = []
        while True:
            reply = self.call("expand_graph", limit=PAGE, offset=len(rows), **arguments)
            rows += reply.get(field, [])
            if not reply.get(field) or len(rows) >= reply["total"]:
                return rows

    def status(self) -> Json:
        return dict(self.call("index_status")["folders"][0])

    def await_searchable(self) -> Json:
        while not (folder := self._healthy_status())["searchable"]:
            time.sleep(0.1)
        return folder

    def await_done(self) -> Json:
        while (folder := self._healthy_status())["state"] == "indexing":
            time.sleep(0.25)
        return folder

    def stop_after_ngrams(self) -> None:
        """For a measure that needs no vectors, whose making would take the cores."""
        while any(stage["name"] == "ngrams" and stage["running"] for stage in self.status()["stages"]):
            time.sleep(0.25)
        if (folder := self.status())["state"] == "indexing":
            self.text("index_folder", path=folder["root"], cancel=True)

    def close(self) -> None:
        super().close()
        subprocess.run([LAUNCHER, "stop"], env=self.env, check=True, capture_output=True)

    def _healthy_status(self) -> Json:
        folder = self.status()
        if folder["state"] in ("failed", "missing"):
            raise RuntimeError(f"{folder['root']} is {folder['state']}: {folder['problems']}")
        return folder
