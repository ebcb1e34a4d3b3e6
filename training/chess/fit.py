"""Fits the network to examples, and rounds it for the engine."""

import numpy as np
import torch
from numpy.typing import NDArray

from alveus.chess.engine import network
from alveus.chess.engine.network import INPUTS, MAN_INPUTS, SCALE, STAGES, WIDTH
from alveus.chess.engine.weights import material_worths
from alveus.jit import allocate, as_numpy, from_numpy
from alveus.jit.primitives import clear
from training.chess.gradient import Weights, add_gradient

_BATCH = 4096
_HELD_OUT = 40_000
_OUTCOME_SHARE = 0.5  # The rest of the target is what the search expected at the time.
_LARGEST_OUTPUT = 127 / network.OUTPUT_ONE  # Times UNIT_ONE, this still fits in 16 bits.
_LARGEST_ROW = 1.98  # So does the sum of all active rows.

Parameters = dict[str, torch.Tensor]


def new_parameters() -> Parameters:
    """Each input's row is the sum of its own, its kind's and its rank's, to learn from less."""
    torch.manual_seed(0)
    rows = 0.01 * torch.randn(INPUTS, WIDTH)
    rows[MAN_INPUTS : MAN_INPUTS + 3] += 0.3
    return {
        "rows": rows,
        "kinds": 0.03 * torch.randn(12, 1, 1, WIDTH),
        "ranks": 0.02 * torch.randn(12, 8, 1, WIDTH),
        "outputs": torch.zeros(STAGES, 2 * WIDTH),
        "all_stages": 0.05 * torch.randn(2 * WIDTH),
        "kind_worths": torch.zeros(12, 1),
        "biases": torch.zeros(STAGES),
    }


def _assemble(parameters: Parameters) -> Parameters:
    """The fields of `Weights`."""
    readings = INPUTS - MAN_INPUTS
    shared = (parameters["kinds"] + parameters["ranks"]).expand(12, 8, 8, WIDTH).reshape(-1, WIDTH)
    rows = parameters["rows"] + torch.cat([shared, torch.zeros(readings, WIDTH)])
    outputs = parameters["outputs"] + parameters["all_stages"]
    worths = torch.cat([parameters["kind_worths"].expand(12, 64).flatten(), torch.zeros(readings)])
    return {
        "rows": rows.clamp(-_LARGEST_ROW, _LARGEST_ROW),
        "outputs": outputs.clamp(-_LARGEST_OUTPUT, _LARGEST_OUTPUT),
        "worths": worths + torch.tensor(material_worths()) / SCALE,
        "biases": parameters["biases"],
    }


def _measure(parameters: Parameters, batch: NDArray[np.void], room: list[Weights]) -> float:
    """The loss on a batch. Its gradient is added to the parameters'."""
    (weights, sums), fields = room, _assemble(parameters)
    for name, tensor in fields.items():
        as_numpy(getattr(weights, name))[:] = tensor.detach().numpy()
    clear(sums)
    examples = from_numpy(batch.view(np.int8))
    loss = add_gradient(weights, examples, len(batch), _OUTCOME_SHARE, sums)
    slopes = [torch.from_numpy(as_numpy(getattr(sums, name))) for name in fields]
    torch.autograd.backward(list(fields.values()), slopes)
    return loss


def fit(parameters: Parameters, examples: NDArray[np.void], passes: float) -> tuple[float, float]:
    """Train in place. Returns the loss on training examples, and on the newest ones, held out."""
    training, held_out = np.split(examples.view(f"V{examples.itemsize}"), [-_HELD_OUT])
    steps = int(passes * len(training) / _BATCH)
    room, chance = allocate(Weights, 2)[:], np.random.default_rng(len(examples))
    for tensor in parameters.values():
        tensor.requires_grad_()
    decays = {"rows": 0.7, "ranks": 0.1, "outputs": 0.5}
    groups = [{"params": [p], "weight_decay": decays.get(k, 0.0)} for k, p in parameters.items()]
    optimiser = torch.optim.AdamW(groups, lr=0.004, fused=True)
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1, 0.01, steps)
    losses = []
    for _ in range(steps):
        optimiser.zero_grad()
        batch = training.take(chance.integers(len(training), size=_BATCH))
        losses.append(_measure(parameters, batch, room))
        optimiser.step()
        schedule.step()
    return float(np.mean(losses[-100:])), _measure(parameters, held_out, room)


def quantise(parameters: Parameters) -> dict[str, NDArray[np.int16]]:
    ones = {"rows": network.UNIT_ONE, "outputs": network.OUTPUT_ONE}
    return {
        name: np.round(tensor.detach().numpy() * ones.get(name, SCALE)).astype(np.int16)
        for name, tensor in _assemble(parameters).items()
    }
