"""Runs the network. This is the only module that imports onnxruntime."""

import ctypes
import functools
import math
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, cast

import numpy as np
from numpy.typing import NDArray

from alveus.jit import Array, as_numpy, from_numpy
from alveus.weiqi.engine.conditions import Conditions
from alveus.weiqi.engine.features import PLANES

CONDITIONS = ctypes.sizeof(cast(Any, Conditions)) // ctypes.sizeof(ctypes.c_float)


def import_onnxruntime() -> Any:
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # It is on by default, and read at import.
    import onnxruntime

    return onnxruntime


@functools.cache
def _session(path: Path) -> Any:
    runtime = import_onnxruntime()
    options = runtime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    return runtime.InferenceSession(path.read_bytes(), options, ["CPUExecutionProvider"])


def unpack(cells: NDArray[np.int64]) -> NDArray[np.float32]:
    """From a number for each cell, to a last axis of planes."""
    octets = np.ascontiguousarray(cells, "<i8")[..., None].view(np.uint8)
    return np.unpackbits(octets, -1, PLANES, bitorder="little").astype(np.float32)


def rows_of(conditions: Array[Conditions], count: int) -> NDArray[np.float32]:
    """The first so many, each as a row of numbers."""
    return np.frombuffer(cast(Any, conditions), np.float32).reshape(-1, CONDITIONS)[:count]


def turn(grids: NDArray[Any], symmetry: int) -> NDArray[Any]:
    """One of the eight symmetries of axes 1 and 2, the rows and the columns."""
    flipped = grids[:, :: -1 if symmetry & 1 else 1, :: -1 if symmetry & 2 else 1]
    return flipped.swapaxes(1, 2) if symmetry & 4 else flipped


def turn_back(grids: NDArray[Any], symmetry: int) -> NDArray[Any]:
    return turn(turn(grids, symmetry & 4), symmetry & 3)


def run_network(
    path: Path, cells: NDArray[np.int64], conditions: NDArray[np.float32], symmetry: int
) -> NDArray[np.float32]:
    """From (boards, rows, columns) of features, the same with a last axis of outputs."""
    inputs = {"planes": unpack(turn(cells, symmetry)), "conditions": conditions}
    (outputs,) = _session(path).run(None, inputs)
    return turn_back(outputs, symmetry)


def mean_outputs(
    path: Path,
    cells: Array[int],
    conditions: Array[Conditions],
    shape: tuple[int, ...],
    symmetries: Sequence[int],
) -> Array[float]:
    """Run the network on a batch in the kernels' memory, and average over some symmetries."""
    grids, rows = as_numpy(cells)[: math.prod(shape)].reshape(shape), rows_of(conditions, shape[0])
    total = sum(run_network(path, grids, rows, each) for each in symmetries)
    return from_numpy(np.ascontiguousarray(total / len(symmetries)))
