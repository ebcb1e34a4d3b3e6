"""Claims that only games can test. Each method says beforehand what would count as holding."""

from collections.abc import Sequence
from statistics import fmean

from alveus import weiqi
from alveus.core.board import Colour
from alveus.lab.claims import series
from alveus.lab.claims.verdicts import EVEN_HIGH, EVEN_LOW, Evidence, Trial, Verdict, within
from alveus.lab.match.result import pair_score
from alveus.lab.run.jobs import PlayedGame
from alveus.lab.stats import Estimate, bounded_mean, open_mean
from alveus.registry import GAMES
from alveus.registry.weiqi import line_of

_EASILY = 0.1  # How much oftener, as a share of the chances, a man must fall to fall "easily".
_DRIVEN_BY = 100  # Plies. By then the walls have begun, but the game is seldom decided.


def war_dies(evidence: Evidence) -> Trial:
    whole, unhorsed = evidence[series.CHESS], evidence[series.UNHORSED]
    figures: dict[str, Estimate] = {}
    for name, games in (("with them", whole), ("without them", unhorsed)):
        figures[f"Games won, {name}"] = bounded_mean(map(_is_won, games))
        figures[f"Games won by mate, {name}"] = bounded_mean(x.ending == "checkmate" for x in games)
        figures[f"Mean captures, {name}"] = open_mean([x.measures["captures"] for x in games])
    excess = bounded_mean(
        (_is_won(poor) - _is_won(rich) / 2 for rich, poor in zip(whole, unhorsed, strict=True)),
        least=-0.5,
    )
    return Trial(
        method="Experiment: self-play with the whole armies, and with no rochus or eques. It "
        "holds if, without them, under half as many games are won by either side.",
        figures=figures | {"Won without them, less half of those won with them": excess},
        verdict=within(excess, most=0),
    )


def unguarded_falls(evidence: Evidence) -> Trial:
    counts = [game.measures for game in evidence[series.CHESS]]
    rates = [
        (x["unguarded_taken"] / x["unguarded"], x["guarded_taken"] / x["guarded"])
        for x in counts
        if "unguarded" in x and "guarded" in x
    ]
    difference = bounded_mean((alone - guarded for alone, guarded in rates), least=-1)
    return Trial(
        method="Experiment: at each turn of self-play, every man who can be taken is guarded (his "
        "captor could be taken in reply) or not. Each game gives one rate of capture for each "
        f"kind. It holds if the unguarded's is higher by more than {_EASILY:.0%} of the chances.",
        figures={
            "Unguarded men taken at once": bounded_mean(alone for alone, _ in rates),
            "Guarded men taken at once": bounded_mean(guarded for _, guarded in rates),
            "The difference": difference,
        },
        verdict=within(difference, least=_EASILY),
    )


def chances_equal(self_play: series.Series, evidence: Evidence) -> Trial:
    game = self_play.game
    first = GAMES[game].new_board(self_play.rules).turn
    score = bounded_mean(played.score(first) for played in evidence[self_play])
    return Trial(
        method=f"Experiment, for {game}: self-play. The texts don't say who begins, so this "
        "question is ours. It fails if either side has an edge. It holds if none is found, and "
        f"the first player scores {EVEN_LOW:.0%} to {EVEN_HIGH:.0%}.",
        figures={f"The first player's score in {game}": score},
        verdict=Verdict.FAILS if score.side_of(0.5) else within(score, EVEN_LOW, EVEN_HIGH),
    )


def soldiers_left_over(evidence: Evidence) -> Trial:
    games = evidence[series.WEIQI]
    all_used = bounded_mean(game.measures["all_used"] for game in games)
    return Trial(
        method=f"Experiment: self-play to the end, under {series.WEIQI.rules}. It holds if most "
        "games leave a soldier unused.",
        figures={
            "Games that empty both bowls": all_used,
            "Mean soldiers used": open_mean([game.measures["soldiers_used"] for game in games]),
        },
        verdict=within(all_used, most=0.5),
    )


def middle_is_good(evidence: Evidence) -> Trial:
    score = _score_of_tested(evidence[series.MIDDLE])
    return Trial(
        method=f"Experiment: one side places its first {series.FIRST_SOLDIERS} soldiers at random "
        "in the middle 5 x 5 points, and the other at random on the third and fourth lines. One "
        "engine then plays both, and again with the colours exchanged. It holds if the middle "
        f"scores over {EVEN_LOW:.0%}.",
        figures={"The middle's score": score},
        verdict=within(score, least=EVEN_LOW),
    )


def driving_wins(evidence: Evidence) -> Trial:
    score = bounded_mean(
        game.score(_further_out(game)) for game in evidence[series.WEIQI] if game.moves[_DRIVEN_BY:]
    )
    return Trial(
        method=f"Observation: self-play under {series.WEIQI.rules}. After {_DRIVEN_BY} plies, the "
        "side whose soldiers stand nearer the edge on average is taken to have driven the other to "
        f"the middle. It holds if that side scores over {EVEN_HIGH:.0%}.",
        figures={"The outer side's score": score},
        verdict=within(score, least=EVEN_HIGH),
    )


def skill_decides(pairs: series.Series, evidence: Evidence) -> Trial:
    game, score = pairs.game, _score_of_tested(evidence[pairs])
    return Trial(
        method=f"Experiment, for {game}: the engine against {series.NOVICE}, under "
        f"{pairs.rules}, with each colour in turn. It holds if it scores over "
        f"{EVEN_HIGH:.0%}.",
        figures={f"The better player's score in {game}": score},
        verdict=within(score, least=EVEN_HIGH),
    )


def _further_out(game: PlayedGame) -> Colour:
    board = weiqi.Board(rules=game.rules)
    for move in game.moves[:_DRIVEN_BY]:
        board.push(move)
    soldiers = board.soldiers()

    def mean_line(side: Colour) -> float:
        return fmean(line_of(x, board.rules.size) for x in soldiers if soldiers[x] is side)

    return min(Colour, key=mean_line)


def _is_won(game: PlayedGame) -> bool:
    return game.score(Colour.WHITE) != 0.5


def _score_of_tested(games: Sequence[PlayedGame]) -> Estimate:
    return bounded_mean(map(pair_score, games[::2], games[1::2]))
