"""The description of weiqi."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict

from alveus import weiqi
from alveus.core.board import Colour, Termination
from alveus.core.engine import Limit
from alveus.core.messages import Message, lines, sentences
from alveus.core.readings import RuleSet
from alveus.formats.cause import Cause
from alveus.formats.tree import Mark
from alveus.registry.game import Game, Measure, ReviewScale
from alveus.registry.models import (
    RESUME,
    BoardEdit,
    CountResult,
    Doubt,
    Ending,
    Man,
    Picture,
    SideCount,
    Start,
    Step,
    Traits,
)
from alveus.weiqi import Board, Engine, Move, Rules, causes, handicap_points, propose_dead, sgf
from alveus.weiqi.engine.player import moves_to_plan_for
from alveus.weiqi.engine.recount import winner_by
from alveus.weiqi.opening import points_of, star_points
from alveus.weiqi.points import COLUMNS, coordinates, read_move
from alveus.weiqi.rules import SIDE_NAMES

_ENDING_RULES = {
    Termination.TWO_PASSES: "end",
    Termination.QUIET_MOVES: "idle",
    Termination.DISPUTE: "agreement",
    Termination.THREEFOLD_REPETITION: "reading:ko",
}
_HYDES_COUNTS = ("soldiers", "area", "field", "taxed")  # The counts that can be read in §11.


class Weiqi(Game[Board]):
    name = "weiqi"
    title = Message("Hyde's Wei Ki")
    side_names = SIDE_NAMES
    rules = Rules
    record = sgf.Record
    new_engine = Engine
    review = ReviewScale(
        limit=Limit(nodes=256),
        in_points=True,
        thresholds={Mark.BLUNDER: 15, Mark.MISTAKE: 8, Mark.DUBIOUS: 4},
    )
    traits = Traits(
        kinds=["soldier"],
        placed=True,
        sizes=["9", "13", "19"],
        handicaps=list(range(2, 10)),
        shapes=["circle", "triangle", "square", "cross", "label", "arrow"],
        armies=[Message("Chinese"), Message("Tartar")],
        regions=True,
    )
    typing_guide = Message(
        "O is White and X is Black.\n"
        "Type a point such as D4, a march such as D4-D5 where the rules allow it, or pass."
    )
    has_regions = True

    protocol = "gtp"
    player_settings = ("resigns",)
    round_tag = "RO"
    opening_plies = 2
    study_nodes = 16
    measures = (
        Measure("captures", "Soldiers captured", "more/fewer captures"),
        Measure("marches", "Marches", "more/fewer marches"),
        Measure("empty_bowl", "A bowl runs empty", "more/fewer empty bowls", is_share=True),
        Measure(
            "counts_disagree",
            "Hyde's four counts disagree on the winner",
            "more/less disagreement among the counts",
            is_share=True,
        ),
    )

    def new_board(self, rules: RuleSet | str | None = None, start: Start = None) -> Board:
        if isinstance(start, str):
            raise ValueError(Message("Weiqi has no FEN: a game starts from a setup."))
        board = Board(rules=Rules.parse(rules))
        if start:
            board.setup(empty=board.soldiers(), from_bowl=start.from_bowl)
            board.setup(**start.model_dump())
        return board

    def arrange(self, men: Mapping[str, Man], turn: Colour) -> BoardEdit:
        white, black = ([point for point in men if men[point].colour is side] for side in Colour)
        return BoardEdit(white=white, black=black, turn=turn)

    def play(self, board: Board, move: str | BoardEdit) -> Step:
        if isinstance(move, BoardEdit):
            board.setup(**move.model_dump())
            return Step(move="setup", san="setup", colour=board.turn, rule="reading:opening")
        if move == RESUME:
            board.resume()
            return Step(move=RESUME, san=RESUME, colour=board.turn, rule="agreement")
        side, _, recorded = move.partition(" ")
        forced = side in tuple(Colour)
        colour = Colour(side) if forced else board.turn
        before = board.captives(colour)
        if forced:
            board.force(colour, recorded)
        else:
            board.push(move)
        made = read_move(recorded if forced else move)
        step = _step(made, colour, capture=board.captives(colour) > before)
        step.number = len(board.move_stack)
        return step

    def describe(self, board: Board, move: Move) -> Step:
        return _step(move, board.turn, capture=board.is_capture(move))

    def picture(self, board: Board, dead: list[str]) -> Picture:
        (width, height), soldiers = board.rules.size, board.soldiers()
        dead = dead if board.agreed_dead is None else list(board.agreed_dead)
        count, ending = board.count(dead), None
        if outcome := board.outcome():
            rule = _ENDING_RULES[outcome.termination]
            winner = count.winner if board.agreed_dead is None else outcome.winner
            ending = Ending(termination=outcome.termination, winner=winner, rule=rule)
        bowls = {colour: left for colour in Colour if (left := board.bowl(colour)) is not None}
        return Picture(
            columns=list(COLUMNS[:width]),
            height=height,
            in_cells=board.rules.in_cells,
            men={point: Man(colour=colour, kind="soldier") for point, colour in soldiers.items()},
            men_move=board.rules.march != "no",
            snapshot=BoardEdit(
                white=[point for point in soldiers if soldiers[point] is Colour.WHITE],
                black=[point for point in soldiers if soldiers[point] is Colour.BLACK],
                turn=board.turn,
                bowls=bowls or None,
            ),
            captives={colour: ["soldier"] * board.captives(colour) for colour in Colour},
            reach=_reach(board),
            ending=ending,
            stars=star_points(board.rules),
            bowls=bowls or None,
            counts=_counts(board, dead),
            fields=dict(count.fields),
            dead=list(count.dead),
        )

    def text_picture(self, board: Board) -> str:
        return lines(str(board), *(_supplies(board, colour) for colour in Colour))

    def conclusion(self, board: Board) -> str:
        outcome = board.outcome()
        assert outcome
        if outcome.termination is Termination.THREEFOLD_REPETITION:
            return sentences(Message("This arrangement has stood three times."), self.verdict(None))
        verdicts = []
        for count in _counts(board, list(self.agreed_dead(board))):
            name = f"count={count.method}"
            scores = Message(
                "{count}: White {white}, Black {black}.",
                count=Message("{count} (in force)", count=name) if count.in_force else name,
                white=f"{count.white.score:g}",
                black=f"{count.black.score:g}",
            )
            verdicts.append(sentences(scores, super().verdict(count.winner)))
        return lines(*verdicts, self.verdict(outcome.winner))

    def verdict(self, winner: Colour | None) -> str:
        finished = Message("Huan leao: it is finished.") if winner else ""
        return sentences(super().verdict(winner), finished)

    def final_score(self, board: Board) -> float:
        count = board.count()
        return 0 if board.result() == "1/2-1/2" else count.white.score - count.black.score

    def explain(
        self, board: Board, move: Move, better: Sequence[Move], reply: Sequence[Move], loss: float
    ) -> Cause | None:
        return causes.explain(board, move, better, reply, loss)

    def opening_moves(self, board: Board) -> list[Move]:
        size = board.rules.size
        line = 3 if min(size) >= 7 else 1
        return [
            move
            for move in board.legal_moves
            if move.to_point and not move.from_point and line_of(move.to_point, size) >= line
        ]

    def actions(self, rules: RuleSet) -> list[str]:
        rules = Rules.parse(rules)
        points = {point: coordinates(point) for point in points_of(rules.size)}
        farthest = {"no": 0, "yes": 1, "late": 1}.get(rules.march, max(rules.size))
        marches = [
            f"{origin}-{target}"
            for origin, (x, y) in points.items()
            for target, (u, v) in points.items()
            if (x == u) != (y == v) and abs(x - u) + abs(y - v) <= farthest
        ]
        return [*points, "pass", *marches]

    def measure(self, board: Board) -> dict[str, float]:
        winners = {winner_by(board, count, board.rules.count) for count in _HYDES_COUNTS}
        return {
            "captures": sum(map(board.captives, Colour)),
            "marches": sum(move.from_point is not None for move in board.move_stack),
            "empty_bowl": 0 in map(board.bowl, Colour),
            "counts_disagree": len(winners) > 1,
        }

    def with_handicap(self, rules: str, soldiers: int) -> tuple[str, Start]:
        bare = Rules.parse(rules).replace(opening="empty")
        return str(bare), BoardEdit(
            black=handicap_points(bare.size, soldiers), turn=Colour.WHITE, from_bowl=True
        )

    def moves_to_plan_for(self, board: Board) -> int:
        return moves_to_plan_for(board)

    def awaits_agreement(self, board: Board) -> bool:
        return board.is_game_over() and board.agreed_dead is None

    def propose_dead(self, board: Board) -> list[str]:
        return propose_dead(board)

    def doubt(self, board: Board) -> Doubt | None:
        found = weiqi.doubt(board)
        return Doubt(points=list(found.points), text=found.text) if found else None

    def ends_with_filling(self, rules: RuleSet | str) -> bool:
        return Rules.parse(rules).count == "soldiers"

    def wrongly_marked(self, board: Board, dead: Iterable[str]) -> list[str]:
        return weiqi.wrongly_marked(board, dead)

    def uncounted(self, board: Board, dead: Iterable[str] | None = None) -> int:
        return weiqi.uncounted(board, dead)

    def only_filling_left(self, board: Board) -> bool:
        return weiqi.only_filling_left(board)

    def filling(self, board: Board, dead: Iterable[str] | None = None) -> list[str]:
        return [str(move) for move in weiqi.filling(board, dead)]

    def agreed_dead(self, board: Board) -> Sequence[str]:
        return board.agreed_dead or ()

    def winner_of_replay(self, replay: Board, played: Board) -> Colour | None:
        outcome = replay.outcome()
        if outcome and outcome.termination is Termination.THREEFOLD_REPETITION:
            return None
        self.settle(replay, self.agreed_dead(played))
        return winner_by(replay, replay.rules.count, played.rules.count)

    def group(self, board: Board, point: str) -> list[str]:
        return board.group(point)

    def settle(self, board: Board, dead: Iterable[str] | None = None) -> None:
        if self.awaits_agreement(board):
            board.agree(propose_dead(board) if dead is None else dead)


def line_of(point: str, size: tuple[int, int]) -> int:
    """How far in a point lies: 1 at the edge."""
    column, row = coordinates(point)
    return 1 + min(column, row, size[0] - 1 - column, size[1] - 1 - row)


def _supplies(board: Board, colour: Colour) -> Message:
    side, bowl, captives = SIDE_NAMES[colour], board.bowl(colour), board.captives(colour)
    if bowl is None:
        return Message("{side}: {captives} captured", side=side, captives=captives)
    return Message(
        "{side}: {bowl} in the bowl, {captives} captured", side=side, bowl=bowl, captives=captives
    )


def _step(move: Move, colour: Colour, *, capture: bool) -> Step:
    return Step(
        move=str(move),
        san=str(move),
        colour=colour,
        rule="reading:march" if move.from_point else "capture" if capture else "turns",
        kind="soldier",
        origin=move.from_point,
        target=move.to_point,
        capture=capture,
    )


def _counts(board: Board, dead: list[str]) -> list[CountResult]:
    counts = [(way, board.count(dead, method=way.value)) for way in Rules.count.options]
    return [
        CountResult(
            method=way.value,
            meaning=way.meaning,
            in_force=way.value == board.rules.count,
            white=SideCount(**asdict(count.white)),
            black=SideCount(**asdict(count.black)),
            winner=count.winner,
        )
        for way, count in counts
    ]


def _reach(board: Board) -> dict[str, list[str]]:
    other, reach = board.copy(stack=False), dict[str, list[str]]()
    other.setup(turn=board.turn.other)
    for move in other.legal_moves:
        if move.from_point and move.to_point:
            reach.setdefault(move.from_point, []).append(move.to_point)
    return reach
