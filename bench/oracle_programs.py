"""Runs the programs in oracles/, each of which prints what a compiler makes of a folder."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from packages import fetch

ORACLES = Path(__file__).resolve().parent / "oracles"
QUIET_DOTNET = {
    "DOTNET_CLI_TELEMETRY_OPTOUT": "1",
    "DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE": "1",
    "DOTNET_GENERATE_ASPNET_CERTIFICATE": "false",
    "DOTNET_NOLOGO": "1",
}


def _output(*command: str | Path, **environment: str) -> str:
    return subprocess.check_output(command, env={**os.environ, **environment}, encoding="utf-8")


def _typescript(script: str, *folders: Path) -> str:
    with tempfile.TemporaryDirectory() as modules:
        Path(modules, "typescript").symlink_to(fetch("npm", "typescript", "5.9.3", "package"))
        return _output("node", ORACLES / script, *folders, NODE_PATH=modules)


def java_calls(root: Path, source_path: list[Path]) -> str:
    return _output("java", ORACLES / "JavaCalls.java", root, *source_path)


def java_dependencies(root: Path, folder: Path) -> str:
    """Compiles the whole root, since its modules need each other, and keeps the folder's sites."""
    rows = _output("java", ORACLES / "JavaLibraryCalls.java", root).splitlines(keepends=True)
    return "".join(row for row in rows if (root / json.loads(row)["path"]).is_relative_to(folder))


def typescript_calls(root: Path) -> str:
    return _typescript("typescript_calls.mjs", root)


def typescript_references(root: Path) -> str:
    return _typescript("typescript_references.mjs", root)


def typescript_dependencies(root: Path, folder: Path) -> str:
    return _typescript("typescript_dependencies.mjs", folder, root)


def go_references(root: Path) -> str:
    return _output("go", "-C", ORACLES / "go", "run", ".", root)


def _pyright(script: str, root: Path, *folders: Path) -> str:
    """Uses the root's `.venv` if it has one."""
    python = root / ".venv" / "bin" / "python"
    pyright = fetch("npm", "pyright", "1.1.414", "package")
    return _output(python if python.exists() else sys.executable, ORACLES / script, pyright, *folders)


def python_references(root: Path) -> str:
    return _pyright("python_references.py", root, root)


def python_dependencies(root: Path, folder: Path) -> str:
    return _pyright("python_dependencies.py", root, folder, root)


def rust_references(root: Path) -> str:
    return _output(sys.executable, ORACLES / "rust_references.py", root)


def csharp_references(root: Path) -> str:
    with tempfile.TemporaryDirectory() as built:
        build = ["dotnet", "build", str(ORACLES / "csharp"), "--artifacts-path", built, "--disable-build-servers"]
        subprocess.run(build, env={**os.environ, **QUIET_DOTNET}, check=True, stdout=sys.stderr)
        return _output("dotnet", Path(built, "bin", "References", "debug", "References.dll"), root, **QUIET_DOTNET)
