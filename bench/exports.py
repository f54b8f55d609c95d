"""Makes footage with timecode, exports moments of it, and has OpenTimelineIO read each format back.

The truth comes from what FFmpeg was told to write, and from OpenTimelineIO's own timecode arithmetic.
"""

import json
import os
import subprocess
import tempfile
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import Any
from urllib.parse import unquote, urlparse
from xml.etree import ElementTree

import opentimelineio as otio  # type: ignore[import-not-found]
from cairn_client import LAUNCHER

ADAPTERS = {"edl": "cmx_3600", "otio": "otio_json", "fcpxml": "fcpx_xml", "xmeml": "fcp_xml"}
SECONDS = 12
FILM, PAL, NTSC = Fraction(24000, 1001), Fraction(25), Fraction(30000, 1001)
SETTINGS = {
    "speechModel": "off",
    "objectModel": "off",
    "visualModel": "off",
    "readText": False,
    "stableSeconds": 0,
    "pauses": False,
    "extensions": ["mov", "mp4", "mxf", "mkv", "mpg", "wav"],
}


@dataclass(frozen=True)
class Shot:
    """A file, in which a subtitle says "the harbour" from `start` to `end`."""

    path: str
    rate: Fraction
    timecode: str
    start: float
    end: float
    sound: bool = True

    @property
    def first_frame(self) -> int:
        return int(otio.opentime.from_timecode(self.timecode, float(self.rate)).to_frames())


SHOTS = [
    Shot("film/A001C003.mov", FILM, "01:00:00:00", 3.3, 5.1),
    Shot('film/R&D\'s "cut" <1> #2 100% ação 東京.mp4', FILM, "14:59:58:23", 0.4, 2.0),
    Shot("film/silent.mkv", FILM, "07:08:09:10", 9.2, 11.5, sound=False),
    Shot("pal/broadcast.mxf", PAL, "10:00:00:00", 4.0, 6.6),
    Shot("pal/midnight.mov", PAL, "23:59:55:00", 4.0, 7.0),
    Shot("pal/groups.mpg", PAL, "05:06:07:08", 6.0, 8.0),
    Shot("pal/recorder.wav", PAL, "09:30:00:00", 2.0, 4.4),
    Shot("ntsc/drop.mov", NTSC, "10:00:55;00", 6.1, 8.3),
    Shot("ntsc/tenth minute.mxf", NTSC, "17:09:57;15", 2.0, 4.0),
    Shot("ntsc/non-drop.mp4", NTSC, "10:00:55:00", 6.1, 8.3),
]


def film(shot: Shot, root: Path) -> None:
    file = root / shot.path
    file.parent.mkdir(parents=True, exist_ok=True)
    inputs = ["-f", "lavfi", "-i", "sine=r=48000"] if shot.sound else []
    if file.suffix == ".wav":
        options = ["-write_bext", "1", "-metadata", f"time_reference={shot.first_frame * 48000 // shot.rate}"]
    else:
        inputs += ["-f", "lavfi", "-i", f"color=s=320x180:r={shot.rate}"]
        options = ["-gop_timecode" if file.suffix == ".mpg" else "-timecode", shot.timecode]
        options += ["-c:v", "mpeg2video" if file.suffix in (".mxf", ".mpg") else "mpeg4"]
    subprocess.run(["ffmpeg", "-v", "error", *inputs, "-t", str(SECONDS), *options, file], check=True)
    times = " --> ".join(f"00:00:{time:06.3f}".replace(".", ",") for time in (shot.start, shot.end))
    file.with_suffix(".srt").write_text(f"1\n{times}\nWe reach the harbour & the <sea>.\n")


def cairn(*arguments: str | Path) -> str:
    done = subprocess.run([LAUNCHER, *arguments], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise SystemExit(f"cairn {arguments} failed: {done.stderr}")
    return done.stdout


def clips_in(text: str, form: str, rate: Fraction) -> dict[Path, Any]:
    """By file. The first track that has a clip also has its marker."""
    options = {"rate": float(rate)} if form == "edl" else {}
    clips: dict[Path, Any] = {}
    for clip in otio.adapters.read_from_string(text, ADAPTERS[form], **options).find_clips():
        clips.setdefault(Path(unquote(urlparse(clip.media_reference.target_url).path)), clip)
    return clips


def errors(shot: Shot, clip: Any, text: str, form: str, handles: float) -> list[float]:
    """How many frames the clip's start and length are from the truth."""
    rate = float(shot.rate)
    first, last = max(0, shot.start - handles) * rate, min(SECONDS, shot.end + handles) * rate
    truth = [shot.first_frame + round(first), round(last) - round(first)]
    read = [clip.source_range.start_time, clip.source_range.duration]
    if form != "fcpxml":
        return [abs(time.to_seconds() * rate - frames) for time, frames in zip(read, truth, strict=True)]
    # This adapter rounds times down to frames of 23 or 29 a second, so it is held to those, the XML to real ones.
    written = next(one for one in ElementTree.fromstring(text).iter("asset-clip") if one.get("name") == clip.name)
    exact = [float(Fraction(written.attrib[name].rstrip("s")) * shot.rate) for name in ("start", "duration")]
    return [abs(time.value - int(frames / rate * time.rate)) for time, frames in zip(read, truth, strict=True)] + [
        abs(value - frames) for value, frames in zip(exact, truth, strict=True)
    ]


def check(root: Path, folder: str, form: str, handles: float = 0, mark: str = "") -> None:
    shots = [shot for shot in SHOTS if shot.path.startswith(folder)]
    options = ["--format", form, "--handles", str(handles), "--limit", "20"]
    text = cairn("moments", "the harbour", "--root", root / folder, *options)
    clips = clips_in(text, form, shots[0].rate)
    assert set(clips) == {root / shot.path for shot in shots}, (form, list(clips))
    worst = 0.0
    for shot in shots:
        clip = clips[root / shot.path]
        assert "harbour" in clip.markers[0].name and mark in clip.markers[0].name, (form, shot, clip.markers)
        off = max(errors(shot, clip, text, form, handles))
        assert off <= 1.001, (form, shot, off, clip.source_range)
        worst = max(worst, off)
    print(f"{form:7}{folder or 'all':5}{len(shots):3} clips, at most {worst:.2f} frames off {mark}")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        root, home = Path(scratch).resolve() / "drive", Path(scratch) / "home"
        home.mkdir()
        (home / "config.json").write_text(json.dumps({"video": SETTINGS}))
        os.environ["CAIRN_HOME"] = str(home)
        for shot in SHOTS:
            film(shot, root)
        try:
            cairn("index", "--video", root)
            for folder, handles in (("film", 1.0), ("pal", 0.0), ("ntsc", 0.5)):
                for form in ADAPTERS:
                    check(root, folder, form, handles)
            for form in ("otio", "fcpxml", "xmeml"):
                check(root, "", form)
            root.rename(root.with_name("unplugged"))
            for form in ADAPTERS:
                check(root, "ntsc", form, mark="FILE MISSING")
        finally:
            cairn("stop")


if __name__ == "__main__":
    main()
