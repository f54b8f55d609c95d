"""Has each application in oracles/routes/ print its framework's route table. None listens on a port."""

import hashlib
import json
import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from packages import CACHE, MAVEN

APPLICATIONS = Path(__file__).resolve().parent / "oracles" / "routes"
Rewrites = tuple[tuple[str, str], ...]


class Route(NamedTuple):
    """The handler is "" if it has no name."""

    method: str
    pattern: str
    handler: str


class Framework(NamedTuple):
    print_table: Callable[[Path], str]
    # From the framework's syntax for parameters to `{name}` and `{*name}`.
    rewrites: Rewrites


def _run(*command: str | Path, cwd: Path | None = None, **environment: str) -> str:
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1", **environment}
    return subprocess.check_output(command, cwd=cwd, env=env, encoding="utf-8")


def _installed(manifest: Path, install: Callable[[Path], object]) -> Path:
    """The folder with a manifest's dependencies, which are installed once for each text of it."""
    folder = CACHE / f"routes_{manifest.parent.name}_{hashlib.sha256(manifest.read_bytes()).hexdigest()[:12]}"
    if not (folder / "installed").exists():
        folder.mkdir(parents=True, exist_ok=True)
        install(folder)
        (folder / "installed").touch()
    return folder


def _python(root: Path) -> str:
    manifest = root / "requirements.txt"
    pip = (
        sys.executable,
        "-m",
        "pip",
        "install",
        "-q",
        "--upgrade",
        "--no-warn-conflicts",
        "-r",
        str(manifest),
        "--target",
    )
    packages = _installed(manifest, lambda folder: _run(*pip, folder))
    return _run(sys.executable, root / "table.py", PYTHONPATH=str(packages))


def _node(root: Path) -> str:
    manifest = root / "package.json"
    wanted = [f"{name}@{version}" for name, version in json.loads(manifest.read_text("utf-8"))["dependencies"].items()]
    npm = ("npm", "install", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel", "error", *wanted, "--prefix")
    packages = _installed(manifest, lambda folder: _run(*npm, folder))
    return _run("node", root / "table.js", NODE_PATH=str(packages / "node_modules"))


def _go(root: Path) -> str:
    caches = {"GOCACHE": str(CACHE / "routes_go" / "build"), "GOMODCACHE": str(CACHE / "routes_go" / "modules")}
    return _run("go", "run", "-modcacherw", "-tags=nomsgpack", "./table", cwd=root, CGO_ENABLED="0", **caches)


def _java(root: Path) -> str:
    manifest = root / "pom.xml"
    maven = (
        MAVEN,
        "-q",
        "-B",
        "-f",
        manifest,
        "org.apache.maven.plugins:maven-dependency-plugin:3.11.0:copy-dependencies",
    )
    jars = _installed(manifest, lambda folder: _run(*maven, f"-DoutputDirectory={folder}")) / "*"
    with tempfile.TemporaryDirectory() as classes:
        _run("javac", "-proc:none", "-cp", jars, "-d", classes, *root.rglob("*.java"))
        return _run("java", "-cp", f"{classes}:{root / 'src/main/resources'}:{jars}", "com.example.hotel.Table")


COLONS = ((r":(\w+)", r"{\1}"), (r"\*(\w+)", r"{*\1}"))
FRAMEWORKS = {
    "spring": Framework(_java, ((r"\{(\w+):(?:[^{}]|\{[^{}]*})*}", r"{\1}"), (r"/\*\*$", "/{*}"))),
    "fastapi": Framework(_python, ((r"\{(\w+):path}", r"{*\1}"), (r"\{(\w+):\w+}", r"{\1}"))),
    "django": Framework(
        _python,
        (
            (r"\(\?P<(\w+)>[^()]*\)", r"{\1}"),
            (r"<path:(\w+)>", r"{*\1}"),
            (r"<(?:\w+:)?(\w+)>", r"{\1}"),
            (r"\\\.", "."),
        ),
    ),
    "express": Framework(_node, COLONS),
    "gin": Framework(_go, COLONS),
}
# gin lists a route for any method as one for each of these.
ALL_METHODS = {"GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "CONNECT", "OPTIONS", "TRACE"}


def route_table(name: str) -> list[Route]:
    framework = FRAMEWORKS[name]
    methods: dict[tuple[str, str], set[str]] = {}
    for line in framework.print_table(APPLICATIONS / name).splitlines():
        method, pattern, handler = line.split("\t")
        for syntax, ours in framework.rewrites:
            pattern = re.sub(syntax, ours, pattern)
        methods.setdefault(("/" + pattern.removeprefix("/"), handler), set()).add(method)
    return [
        Route(method, pattern, handler)
        for (pattern, handler), listed in sorted(methods.items())
        for method in (["*"] if listed >= ALL_METHODS else sorted(listed))
    ]
