"""Reads and writes WebAssembly's binary format: https://webassembly.github.io/spec/core/binary/"""

from __future__ import annotations

from collections.abc import Iterator

HEADER_BYTES = 8
IMPORTS, FUNCTIONS, EXPORTS, START, ELEMENTS, CODE, DATA = 2, 3, 7, 8, 9, 10, 11
FUNCTION_EXPORT = 0


class Reader:
    def __init__(self, data: bytes, start: int = 0, end: int | None = None) -> None:
        self.data, self.start, self.at, self.end = data, start, start, len(data) if end is None else end

    def number(self) -> int:
        value = shift = 0
        while True:
            byte = self.data[self.at]
            self.at += 1
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def items(self) -> range:
        return range(self.number())

    def part(self) -> Reader:
        """Reads a length, and returns a reader of that many following bytes."""
        length = self.number()
        self.at += length
        return Reader(self.data, self.at - length, self.at)

    def rest(self) -> bytes:
        return self.data[self.at : self.end]

    def name(self) -> str:
        return self.part().rest().decode()

    def sections(self) -> Iterator[tuple[int, Reader]]:
        while self.at < self.end:
            yield self.number(), self.part()


def encode_number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + encode_number(value >> 7)


def with_length(data: bytes) -> bytes:
    return encode_number(len(data)) + data


def vector(items: list[bytes]) -> bytes:
    return encode_number(len(items)) + b"".join(items)
