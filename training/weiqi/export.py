"""Writes a trained network as int8 ONNX."""

import copy
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from alveus.core.folders import write_whole
from alveus.weiqi.engine.network import import_onnxruntime, run_network, unpack
from alveus.weiqi.engine.prediction import LEAD
from training.weiqi.examples import Examples, conditions_of
from training.weiqi.model import Layer, Model

_CANARIES = Path(__file__).parents[2] / "tests" / "weiqi" / "canaries.npz"
_LARGEST_WEIGHT = 64  # In steps of the rounding, as `reduce_range` has it.


def _inputs(batch: Examples) -> dict[str, NDArray[np.float32]]:
    return {"planes": unpack(batch["cells"]), "conditions": conditions_of(batch)}


def _exact(model: Model, batch: Examples) -> NDArray[np.float32]:
    with torch.no_grad():
        return np.asarray(model(*map(torch.from_numpy, _inputs(batch).values())))


class _Calibration:
    def __init__(self, samples: list[Examples]) -> None:
        self._feeds = map(_inputs, samples)

    def get_next(self) -> dict[str, Any] | None:
        return next(self._feeds, None)


def export(model: Model, samples: list[Examples], target: Path) -> None:
    """`samples` are batches of typical positions, from which the range of each layer is taken.

    Rounding shifts every point's lead a little the same way, which adds up over a board. So the
    shift is measured, and taken off in a second pass.
    """
    coarse, errors = copy.deepcopy(model), []
    for layer in coarse.modules():
        if isinstance(layer, Layer):
            _round_filters(layer)
    with tempfile.TemporaryDirectory() as folder:
        trial = Path(folder, "trial.onnx")
        _quantise(coarse, samples, trial)
        for batch in samples:
            rounded = run_network(trial, batch["cells"], conditions_of(batch), 0)
            errors.append((_exact(model, batch) - rounded)[..., LEAD].mean())
    coarse.shift_lead(float(np.mean(errors)))
    _quantise(coarse, samples, target)


def _round_filters(layer: Layer) -> None:
    """Round so that each 3x3 filter keeps its sum, which is all that counts in an even field."""
    step = layer.filters.data.abs().amax((1, 2, 3), keepdim=True) / _LARGEST_WEIGHT
    exact = (layer.filters.data / step).flatten(2)
    floor = exact.floor()
    rank = (exact - floor).argsort(2, descending=True).argsort(2)
    rounded_up = rank < (exact - floor).sum(2, keepdim=True).round()
    layer.filters.data = step * (floor + rounded_up).view_as(layer.filters)


def _is_rounded(node: Any) -> bool:
    """Only the tower's work on every point is worth rounding."""
    in_tower = node.name.startswith(("/stem/", "/blocks.")) or node.name in ("/Add", "/Relu_1")
    return bool(in_tower and node.op_type in ("Conv", "Add", "Relu"))


def _quantise(model: Model, samples: list[Examples], target: Path) -> None:
    import_onnxruntime()
    from onnxruntime import quantization

    with tempfile.TemporaryDirectory() as folder:
        exact, rounded = Path(folder, "exact.onnx"), Path(folder, "rounded.onnx")
        free_axes = {0: "boards", 1: "rows", 2: "columns"}
        torch.onnx.export(
            model,
            tuple(map(torch.from_numpy, _inputs(samples[0]).values())),
            exact,
            input_names=["planes", "conditions"],
            output_names=["opinions"],
            dynamic_axes={"planes": free_axes, "conditions": {0: "boards"}, "opinions": free_axes},
            dynamo=False,
        )
        nodes = quantization.quant_utils.load_model_with_shape_infer(exact).graph.node
        quantization.quantize_static(
            exact,
            rounded,
            _Calibration(samples),
            # The head stays exact: the lead sums hundreds of its outputs.
            nodes_to_quantize=[node.name for node in nodes if _is_rounded(node)],
            per_channel=True,
            reduce_range=True,  # Otherwise a processor without VNNI can saturate.
            activation_type=quantization.QuantType.QUInt8,
        )
        write_whole(target, rounded.read_bytes())


def write_canaries(model: Model, batch: Examples) -> None:
    """Keep what the network says of a few positions before rounding, for a test to compare."""
    opinions = _exact(model, batch).astype(np.float16)
    np.savez_compressed(
        _CANARIES, cells=batch["cells"], conditions=conditions_of(batch), opinions=opinions
    )
