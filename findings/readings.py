"""The part of the page that ranks the readings."""

from collections.abc import Iterator

from alveus.lab.report.layout import Plot, Table, listed
from alveus.lab.report.plots import draw
from alveus.lab.stats import bounded_mean
from findings.prose import Block, Picture
from findings.ranking import BUDGETS, PLAYED, Ranking
from findings.rivals import RIVALS, Kind, Rival

_BY_CHANGE = {rival.change: rival for rival in RIVALS}
_WITHOUT_GAMES = {Kind.OTHER_START: "All: another start", Kind.MIRROR: "None: a mirror image"}
_UNITS = {"chess": "nodes", "weiqi": "visits"}


def changes(ranking: Ranking, change: str) -> str:
    """The share of careful games that a reading changes, with its sample and budget."""
    rival = _BY_CHANGE[change]
    share, budget = ranking.changed(rival)[1], BUDGETS[rival.game][1]
    return f"{share:.0%} of {share.n} games at {budget.nodes:,} {_UNITS[rival.game]} a move"


def tally(ranking: Ranking) -> str:
    shares = [ranking.changed(rival)[1].value for rival in RIVALS]
    most, few = sum(x > 0.8 for x in shares), sum(x < 0.2 for x in shares)
    return (
        f"Of {len(shares)} readings, {most} changed more than four games in five, and {few} "
        "changed fewer than one in five."
    )


def ranked(ranking: Ranking) -> Iterator[Block]:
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
        "on Hyde's own board of 19 x 19 points. The picture runs from no games on the left to all "
        "on the right. Circles are quick play, and squares are careful play."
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


def draws(ranking: Ranking) -> Iterator[Block]:
    games = ranking.games(_BY_CHANGE["stalemate=draw"].default, BUDGETS["chess"][1])
    drawn = bounded_mean(game.winner is None for game in games)
    stalemates = bounded_mean(game.ending == "stalemate" for game in games if game.winner)
    steps = {rival: ranking.more_draws(rival) for rival in PLAYED if rival.game == "chess"}

    def bringing(side: int, more_or_fewer: str) -> str:
        clear = [f"`{x.change}`" for x in steps if side in (step.side_of(0) for step in steps[x])]
        change = f"clearly {more_or_fewer} draws"
        if not clear:
            return f"No reading brings {change}."
        return f"There are {change} under {listed(clear)}, in quick or careful play."

    yield "## Wins and draws in chess"
    yield (
        f"In careful play under the default rules, {drawn:.0%} of {drawn.n} games are drawn. So a "
        "rule about endings can touch few games, and yet decide many of the wins: "
        f"{stalemates:.0%} of the {stalemates.n} wins come by stalemate."
    )
    yield (
        "Players who knew of a reading would allow for it, so chess was also played under each. "
        f"{bringing(-1, 'fewer')} {bringing(1, 'more')}"
    )
