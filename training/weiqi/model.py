"""The network: a small residual tower that fits a board of any size, and is told the rules."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from alveus.weiqi.engine.features import PLANES
from alveus.weiqi.engine.network import CONDITIONS
from alveus.weiqi.engine.prediction import LEAD, OUTPUTS

BLOCKS, CHANNELS = 6, 48
_POOLING_BLOCKS = (2, 4)
_HIDDEN = 32
_SMALL = 0.1  # Keeps a sum over hundreds of points from swamping the early steps.


class Layer(nn.Module):
    """Muon keeps all filters about equally large, so each has a gain of its own."""

    def __init__(self, inputs: int, gain: float = 1.0) -> None:
        super().__init__()
        self.filters = nn.Parameter(torch.randn(CHANNELS, inputs, 3, 3) / (9 * inputs) ** 0.5)
        self.gain = nn.Parameter(torch.full((CHANNELS, 1, 1, 1), gain))
        self.bias = nn.Parameter(torch.zeros(CHANNELS))

    def forward(self, planes: Tensor) -> Tensor:
        return functional.conv2d(planes, self.filters * self.gain, self.bias, padding=1)


class _Block(nn.Module):
    def __init__(self, *, pools: bool) -> None:
        super().__init__()
        self.first, self.second = Layer(CHANNELS), Layer(CHANNELS, gain=0.3)
        self.whole_board = nn.Linear(CHANNELS + _HIDDEN, CHANNELS) if pools else None

    def forward(self, trunk: Tensor, rules: Tensor) -> Tensor:
        inner = self.first(trunk)
        if self.whole_board:
            inner = inner + self.whole_board(_overview(trunk, rules))[..., None, None]
        return torch.relu(trunk + self.second(torch.relu(inner)))


def _overview(trunk: Tensor, rules: Tensor) -> Tensor:
    return torch.cat([functional.adaptive_avg_pool2d(trunk, 1).flatten(1), rules], 1)


class Model(nn.Module):
    """Gives each point the outputs that `alveus.weiqi.engine.prediction` reads.

    The lead is a sum over points, and mostly of their ownership: a separate value head has too
    little to learn from in a short training, and what it learnt would suit one size of board.
    """

    def __init__(self) -> None:
        super().__init__()
        self.rules = nn.Linear(CONDITIONS, _HIDDEN, bias=False)
        self.stem, self.stem_rules = Layer(PLANES), nn.Linear(_HIDDEN, CHANNELS, bias=False)
        self.blocks = nn.ModuleList(_Block(pools=each in _POOLING_BLOCKS) for each in range(BLOCKS))
        self.head = nn.Linear(CHANNELS, OUTPUTS)
        self.detour_in, self.detour_out = nn.Linear(CHANNELS, _HIDDEN), nn.Linear(_HIDDEN, OUTPUTS)
        self.detour_whole_board = nn.Linear(CHANNELS + _HIDDEN, _HIDDEN)
        for layer in (self.head, self.detour_out):
            nn.init.zeros_(layer.weight)

    def forward(self, planes: Tensor, conditions: Tensor) -> Tensor:
        rules = torch.relu(self.rules(conditions))
        trunk = self._tower(planes, rules)
        whole_board = self.detour_whole_board(_overview(trunk, rules))[:, None, None]
        points = trunk.permute(0, 2, 3, 1)
        raw = self.head(points) + self.detour_out(torch.relu(self.detour_in(points) + whole_board))
        placing, arriving, leaving, holding, luck, passing, lead, extra, doubt = raw.split(1, -1)
        ownership, fate = torch.tanh(holding), torch.tanh(holding + luck)
        variance = _SMALL * torch.exp(doubt) * (1.05 - ownership * ownership)
        shares = [passing, ownership + _SMALL * lead, _SMALL * extra, variance]
        return torch.cat([placing, arriving, leaving, ownership, fate, *shares], -1)

    def _tower(self, planes: Tensor, rules: Tensor) -> Tensor:
        trunk = self.stem(planes.permute(0, 3, 1, 2)) + self.stem_rules(rules)[..., None, None]
        trunk = torch.relu(trunk)
        for block in self.blocks:
            trunk = block(trunk, rules)
        return trunk

    def shift_lead(self, amount: float) -> None:
        """Add the same amount to every point's lead."""
        self.head.bias.data[LEAD] += amount / _SMALL
