"""Builds the library of a scene suite: its clips as they are, and each photograph as a short video. Needs ffmpeg."""

import gzip
import json
import shutil
from dataclasses import dataclass
from pathlib import Path

from cairn_client import Json
from packages import fetch
from video_library import ffmpeg

SUITES = Path(__file__).parent / "suites" / "scenes"
PHOTOGRAPHS = (".jpg", ".png")
SMALLER = "scale='min(960,iw)':'min(960,ih)':force_original_aspect_ratio=decrease:force_divisible_by=2"


@dataclass(frozen=True)
class Suite:
    """`folder` holds the videos in library/, and a picture for each example in examples/."""

    labels: Json
    folder: Path

    def video(self, item: str) -> Path:
        return next((self.folder / "library").glob(f"{item}.*"))

    def example(self, number: int) -> Path:
        return self.folder / "examples" / f"{number}.jpg"


def is_right(path: str, start: float, end: float, truth: list[str]) -> bool:
    """Whether an interval overlaps one of the truth's, each of which is an item or "item@3.0-5.5"."""
    for item, _, part in (one.partition("@") for one in truth):
        first, last = map(float, (part or "0-inf").split("-"))
        if Path(path).stem == item and start < last and end > first:
            return True
    return False


def build(name: str, folder: Path) -> Suite:
    suite = Suite(json.loads((SUITES / f"{name}.json").read_text()), folder)
    if not suite.example(len(suite.labels["examples"]) - 1).exists():
        (folder / "library").mkdir(parents=True, exist_ok=True)
        (folder / "examples").mkdir(exist_ok=True)
        for item in suite.labels["items"]:
            add(fetch(**suite.labels["packages"][item["package"]]) / item["file"], folder / "library" / item["id"])
        for number, example in enumerate(suite.labels["examples"]):
            x, y, width, height = example.get("crop", (0, 0, 1, 1))
            frame = ["-frames:v", "1", "-q:v", "3", "-vf", f"crop=iw*{width}:ih*{height}:iw*{x}:ih*{y}"]
            ffmpeg("-i", suite.video(example["item"]), "-ss", str(example.get("at", 0)), *frame, suite.example(number))
    return suite


def add(source: Path, stem: Path) -> None:
    if source.suffix.lower() in PHOTOGRAPHS:
        picture = ["-vf", f"{SMALLER},format=yuv420p,loop=2:1,setpts=N/TB", "-r", "1", "-frames:v", "3"]
        ffmpeg("-i", source, *picture, "-c:v", "libx264", "-preset", "ultrafast", stem.with_suffix(".mp4"))
    elif source.suffix == ".gz":
        stem.with_suffix(Path(source.stem).suffix).write_bytes(gzip.decompress(source.read_bytes()))
    else:
        shutil.copyfile(source, stem.with_suffix(source.suffix))
