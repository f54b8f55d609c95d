"""Measures time, memory and disk from outside a process. Linux only."""

import os
import statistics
import subprocess
import threading
import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Self

from cairn_client import LAUNCHER, Cairn


def milliseconds(calls: Iterable[Callable[[], object]]) -> list[float]:
    """How long each call takes."""
    times = []
    for call in calls:
        began = time.perf_counter()
        call()
        times.append(1000 * (time.perf_counter() - began))
    return times


def percentile_95(values: Sequence[float]) -> float:
    return statistics.quantiles(values, n=20)[-1]


def disk_mb(*folders: Path) -> float:
    return sum(file.stat().st_size for folder in folders for file in folder.rglob("*") if file.is_file()) / 2**20


def processes(cairn: Cairn) -> list[int]:
    """The front and, once it runs, the engine."""
    pid_file = Path(cairn.env["CAIRN_HOME"]) / "engine.pid"
    return [cairn.process.pid, *map(int, pid_file.read_text().split() if pid_file.exists() else [])]


def memory_mb(cairn: Cairn) -> float:
    """The proportional set size of front and engine."""
    rollups = [Path(f"/proc/{pid}/smaps_rollup").read_text().split() for pid in processes(cairn)]
    return sum(int(rollup[rollup.index("Pss:") + 1]) for rollup in rollups) / 1024


def peak_resident_mb(cairn: Cairn) -> float:
    """The sum of the kernel's high-water marks for front and engine."""
    statuses = [Path(f"/proc/{pid}/status").read_text().split() for pid in processes(cairn)]
    return sum(int(status[status.index("VmHWM:") + 1]) for status in statuses) / 1024


def cpu_seconds(cairn: Cairn) -> float:
    stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in processes(cairn)]
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


def await_class_archives(launcher: Path = LAUNCHER, env: Mapping[str, str] | None = None) -> None:
    """The first start of a build has them made in the background."""
    subprocess.run([launcher, "status", "--help"], env=env, check=True, stdout=subprocess.DEVNULL)
    while subprocess.run(["pgrep", "-f", f"TrainingRun {launcher.parent.parent}/"], capture_output=True).stdout:
        time.sleep(0.2)


class PeakMemory:
    """The most memory that front and engine held, sampled twice a second while the block runs."""

    def __init__(self, cairn: Cairn) -> None:
        self.mb = 0.0
        self._done = threading.Event()
        self._sampler = threading.Thread(target=self._sample, args=[cairn])

    def __enter__(self) -> Self:
        self._sampler.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._done.set()
        self._sampler.join()

    def _sample(self, cairn: Cairn) -> None:
        while not self._done.wait(0.5):
            self.mb = max(self.mb, memory_mb(cairn))
