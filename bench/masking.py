"""Measures both errors of masking, after `./mvnw verify`: generated secrets that show, and ordinary lines that do not.

A masked line of a real package is ordinary unless suites/sample-credentials.tsv lists it. That list is model-labelled,
and names the lines that do hold a credential, be it a test's or a manual's. It knows a line by its file and checksum,
so that an update of a Debian package may move the line but not change it.
"""

import argparse
import re
import subprocess
import sys
import zlib
from collections import Counter
from pathlib import Path

from packages import fetch

BENCH = Path(__file__).resolve().parent
TARGET = BENCH.parent / "indexer" / "target"
LABELS = BENCH / "suites" / "sample-credentials.tsv"
WORDS = BENCH.parent / "indexer/src/main/resources/dev/cairn/format/secrets/words.txt"
LINES_PER_ERROR = 50_000
PACKAGES: list[tuple[str, str, str | None]] = [
    ("pypi", "django", "5.1.4"),
    ("pypi", "wagtail", "6.3.1"),
    ("pypi", "ansible-core", "2.18.1"),
    ("pypi", "jupyterhub", "5.2.1"),
    ("npm", "npm", "10.9.2"),
    ("npm", "next-auth", "4.24.11"),
    ("npm", "@node-red/nodes", "4.0.8"),
    ("npm", "pg", "8.13.1"),
    ("maven", "org.keycloak:keycloak-services", "26.0.7"),
    ("maven", "org.springframework.boot:spring-boot-autoconfigure", "3.4.1"),
    ("maven", "com.squareup.okhttp3:okhttp", "4.12.0"),
    ("maven", "com.typesafe.play:play_2.13", "2.9.6"),
    ("debian", "redmine", None),
    ("debian", "roundcube-core", None),
    ("debian", "wordpress", None),
    ("debian", "golang-github-docker-docker-dev", None),
    ("debian", "librust-reqwest-dev", None),
    ("debian", "libcurl4-doc", None),
]


def java(*arguments: str) -> str:
    libraries = (BENCH.parent / "mcp-server/target/classpath.txt").read_text().strip()
    classes = f"{TARGET / 'classes'}:{TARGET / 'test-classes'}:{libraries}"
    command = ["java", "-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-cp", classes, *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout


def measure(folders: dict[str, str]) -> bool:
    rows = [line.split("\t") for line in LABELS.read_text().splitlines() if not line.startswith("#")]
    samples = {(package, place.rpartition(":")[0], checksum) for package, place, checksum in rows}
    lines, masked, ordinary = Counter[str](), Counter[str](), Counter[str]()
    for row in java("MaskedLines", *folders).rstrip("\n").split("\n"):
        kind, folder, rest = row.split("\t", 2)
        package = folders[folder]
        if kind == "total":
            lines[package] = int(rest)
            continue
        place, text = rest.split("\t", 1)
        checksum = f"{zlib.crc32(text.encode()):08x}"
        masked[package] += 1
        if (package, place.rpartition(":")[0], checksum) not in samples:
            ordinary[package] += 1
            print(f"ordinary: {package}\t{place}\t{checksum}\t{text.strip()[:160]}")

    print(f"\n{'package':52}{'lines':>10}{'masked':>8}{'ordinary':>10}")
    for package in lines:
        print(f"{package:52}{lines[package]:10,}{masked[package]:8}{ordinary[package]:10}")
    print(f"{'all':52}{lines.total():10,}{masked.total():8}{ordinary.total():10}")
    print(f"Fewer than {lines.total() / LINES_PER_ERROR:.0f} ordinary lines may be masked: one in {LINES_PER_ERROR:,}.")
    return ordinary.total() * LINES_PER_ERROR < lines.total()


def write_words(folders: dict[str, str]) -> None:
    """The words of at least three packages' source code, by the number of packages and then of files that use them."""
    packages, files = Counter[str](), Counter[str]()
    for folder in folders:
        used = Counter[str]()
        for path in sorted(Path(folder).rglob("*")):
            source = re.search(r"\.(py|js|ts|java|kt|scala|rb|php|go|rs|c)$", path.name) and path.is_file()
            if source and not re.search(r"locale|i18n|lang|\.min\.", str(path.relative_to(folder))):
                # Base64 is no source of words.
                text = re.sub(r"[A-Za-z0-9+/]{40,}", " ", path.read_text(errors="replace"))
                used.update({word.lower() for word in re.findall(r"[A-Z]{2,}(?![a-z])|[A-Z][a-z]+|[a-z]{2,}", text)})
        packages.update(used.keys())
        files.update(used)
    words = [word for word in packages if packages[word] >= (3 if len(word) > 3 else 5)]
    words.sort(key=lambda word: (-packages[word], -files[word], word))
    WORDS.write_text("".join(" ".join(words[at : at + 12]) + "\n" for at in range(0, len(words), 12)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--words", action="store_true", help="write the vocabulary that tells words from noise")
    arguments = parser.parse_args()
    folders = {str(fetch(*package)): package[1] for package in PACKAGES}
    if arguments.words:
        write_words(folders)
        return
    print(java("dev.cairn.format.secrets.GeneratedSecrets"))
    sys.exit(0 if measure(folders) else "Too many ordinary lines are masked.")


if __name__ == "__main__":
    main()
