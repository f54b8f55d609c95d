"""Installs and runs the peers. Each has a scratch home, and its telemetry and update check off."""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from cairn_client import McpProcess
from meter import disk_mb, milliseconds
from packages import CACHE
from workload import QUERIES, WARM_UP, Figures, caller_times, search_times

STARTS = 3
# Its hooks are off too, and its daemon leaves soon after its client.
CODEGRAPH_VARIABLES = {
    "DO_NOT_TRACK": "1",
    "CODEGRAPH_TELEMETRY": "0",
    "CODEGRAPH_NO_UPDATE_CHECK": "1",
    "CODEGRAPH_NO_INSTALL_REFRESH": "1",
    "CODEGRAPH_NO_PROMPT_HOOK": "1",
    "CODEGRAPH_DAEMON_IDLE_TIMEOUT_MS": "3000",
    "CODEGRAPH_MCP_TOOLS": "explore,callers",
}
SEMBLE_SCRIPT = """
import json, sys, time
from semble import SembleIndex

index = SembleIndex.from_path(sys.argv[1])
ready, times = time.time(), []
for query in sys.argv[2:]:
    began = time.perf_counter()
    index.search(query)
    times.append(1000 * (time.perf_counter() - began))
print(json.dumps([ready, times]))
"""


class Unavailable(Exception):
    """A peer cannot run on this machine."""


def run_codegraph(root: Path, figures: Figures) -> None:
    program = _npm_program("codegraph", "@colbymchenry/codegraph@1.6.1")
    env = {**os.environ, **CODEGRAPH_VARIABLES, "HOME": str(root.parent)}
    figures["searchable s"].append(_seconds([program, "init", "--yes"], root, env))
    figures["complete s"].append(figures["searchable s"][-1])
    figures["disk MB"].append(disk_mb(root / ".codegraph"))
    with McpProcess([program, "serve", "--mcp"], env, root) as server:
        figures["search ms"] += search_times(lambda query: server.text("codegraph_explore", query=query))
        figures["callers ms"] += caller_times(lambda symbol: server.text("codegraph_callers", symbol=symbol))
    for _ in range(STARTS):
        # Like Cairn's engine, its daemon is stopped at each start.
        time.sleep(4)
        with McpProcess([program, "serve", "--mcp"], env, root) as server:
            figures["handshake s"].append(server.handshake_seconds)
    time.sleep(4)


def run_optave(root: Path, figures: Figures) -> None:
    """Its graph alone: its search needs a model that it downloads."""
    program = _npm_program("optave", "@optave/codegraph@3.11.2")
    env = {**os.environ, "NO_UPDATE_CHECK": "1", "HOME": str(root.parent)}
    if not any(program.parent.parent.glob("better-sqlite3/build/Release/better_sqlite3.node")):
        # From source and with Node's own headers, or it would download one or the other.
        node = Path(shutil.which("node") or "node").resolve().parent.parent
        build = {**os.environ, "npm_config_build_from_source": "true", "npm_config_nodedir": str(node), "JOBS": "max"}
        _run(["npm", "rebuild", "better-sqlite3"], CACHE / "optave", build)
    figures["searchable s"].append(_seconds([program, "build"], root, env))
    figures["disk MB"].append(disk_mb(root / ".codegraph"))
    with McpProcess([program, "mcp"], env, root) as server:
        figures["handshake s"].append(server.handshake_seconds)
        figures["callers ms"] += caller_times(lambda symbol: server.text("query", name=symbol, depth=1))


def run_semble(root: Path, figures: Figures) -> None:
    """In its own process, with no transport. Its first run, which is not timed, downloads its model."""
    python = CACHE / "semble" / "bin" / "python"
    if not python.with_name("semble").exists():
        _run([sys.executable, "-m", "venv", python.parent.parent], CACHE, os.environ)
        _run([python, "-m", "pip", "install", "semble==0.7.0"], CACHE, os.environ)
    env = {**os.environ, "HOME": str(root.parent), "HF_HOME": str(CACHE / "hub"), "HF_HUB_DISABLE_TELEMETRY": "1"}
    _run([python, "-c", SEMBLE_SCRIPT, Path(__file__).parent], root, env)
    began = time.time()
    ready, times = json.loads(_run([python, "-c", SEMBLE_SCRIPT, root, *WARM_UP * 3, *QUERIES], root, env))
    figures["searchable s"].append(ready - began)
    figures["search ms"] += times[-len(QUERIES) :]


def run_ripgrep(root: Path, figures: Figures) -> None:
    """Every line that holds the symbol's name."""
    figures["callers ms"] += caller_times(lambda symbol: _run(["rg", "-nw", symbol, "."], root, os.environ))


def _npm_program(folder: str, package: str) -> Path:
    program = CACHE / folder / "node_modules" / ".bin" / "codegraph"
    if not program.exists():
        _run(["npm", "install", "--ignore-scripts", "--prefix", CACHE / folder, package], CACHE, os.environ)
    return program


def _seconds(command: Sequence[str | Path], folder: Path, env: Mapping[str, str]) -> float:
    return milliseconds([lambda: _run(command, folder, env)])[0] / 1000


def _run(command: Sequence[str | Path], folder: Path, env: Mapping[str, str]) -> str:
    try:
        return subprocess.run(command, cwd=folder, env=env, check=True, capture_output=True, text=True).stdout
    except FileNotFoundError as error:
        raise Unavailable(f"install {command[0]}") from error
    except subprocess.CalledProcessError as error:
        raise Unavailable(error.stderr.strip()[-400:]) from error
