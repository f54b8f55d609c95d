"""Fetches the benchmarks' corpora from their registries, once, and unpacks them outside the project."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

CACHE = Path(os.environ.get("CAIRN_CORPORA") or Path.home() / ".cache" / "cairn-corpora")
MAVEN = Path(__file__).resolve().parent.parent / "mvnw"


def fetch(registry: str, package: str, version: str | None = None, root: str = ".", python: str = "") -> Path:
    """The folder that matches the glob `root` in a maven, npm, pypi or debian package; Debian's has no version.

    `python` asks for the Linux wheel of an older Python.
    """
    parts = [package, version or "debian"] + ([] if root == "." else [root])
    folder = CACHE / re.sub(r"[/:*]", "-", "_".join(parts))
    if not folder.is_dir():
        CACHE.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE) as name:
            unpacked = _unpack(registry, package, version, python, Path(name))
            (unpacked if root == "." else min(unpacked.glob(root))).rename(folder)
    return folder


def _unpack(registry: str, package: str, version: str | None, python: str, scratch: Path) -> Path:
    command: list[str | Path]
    match registry:
        case "maven":
            artifact = f"-Dartifact={package}:{version}:jar:sources"
            command = [MAVEN, "-q", "-B", "-N", "-f", MAVEN.with_name("pom.xml"), "dependency:copy", artifact]
            command += [f"-DoutputDirectory={scratch}"]
        case "npm":
            command = ["npm", "pack", "--silent", f"{package}@{version}"]
        case "pypi":
            command = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
            command.append(f"{package}=={version}")
            if python:
                command.append(f"--python-version={python}")
                command += [f"--platform=manylinux{tag}_x86_64" for tag in ("1", "2010", "2014")]
        case "debian":
            command = ["apt-get", "-qq", "-o", "APT::Sandbox::User=root", "download", package]
        case _:
            raise ValueError(f"unknown registry {registry}: use maven, npm, pypi or debian")
    subprocess.run(command, cwd=scratch, check=True, stdout=sys.stderr)
    (archive,) = scratch.iterdir()
    unpacked = scratch / "unpacked"
    if registry == "debian":
        subprocess.run(["dpkg", "-x", archive, unpacked], check=True)
    else:
        shutil.unpack_archive(archive, unpacked, "gztar" if registry == "npm" else "zip")
    return unpacked


if __name__ == "__main__":
    print(fetch(*sys.argv[1:]))
