"""Times `cairn search` with a warm engine, and the handshake with none, for builds and JDKs by turns. On gson."""

import argparse
import os
import statistics
import subprocess
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from cairn_client import LAUNCHER, McpProcess
from meter import await_class_archives, milliseconds
from packages import fetch
from serving import QUERIES
from workload import Figures

STARTS = 5


@dataclass
class Build:
    """A launcher on one JDK, with a data directory of its own."""

    name: str
    launcher: Path
    env: dict[str, str]
    figures: Figures = field(default_factory=lambda: defaultdict(list))

    def run(self, *arguments: str | Path) -> None:
        subprocess.run([self.launcher, *arguments], env=self.env, check=True, stdout=subprocess.DEVNULL)


def measure_searches(builds: list[Build], root: Path) -> None:
    for build in builds:
        build.run("index", root)
        build.run("search", "--root", root, "warm up")
    for query in QUERIES * 2:
        for build in builds:
            build.figures["search ms"] += milliseconds([partial(build.run, "search", "--root", root, query)])
    for build in builds:
        build.run("stop")


def measure_starts(builds: list[Build], root: Path) -> None:
    for query in QUERIES[:STARTS]:
        for build in builds:
            with McpProcess([build.launcher, "serve", "--root", root], build.env) as server:
                handshake = 1000 * server.handshake_seconds
                [answer] = milliseconds([partial(server.text, "search_code_intent", query=query)])
            build.run("stop")
            build.figures["handshake ms"].append(handshake)
            build.figures["first answer ms"].append(handshake + answer)


def report(builds: list[Build]) -> None:
    print("Medians, and their ratios to the first build's")
    for build in builds:
        print(build.name)
        for name, values in build.figures.items():
            median = statistics.median(values)
            print(f"  {name:16}{median:7.0f}{median / statistics.median(builds[0].figures[name]):7.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="another build's bin/cairn, to compare with")
    parser.add_argument("--jdk", action="append", default=[], help="also run this build on the JDK in this folder")
    arguments = parser.parse_args()
    gson = fetch("maven", "com.google.code.gson:gson", "2.11.0")
    choices: list[tuple[str, Path, dict[str, str]]] = [("this build", LAUNCHER, {})]
    choices += [(f"this build on {jdk}", LAUNCHER, {"JAVA_HOME": jdk}) for jdk in arguments.jdk]
    if arguments.other:
        choices.insert(0, (str(arguments.other), arguments.other.resolve(), {}))
    with ExitStack() as stack:
        builds = []
        for name, launcher, variables in choices:
            home = stack.enter_context(tempfile.TemporaryDirectory())
            build = Build(name, launcher, {**os.environ, "CAIRN_HOME": home, **variables})
            await_class_archives(launcher, build.env)
            stack.callback(build.run, "stop")
            builds.append(build)
        measure_searches(builds, gson)
        measure_starts(builds, gson)
    report(builds)


if __name__ == "__main__":
    main()
