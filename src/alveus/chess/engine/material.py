"""Which men an endgame table has, and the tables and readings on which it depends."""

import itertools
from collections.abc import Iterable
from typing import NamedTuple

from alveus.chess.board import Board
from alveus.chess.engine.tablebase import PROMOTED
from alveus.chess.kernel.position import PEDES, REGINA, REX
from alveus.chess.men import LETTERS
from alveus.chess.rules import Rules
from alveus.core.board import SIDES

Man = tuple[int, int]  # His side and his kind.


class Material(NamedTuple):
    """Each side's kinds of men besides the rex, highest first."""

    stronger: tuple[int, ...]
    weaker: tuple[int, ...]

    @classmethod
    def of(cls, men: Iterable[Man]) -> "Material":
        """A promoted regina is like any other, unless she has a pedes beside her."""
        men = list(men)
        men = [(s, REGINA if k == PROMOTED and (s, PEDES) not in men else k) for s, k in men]
        armies = [tuple(sorted((k for s, k in men if s == side), reverse=True)) for side in (0, 1)]
        return cls(*sorted(armies, key=lambda army: (len(army), army), reverse=True))

    @property
    def men(self) -> list[Man]:
        """With the reges, in the order of a `Placing`."""
        men = [(side, kind) for side, army in enumerate(self) for kind in army]
        return sorted([(0, REX), (1, REX), *men], key=lambda man: man[1] != PEDES)

    @property
    def pedites(self) -> int:
        return (self.stronger + self.weaker).count(PEDES)

    @property
    def slot(self) -> int:
        """As `probe_tablebase` finds it."""
        return int("".join(map(str, (*self.stronger, *(self.weaker or (0,))))), 8)

    @property
    def size(self) -> int:
        return 2 * (32 if self.pedites else 16) << 6 * (len(self.men) - 1)

    @property
    def slices(self) -> list[range]:
        """Each placing of the pedites, the furthest advanced first."""
        if not self.pedites:
            return [range(self.size)]
        sides = [side for side, _ in self.men[: self.pedites]]
        ranks = [[square // 4 for square in range(32)], [square // 8 for square in range(64)]]
        steps_left = [
            sum(rank if side else 7 - rank for side, rank in zip(sides, placing, strict=True))
            for placing in itertools.product(*ranks[: self.pedites])
        ]
        size = self.size // len(steps_left)
        order = sorted(range(len(steps_left)), key=steps_left.__getitem__)
        return [range(number * size, (number + 1) * size) for number in order]

    def rules_from(self, rules: Rules) -> Rules:
        """Only the readings that can change this table, so that other rules may share it."""
        keys = ["stalemate", "bare_king"]
        if self.pedites and rules.double_step == "yes":
            keys.append("double_step")
        if self.stronger in ((PEDES, PEDES), (REGINA, PEDES)):
            keys.append("promotion")
        if self.stronger in ((PEDES, PEDES), (PROMOTED, PEDES)):
            keys.append("regina")
        return Rules(**{key: rules.texts[key] for key in keys})

    def __str__(self) -> str:
        letters = [*LETTERS, "Q~"]
        return "v".join("K" + "".join(letters[kind] for kind in army) for army in self)


def men_of(board: Board) -> list[Man]:
    """Besides the reges."""
    return [
        (SIDES.index(man.color), PROMOTED if board.is_promoted(square) else man.piece_type)
        for square, man in board.piece_map().items()
        if man.piece_type != REX
    ]


def materials_within(men: list[Man], rules: Rules) -> list[Material]:
    """Every table that captures and promotions can bring these men to, each after all it needs."""
    new_regina = PROMOTED if rules.regina == "first" else REGINA
    fates = [[(side, kind), *[(side, new_regina)] * (kind == PEDES)] for side, kind in men]
    groups = (group for count in (1, 2) for group in itertools.combinations(fates, count))
    found = {Material.of(men) for group in groups for men in itertools.product(*group)}
    return sorted(found, key=lambda material: (len(material.men), material.pedites, material))


def all_materials(rules: Rules) -> list[Material]:
    return materials_within(2 * list(itertools.product((0, 1), range(PEDES, REX))), rules)
