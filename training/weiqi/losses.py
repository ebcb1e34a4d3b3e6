"""How far the network's opinions of a batch are from its labels."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from alveus.jit import from_numpy
from alveus.weiqi.engine import prediction
from alveus.weiqi.engine.features import ENEMY, OWN
from alveus.weiqi.engine.network import turn, turn_back, unpack
from alveus.weiqi.engine.value import LEAST_VARIANCE, Value, evaluate
from training.weiqi.examples import Examples, conditions_of, positions_of
from training.weiqi.model import Model

WEIGHTS = {"policy": 1.0, "ownership": 12, "fate": 1.5, "lead": 1.2, "margin": 0.6, "spread": 0.2}
_WHOLE_GAME = 1.5  # How much further a margin moves by the end than a label looks ahead.


def losses(model: Model, batch: Examples, symmetry: int = 0) -> dict[str, Tensor]:
    """A label that is not a number teaches nothing."""

    def label(name: str) -> Tensor:
        values = batch[name] if batch[name].ndim == 1 else turn(batch[name], symmetry)
        return torch.from_numpy(values.astype(np.float32).reshape(len(batch), -1))

    planes = torch.from_numpy(unpack(turn(batch["cells"], symmetry)))
    grids = model(planes, torch.from_numpy(conditions_of(batch)))
    says = grids.flatten(1, 2).unbind(-1)
    side = says[0].shape[1] ** 0.5  # Errors of lead grow with it.

    passing = says[prediction.PASSING].mean(1, keepdim=True)
    moves = torch.cat([says[prediction.PLACING], says[prediction.ARRIVING], passing], 1)
    wanted = torch.cat([label("placing"), label("arriving"), label("passing")], 1)
    soldiers = (planes[..., OWN] + planes[..., ENEMY]).flatten(1)
    fates = functional.binary_cross_entropy(
        0.5 + 0.4999 * says[prediction.FATE], (1 + label("fate")) / 2, soldiers, reduction="sum"
    )
    lead = says[prediction.LEAD].sum(1, keepdim=True)

    margin = _margins(batch, turn_back(grids.detach().numpy(), symmetry))
    correction = says[prediction.CORRECTION].sum(1, keepdim=True) / side
    needed = (label("margin") - margin + correction.detach()).nan_to_num()
    spread = (LEAST_VARIANCE + says[prediction.VARIANCE].sum(1, keepdim=True)).sqrt()
    return {
        "policy": _divergence(moves, wanted)
        + _divergence(says[prediction.LEAVING], label("leaving")),
        "ownership": functional.mse_loss(says[prediction.OWNERSHIP], label("ownership")),
        "fate": fates / (soldiers.sum() + 1),
        "lead": _huber((lead - label("lead")) / (side / 2)),
        "margin": _huber((correction - needed) / (0.5 + spread.detach())),
        "spread": _spread_loss(margin, spread, label("margin"), label("expectation")),
    }


def _spread_loss(margin: Tensor, spread: Tensor, later: Tensor, expectation: Tensor) -> Tensor:
    """By the teacher's chances, or in the student's games by how far the margin went on to move.

    Its own chances would only teach it the spread that it already had.
    """
    by_chances = functional.binary_cross_entropy_with_logits(
        (margin / spread).clamp(-12, 12), expectation.nan_to_num(), reduction="none"
    )
    surprise = (_WHOLE_GAME * (later.nan_to_num() - margin) / spread).abs().clamp(max=8)
    by_surprise = spread.log() + surprise + 2 * functional.softplus(-surprise)  # Logistic errors.
    return torch.where(later.isnan(), by_chances * ~expectation.isnan(), by_surprise).mean()


def _margins(batch: Examples, outputs: NDArray[np.float32]) -> Tensor:
    """The margin of the side to move, as the engine would count it from these outputs."""
    memory, margins = from_numpy(np.ascontiguousarray(outputs)), []
    expected, value = prediction.Prediction(), Value()
    for number, position in enumerate(positions_of(batch)):
        prediction.read_outputs(position, memory, number * batch["cells"][0].size, expected)
        evaluate(position, expected, value)
        margins.append([(1 - 2 * position.side) * value.margin])
    return torch.tensor(margins)


def _divergence(logits: Tensor, wanted: Tensor) -> Tensor:
    """Kullback-Leibler, among the choices. Where they sum to less than one, it counts less."""
    guessed, wanted = logits.masked_fill(wanted < 0, -1e4).log_softmax(1), wanted.clamp(min=0)
    shares = wanted / (wanted.sum(1, keepdim=True) + 1e-9)
    return (torch.xlogy(wanted, shares) - wanted * guessed).sum(1).mean()


def _huber(errors: Tensor) -> Tensor:
    return functional.smooth_l1_loss(errors, torch.zeros_like(errors), beta=0.3)
