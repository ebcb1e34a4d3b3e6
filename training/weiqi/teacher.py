"""Labels positions of ordinary Go with KataGo's first impression of them."""

import numpy as np
import torch
from numpy.typing import NDArray

from alveus.weiqi.engine import features
from alveus.weiqi.engine.features import ENEMY, ENEMY_LIBERTIES, OWN, OWN_LIBERTIES, RECENT
from alveus.weiqi.engine.network import unpack
from alveus.weiqi.kernel.position import WHITE
from training.weiqi.examples import NOT_A_CHOICE, Examples, positions_of
from training.weiqi.katago import FIGURES, PLANES, POINTS_A_UNIT, KataGo

_BATCH_POINTS = 15 * 361
_LOPSIDED = 30  # Beyond this lead, KataGo's figure strays far from the sum of its ownership.
_KOMI = 5  # Among KataGo's figures. With all the others at zero, it counts by area.
# KataGo's planes, and the ones of ours that make each. It can do without the older moves.
_SOURCES = {
    0: [features.ON_BOARD],
    1: [OWN],
    2: [ENEMY],
    **{3 + more: [OWN_LIBERTIES + more, ENEMY_LIBERTIES + more] for more in range(3)},
    6: [features.REPEATS],
    **{9 + age: [RECENT + age] for age in range(3)},
    **{14 + age: [features.LADDERED] for age in range(3)},
    17: [features.STARTS_LADDER],
    18: [OWN, features.OWN_FIELD],
    19: [ENEMY, features.ENEMY_FIELD],
}


def _their_planes(ours: NDArray[np.float32]) -> torch.Tensor:
    # It is told of no pass, nor any move before one. After two it would count the dead as living.
    recent = ours[..., RECENT : RECENT + 3]
    recent *= recent.max((1, 2), keepdims=True).cumprod(-1)
    mixing = torch.zeros(features.PLANES, PLANES)
    for plane, sources in _SOURCES.items():
        mixing[sources, plane] = 1
    return torch.from_numpy(ours) @ mixing


def _label_batch(katago: KataGo, batch: Examples) -> None:
    positions, planes = positions_of(batch), unpack(batch["cells"])
    komi = np.array([each.komi if each.side == WHITE else -each.komi for each in positions])
    figures = torch.zeros(len(batch), FIGURES)
    figures[:, _KOMI] = torch.from_numpy(komi / POINTS_A_UNIT)
    opinions = katago(_their_planes(planes), figures)

    suicide = (planes[..., features.OWN_PLACING] > 0) & (planes[..., features.CAPTURES] == 0)
    barred = suicide | planes[..., [OWN, ENEMY, features.REPEATS]].any(-1)
    opinions.logits[:, :-1][torch.from_numpy(barred).flatten(1)] = -torch.inf
    policy = opinions.logits.softmax(1).numpy()
    batch["placing"] = np.where(barred, NOT_A_CHOICE, policy[:, :-1].reshape(barred.shape))
    batch["passing"], batch["expectation"] = policy[:, -1], opinions.expectation.numpy()
    batch["ownership"] = batch["fate"] = opinions.ownership.numpy()
    lead, held = opinions.lead.numpy(), opinions.ownership.sum((1, 2)).numpy()
    batch["lead"], batch["margin"] = np.where(abs(lead) < _LOPSIDED, lead - komi, held), np.nan


def label(katago: KataGo, examples: Examples) -> Examples:
    """Fill in the examples. Each position's komi must allow a draw, as KataGo is told it does."""
    at_once = _BATCH_POINTS // examples["cells"][0].size
    for first in range(0, len(examples), at_once):
        _label_batch(katago, examples[first : first + at_once])
    return examples
