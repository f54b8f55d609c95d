"""Times the hooks as a client runs them, beside a connected server, and counts those that answered in time."""

import argparse
import json
import random
import statistics
import subprocess
import time
from pathlib import Path

from cairn_client import LAUNCHER, Cairn, Json

RUNS = 40


def timed(cairn: Cairn, root: Path, events: list[Json]) -> str:
    seconds, answered = [], 0
    for event in events:
        began = time.monotonic()
        reply = subprocess.check_output(
            [LAUNCHER, "hook", "--root", root], input=json.dumps(event), env=cairn.env, text=True
        )
        seconds.append(time.monotonic() - began)
        answered += bool(reply)
    times = f"median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s"
    return f"{times}, {answered} of {len(events)} said something"


def shell(command: str) -> Json:
    return {"hook_event_name": "PostToolUse", "tool_name": "Bash", "tool_input": {"command": command}}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--home", type=Path, required=True)
    options = parser.parse_args()
    root = options.folder.resolve()
    with Cairn(options.home, root) as cairn:
        cairn.await_done()
        print("map:", timed(cairn, root, [{"hook_event_name": "SessionStart"}] * RUNS))
        modules = cairn.call("expand_graph", relation="outline")["modules"]
        central = sorted({place["symbol"].split(".")[-1] for module in modules for place in module["symbols"]})
        print("grep:", timed(cairn, root, [shell(f"rg {name}") for name in random.Random(1).sample(central, RUNS)]))
        print("other:", timed(cairn, root, [shell("ls")] * RUNS))


if __name__ == "__main__":
    main()
