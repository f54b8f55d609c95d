"""Times a warm scene query over one hour of stored analysis and over a hundred, by turns.

  video_scale.py ANALYSED FOLDER [MINUTES]

ANALYSED is what `scenes.py calibration` left. Its evidence is the material for files of MINUTES each (10), whose
analysis is written straight into video.db: a frame every 4 s, a cut every 12 s, objects, and a sentence a shot.
"""

import json
import shutil
import sqlite3
import statistics
import sys
import time
from contextlib import ExitStack, closing
from pathlib import Path

import numpy
from cairn_client import Cairn
from scene_library import SUITES
from video_library import TALK

FRAME, SHOT = 4, 12
SENTENCES = [text.replace("|", "") for row in TALK for text in row[2:]]
EVIDENCE = """INSERT INTO evidence (asset, stage, type, value, start_s, end_s, confidence, label, count, vector,
    provider, model, version, sampling) VALUES (?, ?, ?, ?, ?, ?, ?, ?, 1, ?, 'bench', 'siglip2-base', '', '')"""
SEGMENT = "INSERT INTO segments VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)"


def database(home: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(next(home.glob("indexes/*/video.db"))))


def add_shot(db: sqlite3.Connection, asset: int, start: int, looks: numpy.ndarray, labels: list[str]) -> None:
    random = numpy.random.default_rng([asset, start])

    def vector(base: numpy.ndarray, noise: float) -> numpy.ndarray:
        noisy = base + noise * random.standard_normal(base.shape) / len(base) ** 0.5
        return numpy.asarray(noisy / numpy.linalg.norm(noisy), dtype="<f4")

    def observe(stage: str, kind: str, value: str, at: int, length: int, blob: bytes | None = None) -> int | None:
        confidence, label = (random.uniform(0.8, 1), value) if kind == "OBJECT" else (None, None)
        return db.execute(EVIDENCE, (asset, stage, kind, value, at, at + length, confidence, label, blob)).lastrowid

    look = vector(random.dirichlet([0.5] * 2) @ random.choice(looks, 2), 0.4)
    times = range(start, start + SHOT, FRAME)
    for at in times:
        db.execute("INSERT INTO samples VALUES (?, ?, ?, ?)", (asset, at, at + FRAME, at == start))
        observe("visual", "VISUAL", "", at, FRAME, vector(look, 0.2).tobytes())
    for label in {"person" if random.random() < 0.6 else labels[0], str(random.choice(labels))}:
        ids = json.dumps([observe("objects", "OBJECT", label, at, FRAME) for at in times])
        observe("crops", "OBJECT", label, start, FRAME, vector(look, 0.5).tobytes())
        db.execute(
            SEGMENT, (asset, "objects", "OBJECT", label, start, start + SHOT, random.uniform(0.8, 1), label, ids)
        )
    said = str(random.choice(SENTENCES))
    ids = json.dumps([observe("speech", "SPEECH", said, start, FRAME)])
    db.execute(SEGMENT, (asset, "speech", "SPEECH", said, start, start + FRAME, None, f"says “{said}”", ids))


def build(analysed: Path, folder: Path, hours: int, seconds: int) -> None:
    with database(analysed / "home") as real:
        frames = real.execute("SELECT vector FROM evidence WHERE stage = 'visual' GROUP BY asset")
        looks = numpy.array([numpy.frombuffer(blob, "<f4") for (blob,) in frames])
        labels = [label for (label,) in real.execute("SELECT DISTINCT label FROM evidence WHERE label NOT NULL")]
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "library").mkdir(parents=True)
    shutil.copy2(analysed / "library" / "m01.mp4", folder / "library")
    with Cairn(folder / "home", folder / "library") as cairn:
        cairn.call("index_folder", path=str(folder / "library"), video=True)
        cairn.await_done()
    with database(folder / "home") as db:
        info = json.dumps({**json.loads(db.execute("SELECT info FROM assets").fetchone()[0]), "duration_s": seconds})
        for asset in range(2, 2 + hours * 3600 // seconds):
            file = folder / "library" / f"{asset}.mp4"
            file.write_text(str(asset))
            stamp = (file.stat().st_size, file.stat().st_mtime_ns // 1000)
            db.execute(
                """INSERT INTO assets (id, path, bytes, modified, fingerprint, checksum, info, changed_at, urgency,
                waiting_since) VALUES (?1, ?2, ?3, ?4, ?1, ?1, ?5, 0, 0, 0)""",
                (asset, file.name, *stamp, info),
            )
            done = "SELECT ?, stage, version, state FROM jobs WHERE asset = 1"
            db.execute(f"INSERT INTO jobs (asset, stage, version, state) {done}", (asset,))
            for start in range(0, seconds, SHOT):
                add_shot(db, asset, start, looks, labels)
        db.commit()


def main(analysed: Path, folder: Path, minutes: int) -> None:
    queries = [one["query"] for one in json.loads((SUITES / "calibration.json").read_text())["queries"]]
    sizes = (1, 100)
    for hours in sizes:
        if not (folder / str(hours)).exists():
            build(analysed, folder / str(hours), hours, minutes * 60)
    with ExitStack() as stack:
        fronts = [stack.enter_context(Cairn(folder / f"{hours}/home", folder / f"{hours}/library")) for hours in sizes]
        for cairn in fronts:
            cairn.await_done()
        seconds: list[list[float]] = [[] for _ in sizes]
        for query in queries * 3:
            for cairn, times in zip(fronts, seconds, strict=True):
                began = time.monotonic()
                cairn.call("find_video_moments", query=query)
                times.append(time.monotonic() - began)
    small, large = (times[len(queries) :] for times in seconds)
    for name, figure in (("median", statistics.median), ("mean", statistics.mean), ("slowest", max)):
        one, hundred = figure(small), figure(large)
        print(f"{name}: {one * 1000:.0f} ms over 1 hour, {hundred * 1000:.0f} ms over 100: {hundred / one:.2f}x")


if __name__ == "__main__":
    if len(sys.argv) not in (3, 4):
        sys.exit(__doc__)
    main(Path(sys.argv[1]).resolve(), Path(sys.argv[2]).resolve(), int(sys.argv[3]) if sys.argv[3:] else 10)
