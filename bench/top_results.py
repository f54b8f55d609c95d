"""Compares the first results of the code suite's queries with those in suites/code/top-results/.

The built-in model computes in 8 bits, so its vectors differ between processors by enough to reorder results. Here a
stand-in embeds with whole numbers instead, which lets the comparison be exact. ranking.py scores the real model.
"""

import argparse
import difflib
import json
import re
import sys
import tempfile
import threading
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from cairn_client import Cairn, Json
from packages import fetch
from ranking import OWN_SUITE, read_queries

RECORDED = OWN_SUITE / "top-results"
RESULTS = 5
DIMENSIONS = 384


def embed(text: str) -> list[int]:
    """Hashes the trigrams of the text's words. Their weights vary, so that different texts hardly ever tie."""
    vector = [0] * DIMENSIONS
    words = f" {' '.join(re.findall('[a-z0-9]+', text.lower()))} "
    for trigram in {words[at : at + 3] for at in range(len(words))}:
        rest, dimension = divmod(zlib.crc32(trigram.encode()), DIMENSIONS)
        weight, negative = divmod(rest, 2)
        vector[dimension] += (64 + weight % 64) * (-1 if negative else 1)
    return vector


class EmbeddingHandler(BaseHTTPRequestHandler):
    """OpenAI's /embeddings."""

    def do_POST(self) -> None:
        texts = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["input"]
        data = [{"index": index, "embedding": embed(text)} for index, text in enumerate(texts)]
        reply = json.dumps({"data": data}).encode()
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(reply)))
        self.end_headers()
        self.wfile.write(reply)

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def stand_in_model() -> Iterator[dict[str, str]]:
    """Serves `embed` on loopback, and yields the variables that make Cairn use it."""
    with ThreadingHTTPServer(("127.0.0.1", 0), EmbeddingHandler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1"
        try:
            yield {"CAIRN_EMBED_PROVIDER": "openai", "CAIRN_EMBED_URL": url, "CAIRN_EMBED_MODEL": "trigrams"}
        finally:
            server.shutdown()


def heading(folder: Path) -> str:
    checksum = 0
    for file in sorted(filter(Path.is_file, folder.rglob("*"))):
        checksum = zlib.crc32(file.read_bytes(), checksum)
    return f"# Written by bench/top_results.py --update, for sources with the checksum {checksum:08x}."


def top_results(cairn: Cairn, corpus: Json) -> Iterator[str]:
    status = cairn.await_done()
    if status["state"] != "complete":
        sys.exit(f"{corpus['name']}: the index is {status['state']}: {status['problems'][:3]}")
    for query in read_queries(OWN_SUITE, corpus):
        reply = cairn.call("search_code_intent", query=query.text, limit=RESULTS)
        yield ""
        yield f"{query.text} [{reply['confidence']}]"
        for hit in reply["results"]:
            yield f"  {hit['path']}:{hit['start_line']}-{hit['end_line']} {hit.get('symbol') or ''}".rstrip()


def main() -> None:
    corpora = {corpus["name"]: corpus for corpus in json.loads((OWN_SUITE / "corpora.json").read_bytes())}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="CORPUS", help=f"some of {', '.join(corpora)}; default: all")
    parser.add_argument("--update", action="store_true", help="record the results instead of comparing them")
    arguments = parser.parse_intermixed_args()
    if unknown := set(arguments.names) - corpora.keys():
        parser.error(f"unknown corpus {min(unknown)}: choose from {', '.join(corpora)}")

    changed = []
    with tempfile.TemporaryDirectory() as home, stand_in_model() as variables:
        for name in arguments.names or corpora:
            corpus, file = corpora[name], RECORDED / f"{name}.txt"
            folder = fetch(corpus["registry"], corpus["package"], corpus.get("version"), corpus.get("root", "."))
            recorded = file.read_text(encoding="utf-8").splitlines() if file.is_file() else []
            found = [heading(folder)]
            # A Debian package comes in the system's version, which need not be the recorded one.
            if "version" not in corpus and recorded and recorded[0] != found[0] and not arguments.update:
                print(f"{name:14}not compared: this system's {corpus['package']} is not the recorded version")
                continue
            with Cairn(Path(home), folder, variables) as cairn:
                found += top_results(cairn, corpus)
            print(f"{name:14}{'unchanged' if found == recorded else 'changed'}", flush=True)
            if arguments.update:
                file.write_text("\n".join(found) + "\n", encoding="utf-8")
            elif found != recorded:
                print(*difflib.unified_diff(recorded, found, file.name, "this build", n=RESULTS, lineterm=""), sep="\n")
                changed.append(name)
    if changed:
        sys.exit(f"Results changed in {', '.join(changed)}. If that is meant, run bench/top_results.py --update.")


if __name__ == "__main__":
    main()
