"""The boards and the readings on which the student practises."""

from typing import TypeVar

import numpy as np

from alveus import weiqi

T = TypeVar("T")

_HYDES_OWN = 0.5  # Of the games on his board. There both bowls run out, so every soldier counts.
_COUNTS = {"soldiers": 65, "area": 17, "taxed": 6, "field": 6, "territory": 6}
_MARCHES = {"yes": 60, "no": 22, "slide": 9, "late": 9}
# A bowl's share of the points. Hyde's is a half, and Semedo's a third.
_BOWLS = {(0.18, 0.3): 36, (0.3, 0.44): 14, (0.44, 0.52): 38, (0.52, 0.7): 4, (9.0, 9.0): 8}


def draw(weights: dict[T, int], chance: np.random.Generator) -> T:
    shares = np.array(list(weights.values()))
    return list(weights)[chance.choice(len(shares), p=shares / shares.sum())]


def small_size(chance: np.random.Generator, least: int, most: int) -> tuple[int, int]:
    width, height = map(int, chance.integers(least, most + 1, 2))
    return width, width if chance.random() < 0.5 else height


def ordinary_rules(size: tuple[int, int], chance: np.random.Generator) -> weiqi.Rules:
    openings = {"corners": 50 * (min(size) >= 7), "centre": 10 * (min(size) >= 4), "empty": 40}
    return weiqi.Rules(
        preset="modern",
        size=f"{size[0]}x{size[1]}",
        opening=draw(openings, chance),
        first=chance.choice(["white", "black"]),
    )


def random_rules(size: tuple[int, int], chance: np.random.Generator) -> weiqi.Rules:
    capture = draw({"groups": 80, "singles": 20}, chance)
    if size == (19, 19) and chance.random() < _HYDES_OWN:
        return weiqi.Rules(capture=capture)
    # Under `singles`, half a board's worth is the fewest with which there is anything to play for.
    share = chance.uniform(*draw(_BOWLS, chance))
    if capture == "singles" and chance.random() < 0.7:
        share = 0.5
    return ordinary_rules(size, chance).replace(
        capture=capture,
        bowl=max(2, int(share * size[0] * size[1])),
        march=draw(_MARCHES, chance),
        count=draw(_COUNTS, chance),
        suicide=draw({"no": 92, "yes": 8}, chance),
        ko=draw({"board": 90, "simple": 10}, chance),
        komi=0,
    )
