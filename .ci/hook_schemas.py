"""Checks the installed hooks and their replies against what Claude Code's and Codex's makers publish on npm.

Takes the project, the folder of those packages, and Codex's program, which holds its schemas and is never run.
"""

import json
import re
import subprocess
import sys
from pathlib import Path

import jsonschema

project, packages, codex = map(Path, sys.argv[1:])
COMMON = {"cwd": str(project), "transcript_path": "", "permission_mode": "default"}
GREP = {"tool_name": "Bash", "tool_input": {"command": "rg -n tax"}, "tool_response": "", "tool_use_id": "1"}
EVENTS = {"SessionStart": {"source": "startup"}, "UserPromptSubmit": {"prompt": "Hello"}, "PostToolUse": GREP}


def exchanges(file):
    """For each hook of a file: its event, an input and the reply."""
    for event, [group] in json.loads((project / file).read_text())["hooks"].items():
        given = {**COMMON, **EVENTS[event], "hook_event_name": event, "session_id": file + event}
        if "codex" in file:
            given |= {"model": "any"} | ({} if event == "SessionStart" else {"turn_id": "1"})
        reply = subprocess.check_output(group["hooks"][0]["command"], shell=True, input=json.dumps(given), text=True)
        assert "tax" in reply, f"{file} adds nothing to {event}"
        yield event, given, json.loads(reply)


def check_codex():
    program = codex.read_bytes()
    schemas = {}
    for start in re.finditer(rb'\{\n  "\$schema": "http://json-schema.org/draft-07', program):
        text = program[start.start() : start.start() + 100_000].decode(errors="replace")
        schema, _ = json.JSONDecoder().raw_decode(text)
        schemas[schema.get("title")] = schema
    for event, given, reply in exchanges(".codex/hooks.json"):
        name = re.sub(r"\B(?=[A-Z])", "-", event).lower()
        jsonschema.validate(given, schemas[f"{name}.command.input"])
        jsonschema.validate(reply, schemas[f"{name}.command.output"])


def check_claude_code():
    file = ".claude/settings.local.json"
    values = [("Settings", json.loads((project / file).read_text()))]
    for _, given, reply in exchanges(file):
        values += [("HookInput", given), ("SyncHookJSONOutput", reply)]
    source = packages / "hooks.mts"
    source.write_text(
        'import type * as sdk from "@anthropic-ai/claude-agent-sdk";\n'
        + "".join(f"({json.dumps(value)}) satisfies sdk.{kind};\n" for kind, value in values)
    )
    options = ["--noEmit", "--strict", "--skipLibCheck", "--module", "nodenext"]
    subprocess.run([packages / "node_modules/.bin/tsc", *options, source], cwd=packages, check=True)


check_codex()
check_claude_code()
print("The hooks of Claude Code and Codex fit their schemas.")
