"""The page of findings, and its pictures."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from alveus.lab import ClaimsResult, Estimate, MatchResult
from alveus.lab.claims.verdicts import Finding
from alveus.lab.report.document import NOT_HISTORY
from alveus.lab.report.layout import Plot, Table, listed
from alveus.lab.report.plots import draw
from alveus.lab.run.provenance import software
from alveus.lab.stats import bounded_mean
from alveus.weiqi import Rules
from findings import exact, restraints
from findings.prose import Block, Picture, markdown
from findings.ranking import BUDGETS, COMPARISONS, PLAYED, Ranking
from findings.restraints import Restraint
from findings.rivals import RIVALS, Kind, Rival

_RIVALS = {rival.change: rival for rival in RIVALS}
_WITHOUT_GAMES = {Kind.OTHER_START: "All: another start", Kind.MIRROR: "None: a mirror image"}
_UNITS = {"chess": "nodes", "weiqi": "visits"}


@dataclass(frozen=True)
class Evidence:
    ranking: Ranking
    restrained: Mapping[Restraint, MatchResult]
    claims: ClaimsResult


def files(evidence: Evidence) -> dict[str, str]:
    blocks = [
        *_in_short(evidence),
        *_ranked(evidence.ranking),
        *_draws(evidence.ranking),
        *exact.endings(),
        *exact.problems(),
        *_marching(evidence),
        *_driving(evidence),
        *_claims(evidence.claims),
        *_method(),
    ]
    pictures = {block.name: block.svg for block in blocks if isinstance(block, Picture)}
    return {"findings.md": "\n\n".join(map(markdown, blocks)) + "\n", **pictures}


def _headline(ranking: Ranking, change: str) -> str:
    rival = _RIVALS[change]
    share, budget = ranking.changed(rival)[1], BUDGETS[rival.game][1]
    return f"{share:.0%} of {share.n} games at {budget.nodes:,} {_UNITS[rival.game]} a move"


def _score(evidence: Evidence, restraint: Restraint) -> str:
    match = evidence.restrained[restraint]
    return f"{match.score:.0%} in {len(match.games)} games at {restraint.visits} visits a move"


def _in_short(evidence: Evidence) -> Iterator[Block]:
    ranking = evidence.ranking
    yield "# Findings"
    yield (
        "The poem and Hyde leave many rules open. Which of the open readings matter? We had our "
        "engines play themselves, and counted the games that each reading would change."
    )
    yield "\n".join(
        [
            "- **Stalemate.** If it is a draw and not a loss, that changes the result of "
            f"{_headline(ranking, 'stalemate=draw')}.",
            "- **Promotion.** To promote a pedes while the regina lives changes "
            f"{_headline(ranking, 'promotion=always')}.",
            "- **Marches.** On Hyde's board, to forbid them changes "
            f"{_headline(ranking, 'march=no')}. A side that may not march scores "
            f"{_score(evidence, restraints.NO_MARCH)}.",
            "- **The count.** To count field and soldiers together, and not soldiers first, "
            f"changes the result of {_headline(ranking, 'count=area')}.",
        ]
    )
    yield (
        f"{NOT_HISTORY} Nodes and visits are the positions that an engine looks at for a move. "
        "Brackets give the range in which the true figure very probably lies."
    )


def _ranked(ranking: Ranking) -> Iterator[Block]:
    rivals = ranking.in_order()
    (chess_less, chess_more), (weiqi_less, weiqi_more) = BUDGETS["chess"], BUDGETS["weiqi"]
    budgets = ("Quick play", "Careful play")

    def cells(rival: Rival) -> list[str]:
        if rival.kind in _WITHOUT_GAMES:
            return 2 * [_WITHOUT_GAMES[rival.kind]]
        return [f"{share:.0%} of {share.n}" for share in ranking.changed(rival)]

    yield "## The readings, ranked"
    yield (
        "Each reading is set beside the default rules. It changes a game if the game has a move "
        "that only one of the two allows, or ends sooner or with another winner under one of them. "
        f"Quick play had {chess_less.nodes:,} nodes a move in chess and {weiqi_less.nodes} visits "
        f"in weiqi. Careful play had {chess_more.nodes:,} and {weiqi_more.nodes}. Weiqi was played "
        "on Hyde's own board of 19 x 19 points. In the picture, circles are quick play and squares "
        "are careful play."
    )
    series = {
        name: {x.words: ranking.changed(x)[place] for x in rivals}
        for place, name in enumerate(budgets)
    }
    yield Picture(
        "findings-readings.svg",
        "The share of games that each reading changes. The table below has the same figures.",
        draw(Plot(title="Games changed", series=series, is_share=True)).decode(),
    )
    yield Table(
        ("Reading", *(f"Games changed in {name.lower()}" for name in budgets)),
        [(f"{x.words} ({x.passage}), `{x.change}`", *cells(x)) for x in rivals],
    )


def _draws(ranking: Ranking) -> Iterator[Block]:
    stalemate = _RIVALS["stalemate=draw"]
    games = ranking.games(stalemate.default, BUDGETS["chess"][1])
    drawn = bounded_mean(game.winner is None for game in games)
    stalemates = bounded_mean(game.ending == "stalemate" for game in games if game.winner)
    steps = {rival: ranking.more_draws(rival) for rival in PLAYED if rival.game == "chess"}

    def with_a_change(side: int) -> str:
        clear = [x for x in steps if any(step.side_of(0) == side for step in steps[x])]
        return listed([f"`{rival.change}`" for rival in clear])

    yield "## Do they change who wins?"
    yield (
        "Players who knew of a reading would allow for it, so chess was also played under each. "
        f"In careful play under the default rules, {drawn:.0%} of {drawn.n} games are drawn, and "
        f"{stalemates:.0%} of the {stalemates.n} wins come by stalemate. With stalemate as a draw, "
        f"the share of draws changes by {steps[stalemate][1]:+.0%}. At one budget or both, these "
        f"readings clearly bring more draws: {with_a_change(1)}. These bring fewer: "
        f"{with_a_change(-1)}."
    )


def _marching(evidence: Evidence) -> Iterator[Block]:
    games = evidence.ranking.games(Rules(), BUDGETS["weiqi"][1])
    marches = sum(game.measures["marches"] for game in games)
    plies = sum(len(game.moves) for game in games)
    yield "## Does marching pay?"
    yield (
        "Hyde lets a soldier march to the next point (§7-9). Our "
        f"engine has learnt to march, and in {len(games)} careful games on Hyde's board it did so "
        f"in {marches:,.0f} of {plies:,} moves. We then forbade one side to march. It scored "
        f"{_score(evidence, restraints.NO_MARCH)}, where 50% means no loss. On 9 x 9 points with "
        f"only 20 soldiers a side, it scored {_score(evidence, restraints.NO_MARCH_SMALL)}."
    )


def _driving(evidence: Evidence) -> Iterator[Block]:
    yield "## Does driving the enemy to the middle win?"
    yield (
        "Semedo and Trigault give this as the aim (§1-2). On Semedo's board we restrained one side "
        f"for its first {restraints.FIRST_PLIES // 2} moves, and left the other free. Kept off the "
        f"outer {restraints.OUTER_LINES} lines, as if it had been driven to the middle, it scored "
        f"{_score(evidence, restraints.MIDDLE)}. Kept on those lines, as if it were the driver, it "
        f"scored {_score(evidence, restraints.OUTSIDE)}."
    )


def _claims(claims: ClaimsResult) -> Iterator[Block]:
    def item(finding: Finding) -> str:
        figures = (
            f" {name}: {trial.shown[name]}, from a sample of {figure.n}."
            for trial in finding.trials
            for name, figure in list(trial.figures.items())[-1:]
            if isinstance(figure, Estimate)
        )
        verdict = f"{finding.claim} ({finding.passage}): **{finding.ruling}**."
        return f"- {verdict}{''.join(figures) or ' This is proven.'}"

    yield "## What the texts claim"
    yield "\n".join(map(item, claims.findings))
    yield (
        "These games were quick play, and weiqi was counted by area. A claim fails if any part of "
        "it does. The report of `alveus claims` gives each method and threshold."
    )


def _method() -> Iterator[Block]:
    networks = listed(
        [f"`{x[:12]}` ({path.partition('/')[0]})" for path, x in software()["networks"].items()]
    )
    yield "## Method"
    yield (
        "The readings, the measure, the budgets, the numbers of games and the thresholds were "
        "fixed in the program before these games were played. They are model-made, not a "
        "scholar's. The readings in the headlines were chosen beforehand too. One game of each "
        "kind had been played as a trial, with earlier networks."
    )
    yield (
        "Games begin with a few random moves. They were played under whichever of the two rules "
        "allows more, and checked against the other. Where neither does, the default was played. "
        "Fields were filled before soldiers were counted, and left open for the other counts. "
        "With other moves for a man, the chess engine plays without its network, and less well."
    )
    yield (
        f"The shares of changed games and the changes in draws make {COMPARISONS} comparisons. "
        "Their brackets are widened, by Bonferroni's rule, so that there is a 95% chance that all "
        "of them hold together. Other brackets are plain 95% intervals. Where brackets overlap, "
        "the order is uncertain, and to find no difference is not to show that there is none."
    )
    yield (
        "`python -m findings FOLDER` plays everything again, in a checkout with "
        f"[the lab](../../../docs/lab.md). The networks' SHA-256 digests begin {networks}."
    )
