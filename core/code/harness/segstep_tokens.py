"""Lists the tokens of Python source, by Python's own tokenizer. See README.md."""

from __future__ import annotations

import codecs
import io
import itertools
import keyword
import tokenize
from collections.abc import Iterator

KINDS = {"NAME": "name", "NUMBER": "number", "OP": "symbol", "STRING": "text", "NEWLINE": "break"}


def tokens_of(source: bytes) -> Iterator[str]:
    lines = io.BytesIO(source).readlines()
    encoding, _ = tokenize.detect_encoding(io.BytesIO(source).readline)
    starts = [0, *itertools.accumulate(map(len, lines))]
    if source.startswith(codecs.BOM_UTF8):
        encoding, starts[0], lines[0] = "utf-8", len(codecs.BOM_UTF8), lines[0][len(codecs.BOM_UTF8) :]

    def offset_of(place: tuple[int, int]) -> int:
        row, column = place
        if row > len(lines):
            return len(source)
        return starts[row - 1] + len(lines[row - 1].decode(encoding)[:column].encode(encoding))

    open_strings: list[int] = []  # newer versions give a formatted string in parts
    for token in tokenize.tokenize(io.BytesIO(source).readline):
        name = tokenize.tok_name[token.type]
        if name.endswith("STRING_START"):
            open_strings.append(offset_of(token.start))
        elif name.endswith("STRING_END"):
            start = open_strings.pop()
            if not open_strings:
                yield f"text {start} {offset_of(token.end)}\n"
        elif name in KINDS and not open_strings:
            kind = "keyword" if keyword.iskeyword(token.string) else KINDS[name]
            yield f"{kind} {offset_of(token.start)} {offset_of(token.end)}\n"
