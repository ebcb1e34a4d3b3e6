"""The matches behind the engines' figures of strength. Each resumes from its folder.

python benchmarks/strength.py FOLDER NAME... [--games N] [--time SECONDS] [--other CHECKOUT]

With no name, it lists them. Fairy-Stockfish, GNU Go and KataGo must be on the PATH.
The matches named `other-...` are against the engines of another checkout of Alveus.
"""

import argparse
import functools
import shlex
from collections.abc import Callable
from pathlib import Path

from other_version import OtherVersion

from alveus import Limit
from alveus.core.board import Colour
from alveus.core.engine import STRONGEST_LEVEL
from alveus.lab import Adjudication, MatchResult, Player, Runner, play_match

Match = Callable[..., MatchResult]

GNU_GO = "gtp:gnugo --mode gtp --level 10 --chinese-rules --capture-all-dead,name=GNU Go"
_ENDLESS_VISITS = 1_000_000
_CHESS_READINGS = (
    "promotion=barred",
    "promotion=always",
    "regina=first",
    "stalemate=draw",
    "bare_king=loses",
    "array=crossed",
)


def other_player(checkout: Path, game: str) -> Player:
    return Player(name="the other version", factory=functools.partial(OtherVersion, checkout, game))


def fairy_stockfish(shared: Path) -> str:
    variants = shlex.quote(str(shared / "chess" / "variants.ini"))
    return f"uci:fairy-stockfish load {variants},name=Fairy-Stockfish"


def chess_matches(shared: Path, other: Player) -> dict[str, Match]:
    peer = fairy_stockfish(shared)
    match = functools.partial(
        play_match,
        "chess",
        games=400,
        limit=Limit(time=0.05),
        opening_plies=4,  # Longer random openings often give away a man.
        adjudication=Adjudication(win=3, draw=0.1, moves=5),
    )
    return {
        "shatranj": functools.partial(match, "level=8", peer, rules="shatranj"),
        "barred": functools.partial(match, "level=8", peer, rules="einsiedeln,promotion=barred"),
        "threads": functools.partial(match, "threads=2", "level=8", rules="shatranj"),
        "double-time": functools.partial(match, "time=0.1", "level=8", rules="shatranj"),
        **{
            f"other-{name}": functools.partial(match, "level=8", other, rules=name)
            for name in ("shatranj", "einsiedeln", "alfonso", *_CHESS_READINGS)
        },
        "chess-network": functools.partial(match, "level=8", "network=no", limit=Limit(nodes=5000)),
        **{
            f"chess-{name}": functools.partial(
                play_match, "chess", "level=8,nodes=100000", "level=4", rules=rules, games=40
            )
            for name, rules in (
                ("alfonso", "alfonso"),
                ("lame-comes", "comes_moves=2x2-lame,double_step=yes"),
                ("long-regina", "regina_moves=0x1-slide/1x1-slide"),
            )
        },
    }


def weiqi_matches(shared: Path, other: Player) -> dict[str, Match]:
    teachers = shared / "weiqi" / "training"

    def katago(network: str, visits: int) -> str:
        model, config = next(teachers.glob(f"*{network}*.gz")), teachers / "katago-gtp.cfg"
        command = ["katago", "gtp", "-model", str(model), "-config", str(config)]
        command += ["-override-config", "allowResignation=true"]
        return f"gtp:{shlex.join(command)},nodes={visits},name=KataGo {network}"

    match = functools.partial(play_match, "weiqi", games=40, limit=Limit(time=0.5))
    modern = functools.partial(match, rules="modern", referee=katago("b10", 1))
    return {
        "katago-16": functools.partial(modern, "level=8", katago("b6", 16)),
        "katago-equal-time": functools.partial(
            modern, "level=8", f"{katago('b6', _ENDLESS_VISITS)},time=0.5"
        ),
        "other-modern": functools.partial(modern, "level=8", other),
        **{
            f"other-{name}": functools.partial(match, "level=8", other, rules=rules)
            for name, rules in (
                ("hyde", "hyde"),
                ("small-bowl", "hyde,size=9,bowl=20"),
                ("singles", "hyde,capture=singles"),
                ("semedo", "semedo"),
            )
        },
        **{
            f"weiqi-{name}": functools.partial(
                match, "level=8,nodes=200", "level=4", rules=f"hyde,size=9,{readings}", games=20
            )
            for name, readings in (
                ("slide", "march=slide,bowl=30"),
                ("late", "march=late,bowl=30"),
                ("suicide", "suicide=yes,ko=simple"),
            )
        },
    }


def level_matches(shared: Path) -> dict[str, Match]:
    """Each level against the one below, and against an outside program."""
    matches: dict[str, Match] = {}
    for game, rules, outside_rules, outsider in (
        ("chess", "quiet=15", "shatranj", f"{fairy_stockfish(shared)},time=0.05"),
        ("weiqi", "modern,size=9", "modern,size=9", GNU_GO),
    ):
        for level in range(2, STRONGEST_LEVEL + 1):
            match = functools.partial(play_match, game, f"level={level}")
            games = 20 if level == STRONGEST_LEVEL else 100
            matches[f"{game}-level-{level}"] = functools.partial(
                match, f"level={level - 1}", rules=rules, games=games
            )
            matches[f"{game}-outside-{level}"] = functools.partial(
                match, outsider, rules=outside_rules, games=40
            )
    return matches


def describe(name: str, result: MatchResult) -> str:
    sides = {"all": result.tally()} | {str(side): result.tally(side) for side in Colour}
    tallies = ", ".join(f"{side} +{t.wins} ={t.draws} -{t.losses}" for side, t in sides.items())
    clock = result.clock(0)
    return (
        f"{name}: {tallies}; {result.score:.0%}; Elo {result.elo:+.0f}; "
        f"forfeits {result.forfeits(0).total()} and {result.forfeits(1).total()}; "
        f"{clock.overruns} overruns in {clock.moves} moves, longest {clock.longest:.3f} s"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("names", nargs="*")
    parser.add_argument("--games", type=int)
    parser.add_argument("--time", type=float, help="for a player with no limit of his own")
    parser.add_argument("--seed", type=int, help="for other openings")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--shared", type=Path, default=Path("../shared"))
    parser.add_argument("--other", type=Path, default=Path("../other"))
    options = parser.parse_args()
    shared = options.shared.resolve()
    matches = chess_matches(shared, other_player(options.other.resolve(), "chess"))
    matches |= weiqi_matches(shared, other_player(options.other.resolve(), "weiqi"))
    matches |= level_matches(shared)
    if not options.names:
        print(*matches, sep="\n")
    for name in options.names:
        runner = Runner(workers=options.workers, folder=options.folder / name)
        limit = options.time and Limit(time=options.time)
        changes = {"games": options.games, "limit": limit, "seed": options.seed}
        given = {key: value for key, value in changes.items() if value}
        print(describe(name, matches[name](runner=runner, **given)), flush=True)


if __name__ == "__main__":
    main()
