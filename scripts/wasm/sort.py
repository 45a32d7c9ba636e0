"""Puts like functions next to each other in a module from wasm-bindgen, and merges equal ones: sort.py MODULE

Generic code gives thousands of functions that differ in a few numbers, and they compress better side by side.
"""

import re
import sys
from pathlib import Path

from binary import (
    CODE,
    ELEMENTS,
    EXPORTS,
    FUNCTION_EXPORT,
    FUNCTIONS,
    HEADER_BYTES,
    IMPORTS,
    START,
    Reader,
    encode_number,
    vector,
    with_length,
)

Pieces = tuple[bytes, ...]
Calls = tuple[int, ...]

CALL, BRANCH_TABLE = 0x10, 0x0E
NUMBER = rb"[\x80-\xff]*[\x00-\x7f]"
# A run of any other instructions that the compiler writes. N is a number.
OTHER_INSTRUCTIONS = re.compile(
    rb"""(?: [\x00\x01\x05\x0b\x0f\x1a\x1b\x45-\xc4\xd1]
           | [\x02-\x04\x0c\x0d\x20-\x26\x3f-\x42\xd0] N
           | [\x11\x1c\x28-\x3e] N N
           | \x43 .{4}
           | \x44 .{8}
           | \xfc (?: [\x00-\x07] | [\x08\x0a\x0c\x0e] N N | [\x09\x0b\x0d\x0f-\x11] N )
        )*""".replace(b"N", NUMBER),
    re.DOTALL | re.VERBOSE,
)
LARGE_CONSTANT = re.compile(rb"\x41[\x80-\xff]+[\x00-\x7f]")


def split_at_calls(body: Reader) -> tuple[Pieces, Calls]:
    """The functions that a body calls, and the bytes around their indices."""
    pieces, calls, start = [], [], body.at
    for _ in body.items():
        _count, _type = body.number(), body.number()
    while True:
        body.at = OTHER_INSTRUCTIONS.match(body.data, body.at, body.end).end()
        if body.at == body.end:
            return (*pieces, body.data[start : body.end]), tuple(calls)
        instruction = body.data[body.at]
        body.at += 1
        if instruction == BRANCH_TABLE:
            for _ in range(body.number() + 1):
                body.number()
        elif instruction == CALL:
            pieces.append(body.data[start : body.at])
            calls.append(body.number())
            start = body.at
        else:
            sys.exit(f"sort.py does not know the instruction {instruction:#x}")


def likeness(function: tuple[int, Pieces, Calls]) -> tuple[int, bytes]:
    """A function's sort key: its type, and its code without the callees and the addresses."""
    type_index, pieces, _calls = function
    return type_index, LARGE_CONSTANT.sub(b"", b"".join(pieces))


def renumber_exports(section: Reader, indices: list[bytes]) -> bytes:
    def export() -> bytes:
        name, kind, index = section.part().rest(), section.number(), section.number()
        return with_length(name) + bytes([kind]) + (indices[index] if kind == FUNCTION_EXPORT else encode_number(index))

    return vector([export() for _ in section.items()])


def renumber_elements(section: Reader, indices: list[bytes]) -> bytes:
    """There is one segment, which fills the first table from index 1."""
    head = b"\x01\x00\x41\x01\x0b"
    if not section.rest().startswith(head):
        sys.exit("sort.py does not know this form of table")
    section.at += len(head)
    return head + vector([indices[section.number()] for _ in section.items()])


def main(file: Path) -> None:
    data = file.read_bytes()
    sections = dict(Reader(data, HEADER_BYTES).sections())
    types, code = sections[FUNCTIONS], sections[CODE]
    type_indices = [types.number() for _ in types.items()]
    functions = [(type_indices[index], *split_at_calls(code.part())) for index in code.items()]
    ordered = sorted(dict.fromkeys(functions), key=likeness)

    # The module imports only functions, which take the first indices.
    imports = sections[IMPORTS].number()
    places = {function: place for place, function in enumerate(ordered, imports)}
    indices = [encode_number(index) for index in [*range(imports), *map(places.get, functions)]]

    def body(pieces: Pieces, calls: Calls) -> bytes:
        return with_length(b"".join(piece + indices[call] for piece, call in zip(pieces, calls)) + pieces[-1])

    changed = {
        FUNCTIONS: vector([encode_number(type_index) for type_index, _, _ in ordered]),
        EXPORTS: renumber_exports(sections[EXPORTS], indices),
        ELEMENTS: renumber_elements(sections[ELEMENTS], indices),
        CODE: vector([body(pieces, calls) for _, pieces, calls in ordered]),
    }
    if START in sections:
        changed[START] = indices[sections[START].number()]
    output = data[:HEADER_BYTES]
    for kind, section in Reader(data, HEADER_BYTES).sections():
        output += bytes([kind]) + with_length(changed.get(kind, section.rest()))
    file.write_bytes(output)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__.splitlines()[0])
    main(Path(sys.argv[1]))
