"""Runs a KataGo network of format version 8 in torch, on a batch of positions at once."""

import gzip
import math
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

PLANES, FIGURES = 22, 19
POINTS_A_UNIT = 20  # Of komi going in, and of a lead coming out.


class Opinions(NamedTuple):
    """For the side to move."""

    logits: Tensor  # For each point, and then for the pass.
    ownership: Tensor
    lead: Tensor  # With the komi.
    expectation: Tensor


def _read_layers(path: Path) -> dict[str, Tensor]:
    """In the file, a layer is a name and some numbers, and then its arrays, each behind a mark."""
    data, at, layers = gzip.decompress(path.read_bytes()), 0, {}
    while (mark := data.find(b"@BIN@", at)) > 0:
        words = data[at:mark].decode().split()
        first = max(index for index, word in enumerate(words) if word[0].isalpha())
        name, numbers, at = words[first], words[first + 1 :], mark
        is_norm = "norm" in name
        shape, arrays = [int(size) for size in numbers[: 1 if is_norm else 4]], []
        for _ in range(3 + int(numbers[2]) if is_norm else 1):
            at = data.index(b"@BIN@", at) + len(b"@BIN@")
            arrays.append(torch.tensor(np.frombuffer(data, "<f4", math.prod(shape), at)))
            at += arrays[-1].nbytes
        if is_norm:
            mean, variance, *gain, bias = arrays
            scale = (gain[0] if gain else 1) / (variance + float(numbers[1])).sqrt()
            layers[name] = torch.stack([scale, bias - scale * mean])
        else:
            layers[name] = arrays[0].view(shape)
    return layers


def _pool(planes: Tensor, *, with_maximum: bool = True) -> Tensor:
    mean, size = planes.mean((1, 2)), (math.sqrt(planes.shape[1] * planes.shape[2]) - 14) / 10
    third = planes.amax((1, 2)) if with_maximum else mean * (size * size - 0.1)
    return torch.cat([mean, mean * size, third], 1)


class KataGo:
    """All planes are (boards, rows, columns, channels)."""

    def __init__(self, path: Path) -> None:
        self._layers = _read_layers(path)
        self._blocks = [
            name.removesuffix("/norm1") for name in self._layers if name[-5:] == "norm1"
        ]

    def __call__(self, planes: Tensor, figures: Tensor) -> Opinions:
        layers = self._layers
        trunk = self._convolve("conv1", planes) + (figures @ layers["ginputw"])[:, None, None]
        for block in self._blocks:
            trunk += self._residual(block, trunk)
        trunk = self._activate("trunk/norm", trunk)

        overview = _pool(self._activate("g1/norm", self._convolve("g1/w", trunk)))
        policy = self._convolve("p1/intermediate_conv/w", trunk)
        policy += (overview @ layers["matmulg2w"])[:, None, None]
        placing = self._convolve("p2/w", self._activate("p1/norm", policy))

        value = self._activate("v1/norm", self._convolve("v1/w", trunk))
        whole = torch.relu(_pool(value, with_maximum=False) @ layers["v2/w"] + layers["v2/b"])
        return Opinions(
            logits=torch.cat([placing.flatten(1), overview @ layers["matmulpass"]], 1),
            ownership=self._convolve("vownership/w", value)[..., 0].tanh(),
            lead=POINTS_A_UNIT * (whole @ layers["sv3/w"] + layers["sv3/b"])[:, 2],
            expectation=(whole @ layers["v3/w"] + layers["v3/b"])[:, :2].softmax(1)[:, 0],
        )

    def _residual(self, block: str, trunk: Tensor) -> Tensor:
        planes = self._activate(f"{block}/norm1", trunk)
        if f"{block}/w1" in self._layers:
            inner = self._convolve(f"{block}/w1", planes)
        else:
            pooled = self._activate(f"{block}/norm1b", self._convolve(f"{block}/w1b", planes))
            inner = self._convolve(f"{block}/w1a", planes)
            inner += (_pool(pooled) @ self._layers[f"{block}/w1r"])[:, None, None]
        return self._convolve(f"{block}/w2", self._activate(f"{block}/norm2", inner))

    def _convolve(self, name: str, planes: Tensor) -> Tensor:
        filters = self._layers[name].permute(3, 2, 0, 1)
        result = functional.conv2d(planes.permute(0, 3, 1, 2), filters, padding="same")
        return result.permute(0, 2, 3, 1)

    def _activate(self, name: str, planes: Tensor) -> Tensor:
        scale, shift = self._layers[name]
        return torch.addcmul(shift, planes, scale).relu_()
