"""Takes the place of the onnxruntime package, for the little of it that Alveus uses."""

from collections.abc import Mapping, Sequence
from types import SimpleNamespace

import numpy as np
from numpy.typing import NDArray
from onnxruntime_web import openSession
from pyodide.ffi import to_js

SessionOptions = SimpleNamespace  # A browser gives the runtime one thread in any case.


class InferenceSession:
    def __init__(self, model: bytes, _options: object, _providers: Sequence[str]) -> None:
        self._run = openSession(to_js(model))

    def run(
        self, _outputs: None, inputs: Mapping[str, NDArray[np.float32]]
    ) -> list[NDArray[np.float32]]:
        """Every output. The inputs must stand in the network's own order."""
        tensors = [(array.tobytes(), array.shape) for array in inputs.values()]
        outputs = self._run(to_js(tensors))
        return [
            np.frombuffer(bytearray(output.bytes.to_bytes()), np.float32).reshape(*output.shape)
            for output in outputs
        ]
