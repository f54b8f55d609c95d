"""Scores `ask` without a chat model, over the code and documents of a real package."""

import argparse
import html
import json
import re
import statistics
import sys
import tempfile
import time
from pathlib import Path

from cairn_client import Cairn, Json
from packages import fetch

SUITE = Path(__file__).resolve().parent / "suites" / "answers.json"
NO_CHAT_MODEL = {f"CAIRN_LLM_{name}": "" for name in ("PROVIDER", "URL", "MODEL")}
LEAST_ANSWERED = 0.85
LEAST_DECLINED = 0.8
MOST_MILLISECONDS = 300


def squeezed(text: str) -> str:
    return " ".join(text.split())


def holds_answer(reply: Json, labelled: Json) -> bool:
    return any(answer in squeezed(source["snippet"]) for source in reply["sources"] for answer in labelled["answers"])


def shows_answer(reply: Json, labelled: Json) -> bool:
    """Without a model, `answer` has only the part of each source that fits a default reply."""
    shown = squeezed(re.sub(r"(?m)^\d+: ", "", reply["answer"]))
    return any(answer in shown for answer in labelled["answers"])


def is_verbatim(source: Json) -> bool:
    """Whether the snippet is the file's text at those lines, apart from masked secrets. Of markup, its words."""
    lines = (Path(source["root"]) / source["path"]).read_text(encoding="utf-8").split("\n")
    cited = lines[source["start_line"] - 1 : source["end_line"]]
    if source["path"].endswith((".html", ".svg")):
        return set(re.findall(r"\w+", source["snippet"])) <= set(re.findall(r"\w+", html.unescape("\n".join(cited))))
    shown = source["snippet"].split("\n")
    return len(cited) == len(shown) and all(a == b or "[masked]" in b for a, b in zip(cited, shown, strict=True))


def timed(cairn: Cairn, question: str) -> float:
    began = time.perf_counter()
    cairn.text("ask", question=question)
    return (time.perf_counter() - began) * 1000


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--home", type=Path, help="a data directory that keeps the index (default: a temporary one)")
    parser.add_argument("--misses", action="store_true", help="list each question that went wrong")
    arguments = parser.parse_args()
    suite = json.loads(SUITE.read_text(encoding="utf-8"))
    questions = suite["questions"]
    root = fetch(*suite["corpus"])
    with tempfile.TemporaryDirectory() as scratch, Cairn(arguments.home or Path(scratch), root, NO_CHAT_MODEL) as cairn:
        cairn.await_done()
        replies = [cairn.call("ask", question=labelled["question"]) for labelled in questions]
        refusals = [cairn.call("ask", question=question) for question in suite["unanswerable"]]
        times = sorted(timed(cairn, labelled["question"]) for labelled in questions)
    held = [holds_answer(reply, labelled) for reply, labelled in zip(replies, questions, strict=True)]
    sources = [source for reply in replies + refusals for source in reply["sources"]]
    verbatim = sum(map(is_verbatim, sources))
    declined = sum(reply["declined"] for reply in refusals)
    if arguments.misses:
        for labelled, reply, found in zip(questions, replies, held, strict=True):
            if not found or reply["declined"]:
                places = [f"{s['path']}:{s['start_line']}-{s['end_line']}" for s in reply["sources"]]
                print(f"{'declined' if found else 'missed'}: {labelled['question']}\n  {' '.join(places)}")
        for question, reply in zip(suite["unanswerable"], refusals, strict=True):
            if not reply["declined"]:
                print(f"not declined: {question}")
    print(f"sources hold the answer: {sum(held)} of {len(held)} ({sum(held) / len(held):.1%})")
    print(f"the arranged answer shows it: {sum(map(shows_answer, replies, questions))} of {len(replies)}")
    print(f"answerable but declined: {sum(reply['declined'] for reply in replies)} of {len(replies)}")
    print(f"unanswerable and declined: {declined} of {len(refusals)}")
    print(f"sources that are the file's text: {verbatim} of {len(sources)}")
    print(f"warm time: median {statistics.median(times):.0f} ms, slowest {times[-1]:.0f} ms")
    passed = (
        sum(held) >= LEAST_ANSWERED * len(held)
        and declined >= LEAST_DECLINED * len(refusals)
        and verbatim == len(sources)
        and statistics.median(times) < MOST_MILLISECONDS
    )
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main())
