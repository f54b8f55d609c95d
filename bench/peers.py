"""Runs Cairn and its peers in turn on guava's sources, and prints medians and ratios. Needs npm."""

import argparse
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from cairn_client import Cairn
from meter import PeakMemory, await_class_archives, cpu_seconds, disk_mb, percentile_95
from packages import fetch
from peer_programs import STARTS, Unavailable, run_codegraph, run_optave, run_ripgrep, run_semble
from workload import QUERIES, Figures, caller_times, search_times

REFERENCES = {"Optave": run_optave, "semble": run_semble, "ripgrep": run_ripgrep}
IDLE_SECONDS = 10


def run_cairn(root: Path, home: Path, figures: Figures) -> None:
    began = time.monotonic()
    with Cairn(home, root) as cairn, PeakMemory(cairn) as peak:
        cairn.await_searchable()
        figures["searchable s"].append(time.monotonic() - began)
        cairn.await_done()
        figures["complete s"].append(time.monotonic() - began)
        figures["peak MB"].append(peak.mb)
        figures["search ms"] += search_times(lambda query: cairn.text("search_code_intent", query=query))
        figures["callers ms"] += caller_times(lambda name: cairn.text("expand_graph", target=name, relation="callers"))
    figures["disk MB"].append(disk_mb(home / "indexes") + sum(map(file_mb, (home / "cache").glob("vectors*"))))
    for _ in range(STARTS):
        began = time.monotonic()
        with Cairn(home, root) as cairn:
            figures["handshake s"].append(cairn.handshake_seconds)
            cairn.text("search_code_intent", query=QUERIES[0])
            figures["first answer s"].append(time.monotonic() - began)


def file_mb(path: Path) -> float:
    return disk_mb(path) if path.is_dir() else path.stat().st_size / 2**20


def run_second_checkout(root: Path, home: Path, figures: Figures) -> None:
    with Cairn(home, root) as cairn:
        figures["embedded for a second checkout"].append(cairn.await_done()["last_run"]["embedded"])
        time.sleep(2)
        before = cpu_seconds(cairn)
        time.sleep(IDLE_SECONDS)
        figures["idle % of a core"].append(100 * (cpu_seconds(cairn) - before) / IDLE_SECONDS)


def report(systems: dict[str, Figures]) -> None:
    print(f"{'median':32}" + "".join(f"{system:>11}" for system in systems) + "  Cairn / CodeGraph")
    for name in systems["Cairn"]:
        medians = {system: statistics.median(figures[name]) for system, figures in systems.items() if name in figures}
        cells = "".join(f"{medians[system]:11.2f}" if system in medians else " " * 11 for system in systems)
        ratio = f"{medians['Cairn'] / medians['CodeGraph']:8.2f}" if "CodeGraph" in medians else ""
        print(f"{name:32}{cells}{ratio}".rstrip())
    print(f"{'search ms, 95th percentile':32}{percentile_95(systems['Cairn']['search ms']):11.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--also", nargs="*", choices=REFERENCES, default=[], help="other tools to run")
    options = parser.parse_args()
    guava = fetch("maven", "com.google.guava:guava", "33.3.1-jre")
    await_class_archives()
    systems: dict[str, Figures] = {name: defaultdict(list) for name in ("Cairn", "CodeGraph", *options.also)}
    for number in range(options.rounds):
        with tempfile.TemporaryDirectory() as temporary:
            scratch = Path(temporary)
            for name in [name for name in REFERENCES if name in systems]:
                try:
                    REFERENCES[name](shutil.copytree(guava, scratch / name / "guava"), systems[name])
                except Unavailable as reason:
                    print(f"{name} does not run here: {reason}", flush=True)
                    del systems[name]
            run_codegraph(shutil.copytree(guava, scratch / "CodeGraph" / "guava"), systems["CodeGraph"])
            run_cairn(shutil.copytree(guava, scratch / "first"), scratch / "home", systems["Cairn"])
            if number == 0:
                run_second_checkout(shutil.copytree(guava, scratch / "second"), scratch / "home", systems["Cairn"])
    report(systems)


if __name__ == "__main__":
    main()
