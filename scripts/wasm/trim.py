"""Trims the page's module before wasm-bindgen reads it: trim.py LINKED TRIMMED TABLES

The linker keeps all that anything refers to. This empties the functions that unused.txt and skipped.txt name, and then
all code and data that only they refer to. It follows the relocations that build.rs has the linker leave in the module:
https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md. Nothing moves, so no reference has to change.

It also moves the tables for legacy text encodings to the file TABLES, from which web/tables.js puts them back.
"""

import bisect
import re
import struct
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from binary import CODE, DATA, EXPORTS, FUNCTION_EXPORT, HEADER_BYTES, IMPORTS, Reader, vector, with_length

# The single-byte encodings are small, and stay.
TABLES = re.compile(r"^(encoding_rs::data::(?!SINGLE_BYTE_DATA)|chardetng::data::DETECTOR_DATA)")
# The compiler merges equal functions under one of their names, so a short one may have other callers than it seems to.
# What only that function refers to counts towards its length.
MIN_UNUSED_BYTES = 150

FUNCTION_NAMES, SYMBOL_TABLE = 1, 8
FUNCTION_SYMBOL, DATA_SYMBOL, SECTION_SYMBOL = 0, 1, 3
UNDEFINED, EXPLICIT_NAME = 0x10, 0x40
TYPE_RELOCATION = 6
RELOCATIONS_WITH_ADDEND = {3, 4, 5, 8, 9, 11, 14, 15, 16, 17, 21, 22, 23, 25}
# No locals, `unreachable`, `end`.
TRAP = b"\x00\x00\x0b"
# No locals, `i32.const 0`, `return`, `end`. That is `Ok(())`, and also valid where there is no result.
RETURN = b"\x00\x41\x00\x0f\x0b"
ESCAPES = {"LT": "<", "GT": ">", "RF": "&", "BP": "*", "LP": "(", "RP": ")", "C": ",", "SP": "@"}


def demangle(symbol: str) -> str:
    """The path in one of Rust's legacy symbols, without its hash. Any other symbol is returned as it is."""
    if not symbol.startswith("_ZN"):
        return symbol
    parts, at = [], 3
    while length := re.match(r"\d+", symbol[at : at + 8]):
        at += length.end() + int(length[0])
        parts.append(re.sub(r"^_\$", "$", symbol[at - int(length[0]) : at]))
    path = "::".join(parts[:-1]).replace("..", "::")
    return re.sub(r"\$(\w+?)\$", lambda code: ESCAPES.get(code[1]) or chr(int(code[1][1:], 16)), path)


@dataclass(eq=False)
class Item:
    """A function or a static, and where it is in the file."""

    start: int
    end: int
    name: str = ""
    # Where a static is in memory.
    address: int = 0


References = dict[Item | None, set[Item | None]]


class Module:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.sections = {kind or part.name(): part for kind, part in Reader(data, HEADER_BYTES).sections()}
        self.functions = self.read_functions()
        self.symbols = self.read_symbols()
        self.statics = set(self.symbols) - set(self.functions.values()) - {None}

    def section(self, name: int | str) -> Reader:
        return Reader(self.data, self.sections[name].at, self.sections[name].end)

    def read_functions(self) -> dict[int, Item]:
        # The module imports only functions, which take the first indices.
        first, code = self.section(IMPORTS).number(), self.section(CODE)
        bodies = (code.part() for _ in code.items())
        functions = {index: Item(body.start, body.end) for index, body in enumerate(bodies, first)}
        names = dict(self.section("name").sections())[FUNCTION_NAMES]
        for _ in names.items():
            index, name = names.number(), names.name()
            if index in functions:
                functions[index].name = demangle(name)
        return functions

    def read_segments(self) -> Iterator[tuple[int, Reader]]:
        """Each data segment's address and content."""
        section = self.section(DATA)
        for _ in section.items():
            _flags, _constant, address, _end = (section.number() for _ in range(4))
            yield address, section.part()

    def read_symbols(self) -> list[Item | None]:
        """The item of each symbol. Imports, globals and statics that start as zeros have none."""
        linking, segments = self.section("linking"), list(self.read_segments())
        _version = linking.number()
        table, symbols, statics = dict(linking.sections())[SYMBOL_TABLE], [], {}
        for _ in table.items():
            kind, flags, item = table.number(), table.number(), None
            if kind == DATA_SYMBOL:
                name = table.name()
                segment, offset, size = (0, 0, 0) if flags & UNDEFINED else (table.number() for _ in range(3))
                if size and segment < len(segments):
                    address, content = segments[segment]
                    start = content.start + offset
                    item = statics.setdefault((start, size), Item(start, start + size, demangle(name), address + offset))
            else:
                index = table.number()
                if kind != SECTION_SYMBOL and (flags & EXPLICIT_NAME or not flags & UNDEFINED):
                    table.name()
                if kind == FUNCTION_SYMBOL:
                    item = self.functions.get(index)
            symbols.append(item)
        return symbols

    def references(self) -> References:
        """What each item refers to. Under `None` is what the exports, and data without a symbol, refer to."""
        references, exports = defaultdict(set), self.section(EXPORTS)
        for _ in exports.items():
            _name, kind, index = exports.name(), exports.number(), exports.number()
            if kind == FUNCTION_EXPORT:
                references[None].add(self.functions.get(index))
        items = sorted([*self.functions.values(), *self.statics], key=lambda item: item.start)
        starts = [item.start for item in items]
        for name, target in [("reloc.CODE", CODE), ("reloc.DATA", DATA)]:
            relocations = self.section(name)
            _section = relocations.number()
            for _ in relocations.items():
                kind, offset, index = relocations.number(), relocations.number(), relocations.number()
                if kind in RELOCATIONS_WITH_ADDEND:
                    relocations.number()
                if kind != TYPE_RELOCATION:
                    at = self.sections[target].start + offset
                    owner = items[bisect.bisect_right(starts, at) - 1]
                    references[owner if at < owner.end else None].add(self.symbols[index])
        return references


def listed(module: Module, references: References, file: str) -> set[Item]:
    """The functions that match a line of the file."""
    users = Counter(item for items in references.values() for item in items)

    def is_long(item: Item) -> bool:
        own = [other for other in references[item] if other and users[other] == 1]
        return sum(part.end - part.start for part in [item, *own]) >= MIN_UNUSED_BYTES

    candidates = list(filter(is_long, module.functions.values()))
    matches = set()
    for line in Path(__file__).with_name(file).read_text().splitlines():
        if line and not line.startswith("#"):
            pattern = re.compile(line)
            found = {item for item in candidates if pattern.search(item.name)}
            if not found:
                print(f"parlour: no function matches this line of {file}: {line}", file=sys.stderr)
            matches |= found
    return matches


def reachable(references: References, dropped: set[Item]) -> set[Item]:
    found, queue = {None}, [None]
    while queue:
        new = references[queue.pop()] - found - dropped
        found |= new
        queue += new
    return found - {None}


def write(module: Module, kept: set[Item], skipped: set[Item]) -> bytes:
    """The module with only these items, and without the relocations."""
    data = bytearray(module.data)
    for item in module.statics - kept:
        data[item.start : item.end] = bytes(item.end - item.start)
    # The linker lets equal strings, and a string and its ending, share their bytes.
    for item in module.statics & kept:
        data[item.start : item.end] = module.data[item.start : item.end]

    def body(function: Item) -> bytes:
        if function in skipped:
            return RETURN
        return data[function.start : function.end] if function in kept else TRAP

    output = data[:HEADER_BYTES]
    for kind, part in Reader(data, HEADER_BYTES).sections():
        content = part.rest()
        if kind == CODE:
            content = vector([with_length(body(item)) for item in module.functions.values()])
        if kind or not part.name().startswith(("linking", "reloc.")):
            output += bytes([kind]) + with_length(content)
    return output


def main(linked: Path, trimmed: Path, tables_file: Path) -> None:
    module = Module(linked.read_bytes())
    references = module.references()
    unused, skipped = (listed(module, references, file) for file in ["unused.txt", "skipped.txt"])
    kept = reachable(references, unused | skipped)
    tables = sorted((item for item in module.statics & kept if TABLES.search(item.name)), key=lambda item: item.start)
    trimmed.write_bytes(write(module, kept - set(tables), skipped))
    with tables_file.open("wb") as file:
        file.write(b"TABL")
        for table in tables:
            file.write(struct.pack("<II", table.address, table.end - table.start) + module.data[table.start : table.end])


if __name__ == "__main__":
    if len(sys.argv) != 4:
        sys.exit(__doc__.splitlines()[0])
    main(*map(Path, sys.argv[1:]))
