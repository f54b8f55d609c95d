"""Has HTTP clients search gson's sources without pause while files change, then compares the index with a fresh one.

It reads memory from /proc, so it needs Linux.
"""

import argparse
import http.client
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from cairn_client import LAUNCHER, Cairn
from packages import fetch

QUERIES = [
    "skip a field because of its annotation",
    "parse a date in ISO 8601",
    "JsonReader.peek",
    "create an instance without a constructor",
    "escape HTML characters in strings",
    "resolve a generic type variable",
    "TypeAdapterFactory",
    "naming policy for fields",
]
HEADERS = {"Content-Type": "application/json", "Accept": "application/json, text/event-stream"}
PERIODS = 5
MAX_GROWTH, MAX_SLOWDOWN, MAX_BLOAT = 1.1, 1.5, 2.0


def search_until(deadline: float, port: int, seed: int) -> Counter[str]:
    """Counts the replies by outcome: "ok", or an error's text."""
    rng = random.Random(seed)
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
    outcomes: Counter[str] = Counter()
    while time.monotonic() < deadline:
        params = {"name": "search_code_intent", "arguments": {"query": rng.choice(QUERIES), "format": "json"}}
        request = {"jsonrpc": "2.0", "id": outcomes.total(), "method": "tools/call", "params": params}
        connection.request("POST", "/mcp", json.dumps(request), HEADERS)
        reply = json.load(connection.getresponse())
        good = "result" in reply and not reply["result"].get("isError")
        good = good and json.loads(reply["result"]["content"][0]["text"])["results"]
        outcomes["ok" if good else str(reply.get("result", reply))[:300]] += 1
    return outcomes


def edit(file: Path, rng: random.Random) -> None:
    """Replaces the method that the file's last edit added, so the folder keeps its size."""
    head, _, tail = re.sub(r"  void probe\d+\(\) .*\n", "", file.read_text()).rpartition("}")
    file.write_text(f"{head}  void probe{rng.randrange(10**9)}() {{ toString(); }}\n}}{tail}")


def resident_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def soak(home: Path, root: Path, clients: int, seconds: float, edits: int) -> tuple[Counter[str], list[float]]:
    """The outcomes, and the median memory of engine and HTTP front together in each period."""
    rng = random.Random(1)
    files = [file for file in sorted(root.rglob("*.java")) if f"class {file.stem}" in file.read_text()]
    log = home.parent / "front.log"
    with Cairn(home, root) as cairn, ThreadPoolExecutor(clients) as pool, log.open("w") as errors:
        cairn.await_done()
        front = subprocess.Popen([LAUNCHER, "serve", "--root", root, "--http", "0"], env=cairn.env, stderr=errors)
        try:
            while not (listening := re.search(r":(\d+)/mcp", log.read_text())):
                assert front.poll() is None, log.read_text()
                time.sleep(0.1)
            engine = int((home / "engine.pid").read_text())
            began = time.monotonic()
            searches = [pool.submit(search_until, began + seconds, int(listening[1]), seed) for seed in range(clients)]
            memory: list[list[float]] = [[] for _ in range(PERIODS)]
            for number in range(edits):
                time.sleep(max(0, began + number * seconds / edits - time.monotonic()))
                edit(rng.choice(files), rng)
                memory[number * PERIODS // edits].append(resident_megabytes(engine) + resident_megabytes(front.pid))
            outcomes = sum((search.result() for search in searches), Counter[str]())
        finally:
            front.terminate()
            front.wait()
        assert cairn.await_done()["state"] == "complete"
    return outcomes, [statistics.median(period) for period in memory]


def cost(home: Path, root: Path) -> tuple[float, float]:
    """A search's median milliseconds on a newly started engine, and the index's megabytes."""
    with Cairn(home, root) as cairn:
        cairn.await_done()
    size = sum(file.stat().st_size for file in (home / "indexes").rglob("*") if file.is_file()) / 2**20
    with Cairn(home, root) as cairn:
        times = []
        for query in QUERIES * 20:
            began = time.monotonic()
            cairn.call("search_code_intent", query=query)
            times.append(time.monotonic() - began)
    return 1000 * statistics.median(times[len(times) // 2 :]), size


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clients", type=int, default=16)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--edits", type=int, default=2000)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as name:
        home = Path(name, "home")
        root = Path(shutil.copytree(fetch("maven", "com.google.code.gson:gson", "2.11.0"), Path(name, "gson")))
        outcomes, memory = soak(home, root, options.clients, options.seconds, options.edits)
        aged = cost(home, root)
        shutil.rmtree(home / "indexes")
        fresh = cost(home, root)
    print(f"replies: {dict(outcomes)}")
    print("memory by period:", ", ".join(f"{megabytes:.0f} MB" for megabytes in memory))
    slowdown, bloat = aged[0] / fresh[0], aged[1] / fresh[1]
    print(f"search: {aged[0]:.1f} ms against a fresh index's {fresh[0]:.1f} ms ({slowdown:.2f} times)")
    print(f"index: {aged[1]:.1f} MB against a fresh one's {fresh[1]:.1f} MB ({bloat:.2f} times)")
    growth = memory[-1] / memory[PERIODS // 2]
    raise SystemExit(set(outcomes) != {"ok"} or growth > MAX_GROWTH or slowdown > MAX_SLOWDOWN or bloat > MAX_BLOAT)


if __name__ == "__main__":
    main()
