"""Writes rules.md from the declarations in each game's `rules.py`. Run it with `make docs`."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from alveus.core.readings import BASIS_MEANINGS, Basis
from alveus.registry import GAMES, Game

PAGE = Path(__file__).with_name("rules.md")

_INTRODUCTION = """\
<!-- Made by `make docs` from src/alveus/*/rules.py. Edit those, not this. -->

# The rules and their sources

Some rules hold however a text is read. Where it bears more than one **reading**, you choose.
`alveus rules GAME --rules R` prints the rules that a choice puts in force.

A **rules string** names a preset and then any changes: `einsiedeln,promotion=barred`, or
`hyde,size=9,march=no`. Case and spaces don't matter. Without a preset, the first below is meant.

Every rule has a **basis**:
"""
_OWN = ["Others", "[Your own moves](own-moves.md).", Basis.CONVENTION]


def write() -> str:
    bases = ([basis.value, meaning] for basis, meaning in BASIS_MEANINGS.items())
    games = (part for game in GAMES.values() for part in _describe(game))
    return "\n".join([_INTRODUCTION, _table(["Basis", "Meaning"], bases), *games])


def _describe(game: Game[Any]) -> Iterator[str]:
    rules = game.rules
    yield f"## {game.title}\n\nSource: {rules.source}. {rules.provenance}\n"
    yield "### Fixed rules\n"
    yield _table(
        ["Rule", "Passage", "Basis"],
        (
            [rule.text, str(rule.citation), ". ".join(filter(None, [rule.basis, rule.caveat]))]
            for rule in rules.fixed
        ),
    )
    yield "### Presets\n"
    yield _table(
        ["Preset", "What it is", "Where it differs from the default"],
        (
            [f"`{name}`", preset.summary, ", ".join(f"`{k}={v}`" for k, v in preset.values.items())]
            for name, preset in rules.presets.items()
        ),
    )
    for key, reading in rules.readings().items():
        yield f"### `{key}`: {reading.title}\n\n{reading.question} Passage: {reading.citation}.\n"
        rows = [[f"`{one.value}`", one.meaning, one.basis.value] for one in reading.options]
        rows[0][0] += " (default)"
        if (others := reading.others) and others.own:
            rows.append(_OWN)
        elif others:
            rows.append([f"*V*: {others.description}", others.meaning("*V*"), Basis.CONVENTION])
        yield _table(["Value", "Meaning", "Basis"], rows)


def _table(heads: list[str], rows: Iterable[list[str]]) -> str:
    lines = [heads, ["---"] * len(heads), *rows]
    return "".join(f"| {' | '.join(cell.strip() for cell in line)} |\n" for line in lines)


if __name__ == "__main__":
    PAGE.write_text(write(), encoding="utf-8")
