"""In each round one core learns, while the other gathers examples for the next."""

import shutil
from concurrent.futures import Future, ProcessPoolExecutor
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer

from alveus.weiqi.engine.evaluator import NETWORK_FILE
from training.weiqi.examples import Library
from training.weiqi.export import export, write_canaries
from training.weiqi.fit import Student
from training.weiqi.gather import gather

CHECKPOINT = Path(__file__).with_name("checkpoint.pt")
_STEPS = 1200  # In a round.
_WARM_UP = 100  # Steps after each start, since a checkpoint keeps no momentum.
_FALL = 30  # In so many rounds at the end of a run, the rate falls to zero.
_GAME_WINDOW = 10  # How many rounds' games are learnt from.


def _paces(rounds: int) -> list[list[float]]:
    """For each step of each round, a share of the full rate of learning."""
    steps = np.arange(1, _STEPS * rounds + 1)
    falling = (steps.size - steps) / (_STEPS * _FALL)
    paces = np.minimum(np.minimum(steps / _WARM_UP, falling), 1)
    return [list(row) for row in paces.reshape(-1, _STEPS)]


def _learn(student: Student, folder: Path, paces: list[float]) -> None:
    student.round += 1
    chance, rounds = np.random.default_rng(student.round), sorted(folder.glob("games/*"))
    games = Library(sorted(path for each in rounds[-_GAME_WINDOW:] for path in each.glob("*.npy")))
    labels = Library(sorted(folder.glob("labels/*/*.npy")))
    losses = student.learn(labels, games, paces, chance)
    print(student.round, *(f"{part} {loss:.3f}," for part, loss in losses.items()), flush=True)
    samples = [library.batch(3000, chance) for library in 12 * (labels, games)]
    export(student.model, samples, NETWORK_FILE)
    full_board = np.load(folder / "games" / f"{student.round:03}" / "5.npy")
    write_canaries(student.model, full_board[::200])
    student.save()


def main(
    folder: Annotated[Path, typer.Argument(help="For the labels and the games.")],
    until: Annotated[int, typer.Option(help="The number of the last round.")],
    records: Annotated[Path, typer.Option(help="A folder of SGF records.")],
    teacher: Annotated[Path, typer.Option(help="KataGo's g170e b10c128 network.")],
) -> None:
    """Train the weiqi network on from its checkpoint. Each round replaces both."""
    torch.set_num_threads(1)
    if not (sources := sorted(records.rglob("*.sgf"))):
        raise typer.BadParameter(f"{records} holds no .sgf file.")
    student = Student(CHECKPOINT)
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor(1) as pool:

        def begin(number: int) -> Future[None]:
            player = shutil.copyfile(NETWORK_FILE, folder / f"network-{number:03}.onnx")
            return pool.submit(gather, folder, number, player, teacher, sources)

        gathering = begin(student.round + 1)
        for paces in _paces(until - student.round):
            gathering.result()
            if student.round + 1 < until:
                gathering = begin(student.round + 2)
            _learn(student, folder, paces)


if __name__ == "__main__":
    typer.run(main)
