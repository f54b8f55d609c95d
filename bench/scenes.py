"""Measures search by how a scene looks, on real footage and photographs with model-labelled queries.

  scenes.py test FOLDER          the suite that was held out; exits 1 if it misses a target
  scenes.py calibration FOLDER   the suite on which the thresholds were chosen

FOLDER keeps the library and its index. Set CAIRN_MODELS to keep downloaded models between runs.
"""

import json
import sys
from pathlib import Path

from cairn_client import Cairn, Json
from scene_library import Suite, build, is_right

NOTHING: Json = {"path": "", "start_s": 0, "end_s": 0, "summary": ""}


def top(cairn: Cairn, truth: list[str], **arguments: str) -> tuple[bool, bool]:
    """Whether the first result is right, and whether the reply is sure of it."""
    reply = cairn.call("find_video_moments", **arguments)
    first = next(iter(reply["results"]), NOTHING)
    right, sure = is_right(first["path"], first["start_s"], first["end_s"], truth), reply["confidence"] == "high"
    if (right, sure) != (bool(truth), bool(truth)):
        shown = f"{first['path']} {first['start_s']}-{first['end_s']} {first['summary']}"
        print(f"{arguments} wants {truth}, {reply['confidence']}: {shown}", file=sys.stderr)
    return right, sure


def measure(cairn: Cairn, suite: Suite) -> bool:
    labels = suite.labels
    answers = [(one["language"], *top(cairn, one["truth"], query=one["query"])) for one in labels["queries"]]
    declined = [not top(cairn, [], query=one["query"])[1] for one in labels["absent"]]
    examples = [top(cairn, one["truth"], like=str(suite.example(i))) for i, one in enumerate(labels["examples"])]
    figures = [
        ("top result overlaps the truth", [right for _, right, _ in answers], 0.85),
        ("the same, in Portuguese", [right for language, right, _ in answers if language == "pt"], 0.85),
        ("right answers that are high", [sure for _, right, sure in answers if right], 0.7),
        ("wrong answers that are not high", [not sure for _, right, sure in answers if not right], 0),
        ("absent subjects that are not high", declined, 0.9),
        ("examples whose shot is first", [right for right, _ in examples], 0.9),
        ("those that are high", [sure for right, sure in examples if right], 0),
    ]
    missed = [name for name, each, target in figures if sum(each) < target * len(each) - 1e-9]
    for name, each, target in figures:
        print(f"{name}: {sum(each)} of {len(each)}" + (f", under {target:.0%}" if name in missed else ""))
    return not missed


def main(name: str, folder: Path) -> bool:
    suite = build(name, folder)
    (folder / "home").mkdir(exist_ok=True)
    (folder / "home" / "config.json").write_text(json.dumps({"video": {"pauses": False, "threads": 2}}))
    with Cairn(folder / "home", folder / "library", allow=[folder / "examples"]) as cairn:
        cairn.call("index_folder", path=str(folder / "library"), video=True)
        status = cairn.await_done()
        if "video_visual" not in json.dumps(cairn.call("index_status")):
            sys.exit(f"no visual model ran: {status}")
        return measure(cairn, suite)


if __name__ == "__main__":
    if len(sys.argv) != 3 or sys.argv[1] not in ("test", "calibration"):
        sys.exit(__doc__)
    sys.exit(0 if main(sys.argv[1], Path(sys.argv[2]).resolve()) else 1)
