"""The student learns ordinary Go from the teacher, and the other readings from its own games."""

import copy
from collections import defaultdict
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from torch import Tensor, nn

from alveus.weiqi.engine.features import RECENT
from alveus.weiqi.kernel.position import (
    AREA,
    BLACK,
    FIELD,
    LATE,
    NO_MARCH,
    SLIDE,
    SOLDIERS,
    STEP,
    TAXED,
    TERRITORY,
    WHITE,
)
from training.files import saving
from training.weiqi.examples import Examples, Library, positions_of
from training.weiqi.losses import WEIGHTS, losses
from training.weiqi.model import Model

_BATCH_POINTS = 17 * 361
_LABEL_BATCHES = 3  # In a step, beside one batch of games.
_WITHOUT_PAST = 0.1  # A position that was set up has no last moves.
_DISGUISED = 0.2
_MUON_RATE, _ADAM_RATE = 0.0024, 0.0007
_MOMENTUM, _DECAY = 0.95, 0.03
_AVERAGING = 0.99  # The network that plays is a running mean of the one that learns.


def _orthogonal(matrix: Tensor) -> Tensor:
    """The heart of Muon. Torch's own works in bfloat16, which is 15 times slower on many CPUs."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):  # Newton-Schulz steps, with Keller Jordan's coefficients.
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix


def _disguise(batch: Examples, chance: np.random.Generator) -> Examples:
    """Give some of the teacher's positions other readings, which matter little so early.

    The student's own short searches would otherwise unteach it Go under those readings.
    """
    points = batch["cells"][0].size
    for number, position in enumerate(positions_of(batch)):
        bowl = int(points * chance.choice([0.5, 0.5, 0.33, 9]))
        spent = [
            position.at[:].count(side) + position.captives[side ^ 1] for side in (WHITE, BLACK)
        ]
        early = bowl - max(spent) > points / 6 and batch["passing"][number] < 1e-3
        if early and points > 150 and chance.random() < _DISGUISED:
            position.bowl[WHITE], position.bowl[BLACK] = (bowl - each for each in spent)
            position.march = int(chance.choice([STEP] * 3 + [NO_MARCH, SLIDE, LATE]))
            position.count = int(chance.choice([SOLDIERS] * 5 + [AREA, FIELD, TAXED, TERRITORY]))
            batch["expectation"][number] = np.nan
    return batch


class Student:
    """The network and how far it has come, from a checkpoint if there is one."""

    def __init__(self, checkpoint: Path) -> None:
        torch.manual_seed(0)
        self._checkpoint, self._learner, self.round = checkpoint, Model(), 0
        if checkpoint.exists():
            self.round, weights = torch.load(checkpoint)
            self._learner.load_state_dict(weights)
        self.model = copy.deepcopy(self._learner)
        self._momenta = {
            p: torch.zeros_like(p) for p in self._learner.parameters() if _is_filter(p)
        }
        others = [p for p in self._learner.parameters() if not _is_filter(p)]
        self._adam = torch.optim.Adam(others, fused=True)

    def learn(
        self, labels: Library, games: Library, paces: list[float], chance: np.random.Generator
    ) -> dict[str, float]:
        """Take a step at each pace. Returns the mean losses."""
        seen = defaultdict(list)
        for pace in paces:
            self._learner.zero_grad()
            for library in [*_LABEL_BATCHES * [labels], games]:
                batch, source = library.batch(_BATCH_POINTS, chance), "games"
                if library is labels:
                    batch, source = _disguise(batch, chance), "labels"
                batch["cells"][chance.random(len(batch)) < _WITHOUT_PAST] &= ~(0b111 << RECENT)
                parts = losses(self._learner, batch, int(chance.integers(8)))
                torch.stack([WEIGHTS[name] * loss for name, loss in parts.items()]).sum().backward()
                for name, loss in parts.items():
                    seen[f"{source} {name}"].append(loss.item())
            self._step(pace)
        return {name: fmean(values) for name, values in seen.items()}

    def save(self) -> None:
        with saving(self._checkpoint) as file:
            torch.save((self.round, self.model.state_dict()), file)

    @torch.no_grad()
    def _step(self, pace: float) -> None:
        nn.utils.clip_grad_norm_(self._learner.parameters(), 40.0, error_if_nonfinite=True)
        for filters, momentum in self._momenta.items():
            assert filters.grad is not None
            ahead = filters.grad.lerp(momentum.lerp_(filters.grad, 1 - _MOMENTUM), _MOMENTUM)
            change = _orthogonal(ahead.flatten(1)).view(filters.shape) + _DECAY * filters
            filters -= _MUON_RATE * pace * change
        self._adam.param_groups[0]["lr"] = _ADAM_RATE * pace
        self._adam.step()
        for mean, now in zip(self.model.parameters(), self._learner.parameters(), strict=True):
            mean.lerp_(now, 1 - _AVERAGING)


def _is_filter(weights: Tensor) -> bool:
    return tuple(weights.shape[2:]) == (3, 3)
