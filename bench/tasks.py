"""Lets an agent do everyday tasks with Cairn alone, or with ripgrep and reading alone, and counts what that takes.

A run is a folder. Its `run.json` names the side, and `calls.jsonl` gets a line for each call and each answer.
"""

import argparse
import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path

from cairn_client import LAUNCHER, Json, McpProcess, ToolFailure

# Coding agents' own tools cut their output at about this length.
LONGEST_OUTPUT = 30_000
GREP_TOOLS = """\
rg ARGUMENT...          ripgrep, in the application's folder; `rg --files` lists files
read PATH [FIRST LAST]  a file, or those lines of it, with line numbers
ls ARGUMENT...          ls
git ARGUMENT...         git, to read only
Put head=N before a tool's name to keep only its first N lines."""


class Run:
    def __init__(self, folder: Path) -> None:
        self.log = folder / "calls.jsonl"
        settings = json.loads((folder / "run.json").read_text())
        self.side: str = settings["side"]
        self.applications = Path(settings["applications"])
        self.home: str = settings["home"]
        self.tasks: dict[str, Json] = {task["id"]: task for task in settings["tasks"]}

    def root(self, task: str) -> Path:
        return self.applications / str(self.tasks[task]["application"])

    def server(self, task: str) -> McpProcess:
        return McpProcess([LAUNCHER, "serve", "--root", self.root(task)], {**os.environ, "CAIRN_HOME": self.home})

    def record(self, task: str, **fields: object) -> None:
        with self.log.open("a") as log:
            log.write(json.dumps({"task": task, **fields}) + "\n")

    def costs(self) -> tuple[Counter[str], Counter[str]]:
        """The calls and the characters of each task, without repeats and slips that only printed ripgrep's help."""
        calls: Counter[str] = Counter()
        characters: Counter[str] = Counter()
        for entry in map(json.loads, dict.fromkeys(self.log.read_text().splitlines())):
            if "reply" in entry and not re.match(r"ripgrep \d", entry["reply"]) and "--version" not in entry["call"]:
                calls[entry["task"]] += 1
                characters[entry["task"]] += len(entry["reply"])
        return calls, characters


def start(options: argparse.Namespace) -> None:
    tasks = [
        {field: task[field] for field in ("id", "application", "task")}
        for suite in options.suites
        for task in json.loads(suite.read_text())
    ]
    options.run.mkdir(parents=True)
    folders = {"applications": str(options.applications.resolve()), "home": str(options.home.resolve())}
    (options.run / "run.json").write_text(json.dumps({"side": options.side, **folders, "tasks": tasks}))


def describe(options: argparse.Namespace) -> None:
    run = Run(options.run)
    if run.side == "grep":
        print(GREP_TOOLS)
    else:
        with run.server(options.tasks[0]) as server:
            print(server.instructions, *map(json.dumps, server.request("tools/list", {})["tools"]), sep="\n\n")
    for task in options.tasks:
        print(f"\n{task} (in {run.tasks[task]['application']}): {run.tasks[task]['task']}")


def call(options: argparse.Namespace) -> None:
    run = Run(options.run)
    reply = (call_grep if run.side == "grep" else call_cairn)(run, options.task, options.words)
    run.record(options.task, call=options.words, reply=reply)
    print(reply)


def call_cairn(run: Run, task: str, words: list[str]) -> str:
    with run.server(task) as server:
        try:
            return server.text(words[0], **json.loads(words[1]))
        except ToolFailure as failure:
            return str(failure)


def call_grep(run: Run, task: str, words: list[str]) -> str:
    most = int(words[0].removeprefix("head=")) if words[0].startswith("head=") else None
    tool, *arguments = words if most is None else words[1:]
    if tool == "read":
        first, last = arguments[1:] or ("1", "2000")
        command = ["awk", f'NR >= {int(first)} && NR <= {int(last)} {{ print NR ": " $0 }}', "./" + arguments[0]]
    elif tool in ("rg", "ls", "git"):
        command = [tool, *arguments]
    else:
        sys.exit(GREP_TOOLS)
    done = subprocess.run(command, cwd=run.root(task), stdin=subprocess.DEVNULL, capture_output=True, check=False)
    lines = (done.stdout + done.stderr).decode(errors="replace").splitlines()
    return "\n".join(lines[:most])[:LONGEST_OUTPUT]


def answer(options: argparse.Namespace) -> None:
    Run(options.run).record(options.task, answer=sys.stdin.read())


def table(options: argparse.Namespace) -> None:
    columns = [column for run in (options.run, options.other) for column in Run(run).costs()]
    tasks = [task for task in Run(options.run).tasks if task in columns[0] and task in columns[2]]
    for task in tasks:
        print(f"{task:14}", *(f"{column[task]:8}" for column in columns))
    totals = [sum(column[task] for task in tasks) for column in columns]
    print(f"{len(tasks):<14}", *(f"{total:8}" for total in totals))
    print(f"calls {totals[0] / totals[2]:.2f}, characters {totals[1] / totals[3]:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("run", type=Path)
    commands = parser.add_subparsers(required=True)
    command = {action: commands.add_parser(action.__name__) for action in (start, describe, call, answer, table)}
    for action, subparser in command.items():
        subparser.set_defaults(action=action)
    command[start].add_argument("side", choices=("cairn", "grep"))
    command[start].add_argument("suites", type=Path, nargs="+")
    command[start].add_argument("--applications", type=Path, required=True)
    command[start].add_argument("--home", type=Path, required=True, help="a data directory with complete indexes")
    command[describe].add_argument("tasks", nargs="+")
    command[call].add_argument("task")
    command[call].add_argument("words", nargs=argparse.REMAINDER)
    command[answer].add_argument("task")
    command[table].add_argument("other", type=Path)
    options = parser.parse_args()
    options.action(options)


if __name__ == "__main__":
    main()
