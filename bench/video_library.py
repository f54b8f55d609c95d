"""Builds videos from Debian's sample clips, synthetic speech and slides, and says what is where in them.

Needs ffmpeg, espeak-ng and the DejaVu fonts. What the clips and photographs show is model-labelled.
"""

import subprocess
import tempfile
import wave
from dataclasses import dataclass, field
from pathlib import Path

from packages import fetch

FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
CANVAS = "scale=768:576:force_original_aspect_ratio=decrease,pad=768:576:-1:-1,setsar=1,format=yuv420p,fps=10"
RATE = 16_000
VOICES = ("en-us", "en-gb", "en-us+f3")

# Title, bullet, and two sentences. The part between bars is the phrase that a query quotes.
TALK = (
    (
        "Kafka Partitions",
        "Ordering holds per key",
        "|The deadline for the migration| is the last Friday of March.",
        "We keep every message for seven days.",
    ),
    (
        "Quarterly Revenue",
        "Subscriptions grew fastest",
        "Most of our new customers |came from small companies|.",
        "Nobody expected such a strong summer.",
    ),
    (
        "Incident Timeline",
        "Pager fired at midnight",
        "The outage began when |the certificate expired|.",
        "It took us three hours to find the cause.",
    ),
    (
        "Hiring Plan",
        "Two designers and one analyst",
        "|Please send your interview notes| by tomorrow morning.",
        "The office will move to another building.",
    ),
    (
        "PaymentGateway.refund",
        "Idempotent by request id",
        "A customer should never be |charged twice for one order|.",
        "Every change needs a second reviewer.",
    ),
    (
        "Backup Strategy",
        "Snapshots kept offsite",
        "We |restore the database every week| to prove that it works.",
        "The old tapes were thrown away last year.",
    ),
    (
        "Accessibility Audit",
        "Contrast and focus order",
        "Many people |use only the keyboard| to get around.",
        "Pictures need a short written description.",
    ),
    (
        "Cache Invalidation",
        "Stale reads cost money",
        "|The hardest problem| is knowing when the answer has changed.",
        "Memory is cheaper than it used to be.",
    ),
    (
        "Travel Policy",
        "Trains before flights",
        "Remember to |keep your hotel receipts|.",
        "Dinner with a client counts as work.",
    ),
    (
        "Release Checklist",
        "Freeze, tag, announce",
        "We never |publish a new version on a holiday|.",
        "The manual is translated into five languages.",
    ),
    (
        "Threat Model",
        "Phishing remains first",
        "Turn on the second factor |before you leave this room|.",
        "A stolen laptop should reveal nothing.",
    ),
    (
        "Energy Budget",
        "Cooling dominates",
        "The solar panels on the roof |cover a third of our needs|.",
        "In winter the servers heat the kitchen.",
    ),
    (
        "Customer Survey",
        "Onboarding confuses newcomers",
        "People told us that |the price is too high|.",
        "They love how quickly we answer the phone.",
    ),
    (
        "Roadmap Horizon",
        "Offline mode comes next",
        "|The mobile application| will be ready in the autumn.",
        "Everything else has to wait.",
    ),
    (
        "Glossary",
        "Latency versus throughput",
        "A wide river |moves more water| than a fast stream.",
        "That picture helps me remember the difference.",
    ),
    (
        "Acknowledgements",
        "Volunteers and sponsors",
        "|Thank you all for listening| so patiently.",
        "Coffee is waiting in the hall downstairs.",
    ),
)


@dataclass(frozen=True)
class Sound:
    at: float
    wav: Path
    tag: str = ""
    phrase_at: float = 0


@dataclass(frozen=True)
class Piece:
    """A stretch of a video: a clip, a photograph or, without a source, a slide of `lines`."""

    tag: str
    seconds: float
    source: Path | None = None
    lines: tuple[str, ...] = ()
    mirrored: bool = False
    sounds: tuple[Sound, ...] = ()


@dataclass
class Truth:
    """Intervals by tag, each as path, start and end; for a quoted phrase, when it starts."""

    intervals: dict[str, list[tuple[str, float, float]]] = field(default_factory=dict)
    phrase_starts: dict[str, float] = field(default_factory=dict)
    seconds: float = 0


def ffmpeg(*arguments: str | Path) -> None:
    subprocess.run(["ffmpeg", "-nostdin", "-v", "error", "-y", *arguments], check=True)


def samples() -> dict[str, Path]:
    """Debian's clips, photographs and recordings, by the stems of their names."""
    folders = (
        fetch("debian", "opencv-doc", root="usr/share/doc/opencv-doc/examples/data"),
        fetch("debian", "python3-imageio", root="usr/lib/python3/dist-packages/imageio/resources/images"),
        fetch("debian", "forensics-samples-files", root="usr/share/forensics-samples/original-files/movie2"),
        fetch("debian", "pocketsphinx-testdata", root="usr/share/pocketsphinx/test/data/librivox"),
    )
    kinds = (".avi", ".png", ".jpg", ".wav", ".mp4")
    files = [file for kind in kinds for folder in folders for file in folder.glob(f"*{kind}")]
    return {file.stem.rpartition("64kb-")[2]: file for file in files}


def seconds_of(wav: Path) -> float:
    with wave.open(str(wav)) as sound:
        return float(sound.getnframes() / sound.getframerate())


def spoken(marked: str, at: float, voice: str, scratch: Path) -> Sound:
    def say(text: str) -> Path:
        wav = scratch / f"said{len(list(scratch.iterdir()))}.wav"
        subprocess.run(["espeak-ng", "-z", "-s", "150", "-v", voice, "-w", wav, text], check=True)
        return wav

    before, phrase, after = marked.split("|") if "|" in marked else ("", marked, "")
    return Sound(at, say(before + phrase + after), phrase, seconds_of(say(before)) if before else 0)


def slide(number: int, scratch: Path) -> Piece:
    title, bullet, first, second = TALK[number]
    voice = VOICES[number % len(VOICES)]
    sounds = (spoken(first, 3, voice, scratch), spoken(second, 16, voice, scratch))
    return Piece(title, 30, lines=(title, bullet), sounds=sounds)


def encode(piece: Piece, target: Path) -> None:
    filters = ["hflip"] if piece.mirrored else []
    source: list[str | Path] = ["-f", "lavfi", "-i", "color=0xf4f1ea:s=768x576:r=1"]
    if piece.source:
        source = ["-loop", "1", "-r", "1"] if piece.source.suffix in (".jpg", ".png") else []
        source += ["-i", piece.source]
    for row, line in enumerate(piece.lines):
        filters.append(f"drawtext={FONT}:text='{line}':fontsize={48 - 16 * row}:x=60:y={160 + 130 * row}")
    picture = ["-vf", ",".join([*filters, CANVAS, "tpad=stop=-1:stop_mode=clone"]), "-t", str(piece.seconds)]
    ffmpeg(*source, "-an", *picture, "-c:v", "libx264", "-preset", "ultrafast", "-g", "100", target)


def join(pieces: list[Piece], target: Path, truth: Truth, scratch: Path) -> None:
    track = bytearray(2 * round(RATE * sum(piece.seconds for piece in pieces)))
    offset = 0.0
    for number, piece in enumerate(pieces):
        encode(piece, scratch / f"{number}.mp4")
        truth.intervals.setdefault(piece.tag, []).append((target.name, offset, offset + piece.seconds))
        for sound in piece.sounds:
            ffmpeg("-i", sound.wav, "-ar", str(RATE), "-ac", "1", "-f", "s16le", scratch / "sound.raw")
            raw, start = (scratch / "sound.raw").read_bytes(), offset + sound.at
            track[2 * round(start * RATE) : 2 * round(start * RATE) + len(raw)] = raw
            truth.intervals[sound.tag] = [(target.name, start, start + len(raw) / 2 / RATE)]
            truth.phrase_starts[sound.tag] = start + sound.phrase_at
        offset += piece.seconds
    (scratch / "track.raw").write_bytes(track)
    (scratch / "list").write_text("".join(f"file {number}.mp4\n" for number in range(len(pieces))))
    sound_track: list[str | Path] = ["-f", "s16le", "-ar", str(RATE), "-i", scratch / "track.raw"]
    ffmpeg("-f", "concat", "-i", scratch / "list", *sound_track, "-c:v", "copy", "-c:a", "aac", target)
    truth.seconds += offset


def build_library(folder: Path) -> Truth:
    """Three videos, 20 minutes in all."""
    media, truth = samples(), Truth()

    def clips(mirrored: bool, *readings: str) -> list[Piece]:
        voices = tuple(Sound(8 + 24 * i, media[name], name) for i, name in enumerate(readings))
        lengths = {"vtest": 79.5, "tree": 29.6, "cockatoo": 14}
        return [
            Piece(name, seconds, media[name], mirrored=mirrored, sounds=voices if name == "vtest" else ())
            for name, seconds in lengths.items()
        ]

    def photographs(names: str) -> list[Piece]:
        return [Piece(name, 39, media[name]) for name in names.split()]

    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        join([slide(number, scratch) for number in range(len(TALK))], folder / "one.mp4", truth, scratch)
        first = photographs("leuvenA apple") + clips(False, "0870", "0880", "0890")
        first += [Piece("movie-hello", 8.3, media["movie-hello"])] + photographs("chelsea butterfly messi5 aero1")
        join(first, folder / "two.mkv", truth, scratch)
        second = photographs("astronaut building orange") + clips(True, "0920", "0930")
        join(second + photographs("starry_night board baboon"), folder / "three.mov", truth, scratch)
    return truth


def build_minute(target: Path) -> None:
    """A minute with something for every stage."""
    media = samples()
    with tempfile.TemporaryDirectory() as name:
        street = Piece("vtest", 30, media["vtest"], sounds=(Sound(8, media["0870"]),))
        join([street, slide(0, Path(name))], target, Truth(), Path(name))
