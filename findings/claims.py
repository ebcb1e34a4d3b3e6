"""The part of the page that gives the verdict on each claim of the texts, with its evidence."""

from collections.abc import Iterator

from alveus.core.board import Colour
from alveus.lab import ClaimsResult, Estimate, PlayedGame
from alveus.lab.claims.series import FIRST_SOLDIERS
from alveus.lab.claims.verdicts import EVEN_HIGH, EVEN_LOW, Finding, Verdict
from alveus.lab.stats import bounded_mean
from alveus.weiqi import Board, Rules
from findings.prose import Block
from findings.ranking import BUDGETS, Ranking

# The fields are the names of the lab's figures.
_EVIDENCE = {
    "colours": "A comes can reach {Squares that a comes can reach} squares.",
    "eques": "",
    "rochus": "",
    "war": "With them {Games won, with them:.0%} of {Games won, with them.n} games were won, and "
    "without them {Games won, without them:.0%}.",
    "guards": "In {The difference.n} games, unguarded men were taken at "
    "{Unguarded men taken at once:.0%} of the chances, and guarded men at "
    "{Guarded men taken at once:.0%}.",
    "equality": "The armies mirror each other. The side that began scored "
    "{The first player's score in chess:.1%} in {The first player's score in chess.n} games of "
    "chess, and {The first player's score in weiqi:.1%} in "
    "{The first player's score in weiqi.n} of weiqi.",
    "room": "Hyde counts the {Cells} cells, but soldiers stand on the {Points} points, and a legal "
    "game can place all {Soldiers standing together}. Both bowls ran out in "
    "{Games that empty both bowls:.0%} of {Games that empty both bowls.n} games.",
    "middle": f"A side that began with {FIRST_SOLDIERS} soldiers in the middle, against as many "
    "near the edge, scored {The middle's score:.0%} in {The middle's score.n} pairs of games.",
    "driving": "In free play, the side that stood nearer the edge early on scored "
    "{The outer side's score:.0%} in {The outer side's score.n} games.",
    "skill": "Against a novice the engine scored {The better player's score in chess:.0%} in chess "
    "and {The better player's score in weiqi:.0%} in weiqi on 9 x 9 points, in "
    "{The better player's score in chess.n} pairs of games each.",
}


def verdicts(claims: ClaimsResult, ranking: Ranking) -> Iterator[Block]:
    games = ranking.games(Rules(), BUDGETS["weiqi"][1])
    emptied = bounded_mean(map(_empties_both_bowls, games))
    yield "## What the texts claim"
    yield (
        "The moves of the men are proven square by square. The rest is from quick play. A claim "
        f"fails if any part of it does. To hold, a way to win must score over {EVEN_HIGH:.0%}, and "
        f"good play over {EVEN_LOW:.0%}. Equal chances need a score between those two, and no "
        "clear edge for either side. These brackets are not widened for the number of claims, so "
        "a verdict is weak where its bracket only just clears the mark."
    )
    yield "\n".join(f"- {' '.join(filter(None, _sentences(x)))}" for x in claims.findings)
    yield (
        "For these claims weiqi was counted by area. The default count, by soldiers, rewards "
        f"filling one's own field, and under it both bowls ran out in {emptied:.0%} of {emptied.n} "
        "careful games. Hyde's remark that games leave soldiers unused (§6) therefore fits the "
        "count by area better."
    )


def _empties_both_bowls(game: PlayedGame) -> bool:
    board = Board(rules=game.rules)
    for move in game.moves:
        board.push(move)
    return not any(map(board.bowl, Colour))


def _sentences(finding: Finding) -> Iterator[str]:
    figures = {name: x for trial in finding.trials for name, x in trial.figures.items()}
    yield f"{finding.claim} ({finding.passage}): **{finding.verdict}**."
    yield _EVIDENCE[finding.key].format_map(figures)
    if finding.verdict is Verdict.UNDECIDED:
        open_trials = (trial for trial in finding.trials if trial.verdict is Verdict.UNDECIDED)
        times = max(times_as_many(x) for trial in open_trials for x in trial.shares.values())
        yield f"If that score is true, about {times:.0f} times as many games would settle it."


def times_as_many(score: Estimate) -> float:
    """The sample that would shrink its bracket clear of the nearer threshold, as a multiple."""
    mark = min(EVEN_LOW, EVEN_HIGH, key=lambda mark: abs(mark - score.value))
    edge = score.low if mark < score.value else score.high
    gap = max(abs(mark - score.value), 0.5 / score.n)  # A score can fall right on the threshold.
    return max(((edge - score.value) / gap) ** 2, 2)
