"""Makes a trained network quicker, by taking the least useful channels out of each block."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from alveus.weiqi.engine.network import unpack
from training.weiqi.model import CHANNELS, Block, Model

_WAIST = 32  # onnxruntime's kernels work on 16 channels at a time.


@torch.no_grad()
def narrowed(model: Model, cells: NDArray[np.int32]) -> Model:
    """`cells` are typical positions, which show how far each channel repeats the others."""
    weights = model.eval().state_dict()
    trunk = torch.from_numpy(unpack(cells)).float().permute(0, 3, 1, 2)
    for name, part in model.tower.named_children():
        if isinstance(part, Block):
            second = f"tower.{name}.second.0.weight"
            kept, weights[second] = _choose_channels(part.at_waist(trunk), weights[second])
            for key, values in weights.items():
                if values.ndim and key.startswith((f"tower.{name}.first", f"tower.{name}.whole")):
                    weights[key] = values[kept]
        trunk = part(trunk)
    narrow = Model(_WAIST)
    narrow.load_state_dict(weights)
    return narrow


def _choose_channels(activity: Tensor, filters: Tensor) -> tuple[list[int], Tensor]:
    """The channels to keep, and filters that make up for the others by least squares."""
    samples = activity.transpose(0, 1).flatten(1)
    products = samples @ samples.T / samples.shape[1] + 1e-4 * torch.eye(CHANNELS)
    kept = list(range(CHANNELS))
    while len(kept) > _WAIST:
        inverse = products[kept][:, kept].inverse()
        least = int((filters.square().sum((0, 2, 3)) / inverse.diag()).argmin())
        shares = inverse[least] / inverse[least, least]
        filters = filters - filters[:, least, None] * shares[:, None, None]
        filters = filters[:, torch.arange(len(kept)) != least]
        del kept[least]
    return kept, filters
