"""Each open reading beside the default, and how the two are compared. Fixed before any game."""

from dataclasses import dataclass
from enum import Enum, auto

from alveus.core.readings import RuleSet
from alveus.registry import GAMES


class Kind(Enum):
    NARROWER = auto()  # It forbids moves or judges endings otherwise: check the default's games.
    WIDER = auto()  # It allows more: check its own games against the default.
    OTHER_START = auto()  # It changes every game.
    MIRROR = auto()  # The same game, seen in a mirror.


@dataclass(frozen=True)
class Rival:
    game: str
    change: str
    words: str
    kind: Kind

    @property
    def default(self) -> RuleSet:
        return GAMES[self.game].rules()

    @property
    def rules(self) -> RuleSet:
        return GAMES[self.game].rules.parse(self.change)

    @property
    def passage(self) -> str:
        return str(self.default.readings()[self.change.partition("=")[0]].citation)


_CHESS = (
    ("promotion=barred", "A pedes may not wait on the last rank", Kind.NARROWER),
    ("promotion=always", "A pedes is promoted while the regina lives", Kind.WIDER),
    ("regina=first", "Only the first regina blocks a promotion", Kind.WIDER),
    ("stalemate=draw", "Stalemate is a draw", Kind.NARROWER),
    ("bare_king=loses", "A bare rex loses", Kind.NARROWER),
    ("array=d-file", "Both reges start on the d-file", Kind.MIRROR),
    ("array=crossed", "Each rex faces the enemy regina", Kind.OTHER_START),
    ("quiet=none", "No draw after 70 quiet moves", Kind.WIDER),
    ("double_step=yes", "A pedes may begin with two steps", Kind.WIDER),
    ("double_step=until-capture", "Two steps, until the first capture", Kind.WIDER),
    ("regina_moves=1x1/2x2-first", "The regina may begin with a leap", Kind.WIDER),
    ("regina_moves=1x1-slide", "The regina goes any distance", Kind.WIDER),
    ("comes_moves=2x2-lame", "The comes does not leap", Kind.NARROWER),
    ("eques_moves=1x2-lame", "The eques does not leap", Kind.NARROWER),
)
_WEIQI = (
    ("opening=centre", "Four soldiers start in the middle", Kind.OTHER_START),
    ("opening=empty", "The board starts empty", Kind.OTHER_START),
    ("first=black", "Black begins", Kind.MIRROR),
    ("march=no", "Soldiers never march", Kind.NARROWER),
    ("march=slide", "Soldiers march any distance", Kind.WIDER),
    ("march=late", "Soldiers march only from an empty bowl", Kind.NARROWER),
    ("capture=singles", "Only single soldiers are captured", Kind.NARROWER),
    ("bowl=unlimited", "The bowl never runs out", Kind.WIDER),
    ("count=area", "Field and soldiers count", Kind.NARROWER),
    ("count=field", "Field counts before soldiers", Kind.NARROWER),
    ("count=taxed", "The Qing count, with its tax", Kind.NARROWER),
    ("count=territory", "Field and captives count", Kind.NARROWER),
    ("suicide=yes", "A soldier may enclose himself", Kind.WIDER),
    ("ko=simple", "A board may repeat, though not at once", Kind.WIDER),
)
RIVALS = (*(Rival("chess", *x) for x in _CHESS), *(Rival("weiqi", *x) for x in _WEIQI))
