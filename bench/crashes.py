"""Kills the engine with SIGKILL at random moments of indexing, and checks each time that the next start converges.

A folder moves between a few versions, whose clean indexes are made first. A stand-in server gives the vectors, since
loading a model would take most of each restart; all four stores are the real ones.
"""

import argparse
import contextlib
import hashlib
import json
import os
import random
import signal
import sqlite3
import subprocess
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from cairn_client import LAUNCHER, Cairn, Json
from packages import fetch

VERSIONS = 3
MARK = "quokka"
CHUNKS = """SELECT path, hash, ordinal, symbol, chunks.kind, start_line, end_line
    FROM chunks LEFT JOIN files ON files.id = chunks.id >> 32"""
EDGES = """SELECT source.path, caller.ordinal, target.path, callee.ordinal, type, resolution, line FROM edges
    LEFT JOIN files source ON source.id = from_id >> 32 LEFT JOIN chunks caller ON caller.id = from_id
    LEFT JOIN files target ON target.id = to_id >> 32 LEFT JOIN chunks callee ON callee.id = to_id"""
Version = dict[str, str]


class Embedder(BaseHTTPRequestHandler):
    """Ollama's protocol, with a hash for a vector."""

    def do_POST(self) -> None:
        with contextlib.suppress(ConnectionError, json.JSONDecodeError):  # The caller may be killed at any byte.
            texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
            vectors = [[byte - 127.5 for byte in hashlib.sha256(text.encode()).digest()] for text in texts]
            body = json.dumps({"embeddings": vectors}).encode()
            self.send_response(200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, format: str, *args: object) -> None:
        pass


def make_versions() -> list[Version]:
    """Each lacks, moves and edits some files of gson's tree model and of axios's core."""
    gson = fetch("maven", "com.google.code.gson:gson", "2.11.0") / "com/google/gson"
    axios = fetch("npm", "axios", "1.15.0", "package/lib") / "core"
    sources = [*sorted(gson.glob("Json[AENOP]*.java")), *sorted(axios.iterdir())]
    versions = []
    for number in range(VERSIONS):
        rng = random.Random(number)
        version = {}
        for source in rng.sample(sources, len(sources) * 5 // 6):
            folder = source.parent.name if rng.random() < 0.85 else f"moved{number}"
            header = f"// {MARK} {number}\n" * (number + 1) if rng.random() < 0.3 else ""
            version[f"{folder}/{source.name}"] = header + source.read_text()
        versions.append(version)
    return versions


def check_out(version: Version, root: Path) -> None:
    for file in root.glob("*/*"):
        if version.get(file.relative_to(root).as_posix()) != file.read_text():
            file.unlink()
    for path, text in version.items():
        if not (root / path).exists():
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(text)


def converge(cairn: Cairn, home: Path) -> Json:
    """Waits until no work is left, and returns all that must equal a clean index's."""
    while (folder := cairn.status())["state"] == "indexing":
        time.sleep(0.05)
    (catalog,) = home.glob("indexes/*/catalog.db")
    with contextlib.closing(sqlite3.connect(f"{catalog.as_uri()}?mode=ro", uri=True)) as database:
        chunks, edges = (Counter(database.execute(query)) for query in (CHUNKS, EDGES))
    by_words = cairn.call("search_code_intent", query=MARK, limit=50, depth=0)["results"]
    exact = cairn.call("search_code_intent", query="return", exact=True, limit=50)["results"]
    return {
        "state": folder["state"],
        "chunks": chunks,
        "edges": edges,
        "words": sorted(hit["path"] for hit in by_words if "words" in hit["matched"]),
        "exact": [(hit["path"], hit["lines"]) for hit in exact],
    }


def clean_results(versions: list[Version], scratch: Path, env: dict[str, str]) -> list[Json]:
    results = []
    home, root = scratch / "home", scratch / "project"
    root.mkdir(parents=True)
    with Cairn(home, root, env) as cairn:
        for version in versions:
            cairn.await_searchable()
            subprocess.run([LAUNCHER, "forget", root], env=cairn.env, check=True, capture_output=True)
            check_out(version, root)
            results.append(converge(cairn, home))
    assert all(result["state"] == "complete" and result["edges"] and result["words"] for result in results)
    return results


def crash(
    kills: int, seed: str, versions: list[Version], clean: list[Json], scratch: Path, env: dict[str, str]
) -> Counter[str]:
    """The first kill falls into the first indexing. Returns what the engine was doing at each."""
    rng = random.Random(seed)
    home, root = scratch / "home", scratch / "project"
    stages: Counter[str] = Counter()
    number = rng.randrange(VERSIONS)
    check_out(versions[number], root)
    with Cairn(home, root, env) as cairn:
        while stages.total() < kills:
            cairn.call("index_folder", path=str(root), force=rng.random() < 0.2)
            time.sleep(rng.random() ** 2 * (1.5 if stages else 4))  # The early stages are the short ones.
            folder = cairn.status()
            if folder["state"] == "indexing":
                os.kill(int((home / "engine.pid").read_text()), signal.SIGKILL)
                stages[next((stage["name"] for stage in folder["stages"] if stage["running"]), "between stages")] += 1
            result = converge(cairn, home)
            if differing := [name for name in result if result[name] != clean[number][name]]:
                raise SystemExit(f"seed {seed}, kill {stages.total()}: {differing} differ from a clean index's")
            if stages.total() < kills:
                number = rng.choice([other for other in range(VERSIONS) if other != number])
                check_out(versions[number], root)
        doctor = subprocess.run([LAUNCHER, "doctor"], env=cairn.env, capture_output=True, text=True)
        if doctor.returncode:
            raise SystemExit(f"seed {seed}: {doctor.stdout}{doctor.stderr}")
    return stages


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--jobs", type=int, default=2, help="data directories at work at once")
    parser.add_argument("--seed", default="1")
    options = parser.parse_args()
    versions = make_versions()
    server = ThreadingHTTPServer(("127.0.0.1", 0), Embedder)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    env = {
        "CAIRN_EMBED_PROVIDER": "ollama",
        "CAIRN_EMBED_URL": f"http://127.0.0.1:{server.server_port}",
        "CAIRN_EMBED_MODEL": "hash",
        "CAIRN_JAVA_OPTS": "-XX:TieredStopAtLevel=1",
    }
    began = time.monotonic()
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(options.jobs) as pool:
        scratch = Path(name)
        clean = clean_results(versions, scratch / "clean", env)
        shares = [len(range(job, options.kills, options.jobs)) for job in range(options.jobs)]
        jobs = [
            pool.submit(crash, share, f"{options.seed}/{job}", versions, clean, scratch / str(job), env)
            for job, share in enumerate(shares)
        ]
        stages = sum((job.result() for job in jobs), Counter[str]())
    print(f"{stages.total()} kills converged in {time.monotonic() - began:.0f} s; by stage: {dict(stages)}")


if __name__ == "__main__":
    main()
