"""python -m findings FOLDER: each run resumes from there, so a larger scale only adds games."""

from pathlib import Path
from typing import Annotated

import typer

from alveus import lab
from findings import page, restraints
from findings.ranking import BUDGETS, rank

TEXTS = Path(__file__).parents[1] / "src/alveus/texts"
_CLAIMS_GAMES = 800


def main(
    folder: Annotated[Path, typer.Argument(help="For the games. New networks need a new one.")],
    scale: Annotated[float, typer.Option(help="Multiplies the numbers of games.")] = 1,
    workers: Annotated[int | None, typer.Option(show_default="one for each core")] = None,
    out: Annotated[Path, typer.Option(help="For the page and its pictures.")] = TEXTS,
) -> None:
    """Play the games, build the endgame tables, and then write the page of findings."""

    def runner(name: str) -> lab.Runner:
        return lab.Runner(workers=workers, folder=folder / name)

    chess_nodes, visits = (BUDGETS[game][0].nodes for game in ("chess", "weiqi"))
    evidence = page.Evidence(
        ranking=rank(runner("ranking"), scale),
        restrained={x: x.play(runner(x.name), scale) for x in restraints.ALL},
        claims=lab.check_claims(
            games=max(round(scale * _CLAIMS_GAMES), 2),
            chess_engine=f"nodes={chess_nodes}",
            weiqi_engine=f"nodes={visits}",
            runner=runner("claims"),
        ),
    )
    for name, text in page.files(evidence).items():
        (out / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    typer.run(main)
