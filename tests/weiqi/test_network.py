"""The int8 network on this processor, against its own figures from before the rounding."""

from pathlib import Path

import numpy as np

from alveus.weiqi.engine.evaluator import NETWORK_FILE
from alveus.weiqi.engine.network import run_network
from alveus.weiqi.engine.prediction import LEAD, OUTPUTS, OWNERSHIP, PLACING


def test_canaries():
    with np.load(Path(__file__).with_name("canaries.npz")) as canaries:
        cells, conditions = canaries["cells"], canaries["conditions"]
        exact = canaries["opinions"].astype(np.float32)
    rounded = run_network(NETWORK_FILE, cells, conditions, 0)
    exact, rounded = (figures.reshape(len(cells), -1, OUTPUTS) for figures in (exact, rounded))

    choices = rounded[..., PLACING].argmax(axis=1)
    regrets = exact[..., PLACING].max(axis=1) - exact[np.arange(len(cells)), choices, PLACING]
    assert regrets.max() < 0.7  # Its move is at least half as likely as the exact favourite.
    assert np.abs(rounded - exact)[..., OWNERSHIP].mean() < 0.025
    assert np.abs((rounded - exact)[..., LEAD].sum(axis=1)).mean() < 1.1
