"""Gets a document's words from readers that share no code with Cairn.

Needs `soffice` with Math, `pandoc`, `pdftotext` and, from the Python package extract-msg, `extract_msg`.

Left out, because a reader adds it or nobody sees it in the document:
- master slides, the default header and footer of a printed sheet, and the fields in `NOT_TEXT`;
- list numbers, the author and date of a comment, pictures' descriptions, and a formula's source;
- text that a tracked change has deleted, and the notice that Excel puts in a threaded comment for older readers;
- of a mail, every header but those in `MAIL_HEADERS`, and attachments that are not plain text.
"""

import csv
import email
import email.policy
import hashlib
import json
import re
import shutil
import subprocess
import sys
import tempfile
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from xml.etree import ElementTree

from office_corpus import SHEETS, SLIDES, TEXTS, format_of

FLAT_FORMATS = {"fodp": SLIDES, "fods": SHEETS, "fodt": TEXTS}
BATCH = 40
SECONDS_A_CALL = 600
MAIL_HEADERS = ("from", "to", "cc", "subject")
# OpenDocument elements, by local name.
FIELDS = {"page-number", "page-count", "note-citation", "number", "creator", "creator-initials", "sender-initials"}
DEFINITIONS = {"meta", "settings", "styles", "automatic-styles", "master-styles", "binary-data", "index-title-template"}
NOT_TEXT = FIELDS | DEFINITIONS | {"tracked-changes"}
# And by a part of the namespace too: a comment's date, a formula's source, and a picture's description.
NOT_TEXT_IN = {"date": "purl.org/dc", "annotation": "MathML", "title": ":svg-", "desc": ":svg-"}
DELETION_START, DELETION_END = "\x02", "\x03"
OLD_EXCEL_NOTICE = re.compile(r"\[Threaded comment\].*?linkid=870924\s+Comment:", re.DOTALL)
INLINE = {"span", "a", "bookmark", "bookmark-start", "bookmark-end", "soft-page-break", "annotation-end", "change"}
INLINE |= {"change-start", "change-end", "reference-mark", "reference-mark-start", "reference-mark-end"}
# Pandoc's elements that do not end a word.
PANDOC_INLINE = {"Emph", "Strong", "Underline", "Strikeout", "SmallCaps", "Superscript", "Subscript", "Span", "Link"}
# Chinese and Japanese have no spaces, so each character counts as a word.
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")


def words(text: str) -> list[str]:
    """Without case, Unicode form or punctuation. A soft hyphen or a direction mark does not end a word."""
    visible = "".join(character for character in text if unicodedata.category(character) != "Cf")
    return WORD.findall(unicodedata.normalize("NFKC", visible).casefold())


def read_all(files: Sequence[Path], cache: Path) -> dict[Path, str | None]:
    """Each file's text, or None if its reader cannot read it. An empty file in the cache records such a failure."""
    cache.mkdir(parents=True, exist_ok=True)
    for flat, formats in FLAT_FORMATS.items():
        new = [file for file in files if format_of(file) in formats and not _cached(file, cache, flat).exists()]
        for start in range(0, len(new), BATCH):
            _convert(new[start : start + BATCH], cache, flat)
    return {file: _read(file, cache) for file in files}


def _cached(file: Path, cache: Path, extension: str) -> Path:
    return cache / f"{hashlib.sha256(file.read_bytes()).hexdigest()}.{extension}"


def _run(*command: str | Path, stdin: bytes = b"") -> str | None:
    if not shutil.which(command[0]):
        sys.exit(f"{command[0]} is not on the PATH. Install it: it is one of the independent readers.")
    done = subprocess.run(command, input=stdin, capture_output=True, timeout=SECONDS_A_CALL)
    return done.stdout.decode() if done.returncode == 0 else None


def _convert(files: Sequence[Path], cache: Path, flat: str) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        copies = [shutil.copy(file, _cached(file, scratch, format_of(file))) for file in files]
        profile = f"-env:UserInstallation={(scratch / 'profile').as_uri()}"
        if _run("soffice", profile, "--headless", "--convert-to", flat, "--outdir", cache, *copies) is None:
            sys.exit(f"LibreOffice failed on the batch that starts with {files[0]}.")
    for file in files:
        _cached(file, cache, flat).touch()


def _read(file: Path, cache: Path) -> str | None:
    if format_of(file) == "rtf" and b"{\\rtf" not in file.read_bytes():
        return None  # LibreOffice opens a fragment as plain text, control words and all.
    for flat, formats in FLAT_FORMATS.items():
        if format_of(file) in formats:
            converted = _cached(file, cache, flat).read_bytes()
            return _open_document(ElementTree.fromstring(converted), flat) if converted else None
    match format_of(file):
        case "csv" | "tsv":
            return _rows(file)
        case "eml":
            return "\n".join(_eml(file))
        case "msg":
            kept = _cached(file, cache, "txt")
            if not kept.exists():
                kept.write_text("\n".join(_msg(file)), encoding="utf-8")
            return kept.read_text(encoding="utf-8") or None
        case "pdf":
            return _run("pdftotext", "-enc", "UTF-8", file, "-")
        case other:
            return _pandoc(file.read_bytes(), other)


def _open_document(root: ElementTree.Element, flat: str) -> str:
    parts = root.findall("{*}body")
    if flat == "fodt":
        parts += root.findall("{*}master-styles/{*}master-page")
    deletions = {_attribute(region, "id") for region in root.iterfind(".//{*}changed-region/{*}deletion/..")}
    # LibreOffice leaves deleted text in place, between two empty elements.
    for tag, mark in (("change-start", DELETION_START), ("change-end", DELETION_END)):
        for element in root.iterfind(".//{*}" + tag):
            if _attribute(element, "change-id") in deletions:
                element.text = mark
    text = "".join(text for part in parts for text in _element_text(part))
    return OLD_EXCEL_NOTICE.sub(" ", re.sub(f"{DELETION_START}[^{DELETION_END}]*{DELETION_END}", "", text))


def _attribute(element: ElementTree.Element, name: str) -> str:
    return next(value for key, value in element.items() if key.endswith("}" + name))


def _element_text(element: ElementTree.Element) -> Iterator[str]:
    namespace, _, name = element.tag.rpartition("}")
    edge = "" if name in INLINE else " "
    yield edge
    if name not in NOT_TEXT and not (name in NOT_TEXT_IN and NOT_TEXT_IN[name] in namespace):
        yield element.text or ""
        for child in element:
            yield from _element_text(child)
            yield child.tail or ""
    yield edge


def _pandoc(content: bytes, source_format: str) -> str | None:
    tree = _run("pandoc", "--from", source_format, "--to", "json", stdin=content)
    return "".join(_pandoc_text(json.loads(tree)["blocks"])) if tree else None


def _pandoc_text(node: object) -> Iterator[str]:
    match node:
        case {"t": "Str", "c": str(text)} | {"t": "Code", "c": [_, str(text)]}:
            yield text
        case {"t": "CodeBlock", "c": [_, str(text)]}:
            yield f" {text} "
        case {"t": str(kind), "c": content} if kind != "Image":
            edge = "" if kind in PANDOC_INLINE else " "
            yield from (edge, *_pandoc_text(content), edge)
        case dict():
            yield " "
        case list():
            for child in node:
                yield from _pandoc_text(child)


def _rows(file: Path) -> str | None:
    """The separator does not matter, since it is punctuation. One file of the corpus is in Shift JIS."""
    for encoding in ("utf-8-sig", "cp932"):
        try:
            with file.open(encoding=encoding, newline="") as lines:
                return "\n".join(" ".join(row) for row in csv.reader(lines))
        except UnicodeDecodeError:
            continue
    return None


def _eml(file: Path) -> Iterator[str]:
    message = email.message_from_bytes(file.read_bytes(), policy=email.policy.default)
    yield from (str(message.get(header, "")) for header in MAIL_HEADERS)
    for part in message.walk():
        yield part.get_filename("")
        if part.get_content_type() == "text/plain":
            yield part.get_content()


def _msg(file: Path) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as scratch:
        _run("extract_msg", "--json", "--out", scratch, file)
        for saved in Path(scratch).glob("*/message.json"):
            message = json.loads(saved.read_text(encoding="utf-8"))
            yield from (message[field] or "" for field in (*MAIL_HEADERS, "body"))
            for attachment in map(Path, message["attachments"]):
                yield attachment.name
                if format_of(attachment) == "txt":
                    yield attachment.read_text(encoding="utf-8")
