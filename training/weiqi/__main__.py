"""Each round the student plays itself, has the teacher label more positions, and learns."""

import shutil
from pathlib import Path
from typing import Annotated

import numpy as np
import torch
import typer

from alveus.weiqi.engine.evaluator import NETWORK_FILE
from training.files import saving
from training.weiqi.examples import Library
from training.weiqi.export import export, write_canaries
from training.weiqi.fit import Student
from training.weiqi.label import label_positions
from training.weiqi.readings import small_size
from training.weiqi.selfplay import play_games
from training.weiqi.teacher import open_teacher

CHECKPOINT = Path(__file__).with_name("checkpoint.pt")
_STEPS = 450  # In a round.
_WARM_UP, _STEADY_SHARE = 60, 0.4  # After that share of a run, the rate falls to zero.
_GAME_WINDOW = 8  # How many rounds' games are learnt from.

Sizes = list[tuple[tuple[int, int], int]]  # Boards, and for each the points of all its positions.


def _boards_to_play(chance: np.random.Generator) -> Sizes:
    large = (20, 15) if chance.random() < 0.2 else (19, 19)
    return [
        (small_size(chance, 2, 4), 6_000),
        (small_size(chance, 4, 6), 30_000),
        (small_size(chance, 7, 8), 200_000),
        ((9, 9), 850_000),
        (small_size(chance, 10, 13), 200_000),
        (large, 400_000),
    ]


def _boards_to_label(chance: np.random.Generator) -> Sizes:
    return [
        ((19, 19), 1_500_000),
        ((9, 9), 200_000),
        (small_size(chance, 6, 8), 200_000),
        (small_size(chance, 5, 17), 80_000),
    ]


def main(
    folder: Annotated[Path, typer.Argument(help="For the labels and the games.")],
    until: Annotated[int, typer.Option(help="The number of the last round.")],
    label_until: Annotated[int, typer.Option(help="The last round that gets new labels.")],
    records: Annotated[Path, typer.Option(help="A folder of SGF records.")],
    teacher: Annotated[Path, typer.Option(help="KataGo's g170e b10c128 network.")],
) -> None:
    """Train the weiqi network on from its checkpoint. Each round replaces both."""
    torch.set_num_threads(1)
    if not (sources := sorted(records.rglob("*.sgf"))):
        raise typer.BadParameter(f"{records} holds no .sgf file.")
    student = Student(CHECKPOINT)
    steps = np.arange(1, _STEPS * (until - student.round) + 1)
    falling = (1 - steps / steps.size) / (1 - _STEADY_SHARE)
    for paces in np.minimum(np.minimum(steps / _WARM_UP, falling), 1).reshape(-1, _STEPS):
        student.round += 1
        chance, name = np.random.default_rng(student.round), f"{student.round:03}"
        folder.mkdir(parents=True, exist_ok=True)
        player = shutil.copyfile(NETWORK_FILE, folder / f"network-{name}.onnx")
        for number, (size, points) in enumerate(_boards_to_play(chance)):
            if not (path := folder / "games" / name / f"{number}.npy").exists():
                with saving(path) as file:
                    np.save(file, play_games(size, points, player, chance))
        to_label = _boards_to_label(chance) if student.round <= label_until else []
        for number, (size, points) in enumerate(to_label):
            if not (path := folder / "labels" / name / f"{number}.npy").exists():
                with open_teacher(teacher, size) as katago, saving(path) as file:
                    np.save(file, label_positions(katago, points, sources, player, chance))

        rounds = sorted(folder.glob("games/*"))[-_GAME_WINDOW:]
        games = Library([path for each in rounds for path in sorted(each.glob("*.npy"))])
        labels = Library(sorted(folder.glob("labels/*/*.npy")))
        losses = student.learn(labels, games, list(paces), chance)
        print(name, *(f"{part} {loss:.3f}," for part, loss in losses.items()), flush=True)
        samples = [library.batch(3000, chance) for library in 12 * (labels, games)]
        export(student.model, samples, NETWORK_FILE)
        write_canaries(student.model, np.load(folder / "games" / name / "5.npy")[::100])
        student.save()


typer.run(main)
