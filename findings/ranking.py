"""How often each reading changes a game, at two budgets."""

import functools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from alveus import Limit
from alveus.core.board import Colour
from alveus.core.readings import RuleSet
from alveus.lab import Estimate, PlayedGame, Player, Runner
from alveus.lab.run.jobs import Job, derive_seed
from alveus.lab.run.openings import Openings
from alveus.lab.run.runner import play_jobs
from alveus.lab.stats import bounded_mean
from alveus.lab.study.replays import changed_key, examine
from alveus.registry import GAMES
from findings.rivals import RIVALS, Kind, Rival

_CERTAIN = {Kind.OTHER_START: 1.0, Kind.MIRROR: 0.0}


@dataclass(frozen=True)
class Budget:
    nodes: int
    default_games: int
    rival_games: int


BUDGETS = {  # The smaller, and the larger.
    "chess": (Budget(2_000, 500, 200), Budget(20_000, 250, 80)),
    "weiqi": (Budget(10, 100, 40), Budget(100, 64, 24)),
}
MEASURED = [rival for rival in RIVALS if rival.kind not in _CERTAIN]
# Chess is quick enough to play under every reading, and so to see whether it brings more draws.
PLAYED = [
    x for x in RIVALS if x.kind is Kind.WIDER or (x.game == "chess" and x.kind != Kind.MIRROR)
]
COMPARISONS = 2 * (len(MEASURED) + sum(rival.game == "chess" for rival in PLAYED))


class Ranking:
    def __init__(self, games: Sequence[PlayedGame]) -> None:
        self._series: Mapping[str, list[PlayedGame]] = defaultdict(list)
        for game in games:
            self._series[game.series].append(game)

    def games(self, rules: RuleSet, budget: Budget) -> list[PlayedGame]:
        return self._series[_series_name(rules, budget)]

    def changed(self, rival: Rival) -> list[Estimate]:
        """The share of games whose course or result it changes, for each budget."""
        if rival.kind in _CERTAIN:
            share = _CERTAIN[rival.kind]
            return 2 * [Estimate(share, share, share, 0)]
        played, other = rival.default, rival.rules
        if rival.kind is Kind.WIDER:
            played, other = other, played
        samples = (self.games(played, budget) for budget in BUDGETS[rival.game])
        return [
            bounded_mean((game.measures[changed_key(other)] for game in games), among=COMPARISONS)
            for games in samples
        ]

    def more_draws(self, rival: Rival) -> list[Estimate]:
        """Its share of draws less the default's, opening by opening, for each budget."""

        def steps(budget: Budget) -> Iterator[int]:
            ours, theirs = self.games(rival.rules, budget), self.games(rival.default, budget)
            for one, other in zip(ours, theirs, strict=False):
                yield (one.winner is None) - (other.winner is None)

        return [bounded_mean(steps(x), -1, 1, among=COMPARISONS) for x in BUDGETS[rival.game]]

    def in_order(self) -> list[Rival]:
        """By the larger budget, and then by the smaller."""
        return sorted(RIVALS, key=lambda rival: [-x.value for x in reversed(self.changed(rival))])


def rank(runner: Runner, scale: float) -> Ranking:
    jobs = [
        job for game in BUDGETS for budget in BUDGETS[game] for job in _jobs(game, budget, scale)
    ]
    return Ranking(play_jobs(runner, {"kind": "ranking"}, jobs, len(jobs)))


def _series_name(rules: RuleSet, budget: Budget) -> str:
    return f"{rules} at {budget.nodes} nodes"


def _jobs(game: str, budget: Budget, scale: float) -> Iterator[Job]:
    default = GAMES[game].rules()
    narrower = [x.rules for x in MEASURED if x.game == game and x.kind is Kind.NARROWER]
    plan = [(default, narrower, budget.default_games)]
    plan += [(x.rules, [default], budget.rival_games) for x in PLAYED if x.game == game]
    for rules, others, games in plan:
        openings = Openings(game, [rules], starts=None, plies=None, seed=0)
        for number in range(1, max(round(scale * games), 1) + 1):
            yield Job(
                series=_series_name(rules, budget),
                number=number,
                game=game,
                rules=str(rules),
                players=dict.fromkeys(Colour, Player(limit=Limit(nodes=budget.nodes))),
                seed=derive_seed(number),
                opening=openings.get(rules, number - 1, lot=number)[1],
                may_resign=False,
                examine=functools.partial(examine, game, list(map(str, others))),
            )
