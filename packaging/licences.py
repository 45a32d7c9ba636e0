"""Prints the licences of the crates that go into the program, each text once, with the crates that carry it."""

import json
import subprocess
from collections import defaultdict
from pathlib import Path

NAMES = ("LICENSE", "LICENCE", "COPYING", "NOTICE", "OFL", "UNLICENSE")


def cargo(words: str) -> str:
    return subprocess.run(["cargo", *words.split(), "--locked"], check=True, stdout=subprocess.PIPE, text=True).stdout


def texts(folder: Path) -> list[str]:
    files = sorted(file for file in folder.rglob("*") if file.is_file() and file.name.upper().startswith(NAMES))
    return [file.read_text(errors="replace").strip() for file in files]


if __name__ == "__main__":
    tree = "tree --edges normal,build --prefix none --format {p}"
    lines = (cargo(tree) + cargo(f"{tree} --target wasm32-unknown-unknown")).splitlines()
    used = {tuple(line.split()[:2]) for line in lines}
    crates = [crate for crate in json.loads(cargo("metadata --format-version 1"))["packages"] if crate["source"]]
    carriers: dict[str, list[str]] = defaultdict(list)
    print("Memory's pictures are Twemoji, by Twitter, Inc. and other contributors, under CC-BY 4.0:")
    print("https://creativecommons.org/licenses/by/4.0/\n\nParlour is made with these crates.\n")
    for crate in crates:
        if (crate["name"], f"v{crate['version']}") in used:
            print(f"{crate['name']} {crate['version']}: {crate['license']}; {crate['repository'] or ''}")
            for text in texts(Path(crate["manifest_path"]).parent):
                carriers[text].append(crate["name"])
    for text, names in carriers.items():
        print(f"\n{'=' * 80}\n{', '.join(dict.fromkeys(names))}\n\n{text}")
