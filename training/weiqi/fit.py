"""Teaches the network the teacher's whole policy, its ownership and its lead."""

from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from alveus.weiqi.engine.features import RECENT
from alveus.weiqi.engine.network import unpack
from training.files import saving
from training.weiqi.examples import Examples, load_examples
from training.weiqi.model import Model

_BATCH = 64
_WITHOUT_PAST = 6  # Of each batch: a position that was set up has no last moves.
_MUON_RATE, _ADAM_RATE = 0.008, 0.003
_WARM_UP, _STEADY_SHARE = 100, 0.25  # After that share of the steps, the rate falls to zero.
# Then the norms are fixed. Each batch has one size of board, so its statistics would not be those
# used in play, and the lead sums the difference over every point.
_NORMED_STEPS = 1500
_LOSS_WEIGHTS = {"policy": 1.0, "ownership": 6.0, "lead": 1.0}
_HELD_OUT = 128  # The last positions of each file.
_REPORT_STEPS = 500
_BFLOAT16 = torch.cpu._is_avx512_bf16_supported()  # Without the instructions it is 15 times slower.


def losses(model: Model, batch: Examples) -> dict[str, Tensor]:
    policy, ownership, passing, lead = (torch.tensor(part.astype(np.float32)) for part in batch[1:])
    with torch.autocast("cpu", torch.bfloat16, enabled=_BFLOAT16):
        opinions = model(torch.from_numpy(unpack(batch.cells)).float()).flatten(1, 2)
    urges = torch.cat([opinions[..., 0], opinions[..., 1].mean(1, keepdim=True)], 1)
    wanted = torch.cat([policy.flatten(1), passing[:, None]], 1)
    spread = opinions.shape[1] ** 0.5 / 2  # Errors of lead grow with the board.
    return {
        "policy": functional.kl_div(urges.log_softmax(1), wanted, reduction="batchmean"),
        "ownership": functional.mse_loss(opinions[..., 2], ownership.flatten(1)),
        "lead": functional.smooth_l1_loss(
            opinions[..., 3].sum(1) / spread, lead / spread, beta=0.3
        ),
    }


class Library:
    """Examples by size of board, since a batch has only one."""

    def __init__(self, labels: Path) -> None:
        sizes, held_out = defaultdict(list), []
        for path in sorted(labels.glob("*.npz")):
            examples = load_examples(path)
            rows = np.arange(len(examples.lead))
            sizes[examples.cells.shape[1:]].append(examples.pick(rows[:-_HELD_OUT]))
            if examples.cells.shape[1:] == (19, 19):
                held_out.append(examples.pick(rows[-_HELD_OUT::8]))
        self._shelves = [self._join(shelf) for shelf in sizes.values()]
        self.held_out = self._join(held_out[:32])
        weights = np.array([len(s.lead) * s.cells[0].size ** 0.5 for s in self._shelves])
        self._shares = weights / weights.sum()

    @staticmethod
    def _join(shelf: list[Examples]) -> Examples:
        return Examples(*map(np.concatenate, zip(*shelf, strict=True)))

    def batch(self, chance: np.random.Generator) -> Examples:
        shelf = self._shelves[chance.choice(len(self._shelves), p=self._shares)]
        batch = shelf.pick(chance.integers(len(shelf.lead), size=_BATCH), int(chance.integers(8)))
        batch.cells[:_WITHOUT_PAST] &= ~(0b111 << RECENT)
        return batch


class Student:
    """The network, its optimisers and its step, resumed from a checkpoint if there is one."""

    def __init__(self, checkpoint: Path) -> None:
        torch.manual_seed(0)
        self._checkpoint, self.model, self.step = checkpoint, Model(), 0
        self._filters = [p for p in self.model.parameters() if p.shape[2:] == (3, 3)]
        others = [p for p in self.model.parameters() if p.shape[2:] != (3, 3)]
        # Muon takes matrices, so it is given flat views of the filters.
        self._matrices = [nn.Parameter(weights.data.flatten(1)) for weights in self._filters]
        self._optimisers = (
            torch.optim.Muon(self._matrices, weight_decay=0.05),
            torch.optim.AdamW(others, weight_decay=0.0),
        )
        if checkpoint.exists():
            self.step, *states = torch.load(checkpoint)
            for part, state in zip((self.model, *self._optimisers), states, strict=True):
                part.load_state_dict(state)

    def learn(self, library: Library, until: int, last_step: int) -> None:
        """Train up to step `until`, on a schedule that ends at `last_step`."""
        chance = np.random.default_rng(self.step)
        while self.step < until:
            self.step += 1
            falling = (1 - self.step / last_step) / (1 - _STEADY_SHARE)
            self._learn_batch(library.batch(chance), min(self.step / _WARM_UP, 1, falling))
            if self.step % _REPORT_STEPS == 0 or self.step == until:
                self._report(library)

    def _learn_batch(self, batch: Examples, pace: float) -> None:
        self.model.train(self.step <= _NORMED_STEPS).zero_grad()
        parts = losses(self.model, batch)
        torch.stack([_LOSS_WEIGHTS[name] * loss for name, loss in parts.items()]).sum().backward()
        nn.utils.clip_grad_norm_(self.model.parameters(), 5.0)
        for matrix, weights in zip(self._matrices, self._filters, strict=True):
            assert weights.grad is not None
            matrix.grad = weights.grad.flatten(1)
        for optimiser, rate in zip(self._optimisers, (_MUON_RATE, _ADAM_RATE), strict=True):
            optimiser.param_groups[0]["lr"] = rate * pace
            optimiser.step()

    def _report(self, library: Library) -> None:
        with torch.no_grad():
            held_out = losses(self.model.eval(), library.held_out)
        print(self.step, *(f"{name} {loss:.4f}" for name, loss in held_out.items()), flush=True)
        with saving(self._checkpoint) as file:
            torch.save(
                [self.step, *(p.state_dict() for p in (self.model, *self._optimisers))], file
            )
