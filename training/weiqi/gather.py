"""A round's new examples: the student's own games, and positions that the teacher labels."""

from pathlib import Path

import numpy as np
import torch

from training.files import saving
from training.weiqi.katago import KataGo
from training.weiqi.positions import choose_positions
from training.weiqi.readings import small_size
from training.weiqi.selfplay import play_games
from training.weiqi.teacher import label

Sizes = list[tuple[tuple[int, int], int]]  # Boards, and for each the points of all its positions.


def _boards_to_play(chance: np.random.Generator) -> Sizes:
    large = (20, 15) if chance.random() < 0.1 else (19, 19)
    return [
        (small_size(chance, 2, 4), 6_000),
        (small_size(chance, 4, 6), 25_000),
        (small_size(chance, 7, 8), 110_000),
        ((9, 9), 500_000),
        (small_size(chance, 10, 13), 150_000),
        (large, 1_500_000),
    ]


def _boards_to_label(chance: np.random.Generator) -> Sizes:
    return [
        ((19, 19), 2_400_000),
        ((9, 9), 200_000),
        (small_size(chance, 6, 8), 80_000),
        (small_size(chance, 5, 17), 80_000),
    ]


def gather(folder: Path, number: int, student: Path, teacher: Path, records: list[Path]) -> None:
    """Write those of the round's files that are missing."""
    torch.set_num_threads(1)
    chance, katago = np.random.default_rng(number), KataGo(teacher)
    to_play, to_label = _boards_to_play(chance), _boards_to_label(chance)
    for part, (size, points) in enumerate(to_play):
        if not (path := folder / "games" / f"{number:03}" / f"{part}.npy").exists():
            with saving(path) as file:
                np.save(file, play_games(size, points, student, chance))
    for part, (size, points) in enumerate(to_label):
        if not (path := folder / "labels" / f"{number:03}" / f"{part}.npy").exists():
            with saving(path) as file:
                examples = choose_positions(size, points, records, student, chance)
                np.save(file, label(katago, examples))
