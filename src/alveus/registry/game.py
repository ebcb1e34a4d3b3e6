"""What a description of a game must say."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from alveus.core.board import Board, Colour
from alveus.core.engine import Engine, Limit
from alveus.core.messages import Message
from alveus.core.readings import RuleSet
from alveus.formats.cause import Cause
from alveus.formats.record import Record
from alveus.formats.tree import Mark
from alveus.registry.models import (
    BoardEdit,
    Doubt,
    Exact,
    Man,
    MovesEditor,
    Picture,
    Start,
    Step,
    Traits,
)

BoardT = TypeVar("BoardT", bound=Board[Any])


class EngineMaker(Protocol):
    def __call__(
        self, level: int = ..., *, seed: int | None = ..., network: bool = ...
    ) -> Engine[Any, Any]: ...


@dataclass(frozen=True, kw_only=True)
class ReviewScale:
    """How a review judges moves."""

    limit: Limit  # In nodes, so that a hint and a review always agree.
    in_points: bool  # Whether a loss is one of score, or else of expectation.
    thresholds: Mapping[Mark, float]  # The least loss that earns each mark, worst first.


@dataclass(frozen=True)
class Measure:
    """Something that a study reads from each game. A share lies from 0 to 1."""

    key: str
    title: str
    trend: str  # How a sentence says that it rose or fell, as in "more/fewer draws".
    is_share: bool = False

    def change(self, *, rises: bool) -> str:
        choices, _, rest = self.trend.partition(" ")
        return f"{choices.split('/')[not rises]} {rest}"

    @property
    def spec(self) -> str:
        return ".1%" if self.is_share else ".1f" if self.key == "plies" else ".2f"


class Game(ABC, Generic[BoardT]):
    name: ClassVar[str]
    title: ClassVar[str]
    side_names: ClassVar[Mapping[Colour, str]]
    rules: ClassVar[type[RuleSet]]
    record: ClassVar[type[Record[Any]]]
    new_engine: ClassVar[EngineMaker]
    review: ClassVar[ReviewScale]
    traits: ClassVar[Traits]
    letters: ClassVar[Mapping[str, str]] = {}  # Those that name men in a move, each a `Message`.
    typing_guide: ClassVar[str]  # How to read the board and type a move in the terminal.
    has_regions: ClassVar[bool] = False  # Whether its engine's `analyse` takes a `region`.

    protocol: ClassVar[str]  # What outside programs speak.
    player_settings: ClassVar[tuple[str, ...]]  # Those that a player has only in this game.
    round_tag: ClassVar[str]  # Where a record keeps a game's number in a match.
    opening_plies: ClassVar[int]  # How many random moves begin a game in the lab.
    study_nodes: ClassVar[int]  # A study's smaller budget, unless it is told otherwise.
    measures: ClassVar[tuple[Measure, ...]]

    @abstractmethod
    def new_board(self, rules: RuleSet | str | None = None, start: Start = None) -> BoardT:
        """A board at a FEN or a setup, or by default at the rules' own start."""

    def new_problem(self, rules: RuleSet | str | None, start: Start) -> BoardT:
        """As `new_board`, for a diagram that need not be fit for a game. No engine may see it."""
        return self.new_board(rules, start)

    @abstractmethod
    def arrange(self, men: Mapping[str, Man], turn: Colour) -> Start:
        """Men set out by hand, as a start. It may not be one that can be played from."""

    @abstractmethod
    def play(self, board: BoardT, move: str | BoardEdit) -> Step:
        """Make one of a position's moves, and describe it."""

    @abstractmethod
    def describe(self, board: BoardT, move: Any) -> Step:
        """Describe a legal move that is yet to be made."""

    @abstractmethod
    def picture(self, board: BoardT, dead: list[str]) -> Picture:
        """What the page draws."""

    @abstractmethod
    def text_picture(self, board: BoardT) -> str:
        """What the terminal shows."""

    @abstractmethod
    def conclusion(self, board: BoardT) -> str:
        """How a settled game ended and who won, for the terminal."""

    @abstractmethod
    def final_score(self, board: BoardT) -> float:
        """A settled game's worth to White, on the engine's scale."""

    @abstractmethod
    def opening_moves(self, board: BoardT) -> Sequence[Any]:
        """The legal moves that are fit to be played at random."""

    @abstractmethod
    def measure(self, board: BoardT) -> dict[str, float]:
        """The value of each of `measures` for a finished game."""

    @abstractmethod
    def explain(
        self, board: BoardT, move: Any, better: Sequence[Any], reply: Sequence[Any], loss: float
    ) -> Cause | None:
        """Why a move yet to be made is a mistake, if the better line or the best reply shows it."""

    def has_network(self, rules: RuleSet) -> bool:
        """Whether our engine's network can be used under some rules."""
        return True

    @abstractmethod
    def actions(self, rules: RuleSet) -> list[str]:
        """A name for every move that could ever be legal under some rules, in a fixed order."""

    def action(self, move: Any) -> str:
        """A move's name among `actions`."""
        return str(move)

    def verdict(self, winner: Colour | None) -> str:
        if winner is None:
            return Message("The game is drawn.")
        return Message("{side} wins.", side=self.side_names[winner])

    def moves_editors(self) -> dict[str, MovesEditor]:
        """For each reading that sets a man's moves, by its key."""
        return {}

    def with_handicap(self, rules: str, soldiers: int) -> tuple[str, Start]:
        """The rules and the start of a game with a handicap."""
        raise ValueError(Message("This game has no handicap stones."))

    def solve(self, board: BoardT, *, build: bool) -> Exact | None:
        """The result of perfect play, where the game has tables that cover the position."""
        return None

    def moves_to_plan_for(self, board: BoardT) -> int:
        """Among how many of its own moves the computer shares out its clock."""
        return 40

    def awaits_agreement(self, board: BoardT) -> bool:
        """Whether play has ended, and the dead are still to be agreed."""
        return False

    def propose_dead(self, board: BoardT) -> list[str]:
        """The men that our engine takes to be dead."""
        return []

    def doubt(self, board: BoardT) -> Doubt | None:
        """Why a count with the proposed dead may name the wrong winner."""
        return None

    def ends_with_filling(self, rules: RuleSet | str) -> bool:
        """Whether men count only once they are placed, so that each side fills its own field."""
        return False

    def uncounted(self, board: BoardT, dead: Iterable[str] | None = None) -> int:
        """How many men a pass would leave uncounted. With no `dead`, our engine finds them."""
        return 0

    def only_filling_left(self, board: BoardT) -> bool:
        """Whether the fighting is over, and the sides have only their own fields to fill."""
        return False

    def filling(self, board: BoardT, dead: Iterable[str] | None = None) -> list[str]:
        """Moves for both sides that fill their fields and end play."""
        return []

    def wrongly_marked(self, board: BoardT, dead: Iterable[str]) -> list[str]:
        """The men whom `dead` plainly misjudges, once play has ended."""
        return []

    def agreed_dead(self, board: BoardT) -> Sequence[str]:
        return ()

    def winner_of_replay(self, replay: BoardT, played: BoardT) -> Colour | None:
        """Who has won a finished game whose moves were first `played` under other rules."""
        outcome = replay.outcome()
        return outcome.winner if outcome else None

    def group(self, board: BoardT, point: str) -> list[str]:
        """The men who live or die with the one on a point."""
        return [point]

    def settle(self, board: BoardT, dead: Iterable[str] | None = None) -> None:
        """Lift the dead, by default those that our engine proposes, if they are still to agree."""
        return
