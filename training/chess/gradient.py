"""The network's loss and gradient. So few inputs are on that this beats dense products by far."""

from typing import Annotated

from alveus.chess.engine.network import INPUTS, STAGES, WIDTH
from alveus.jit import F32, Array, Struct, inline, kernel, step
from alveus.jit.primitives import scratch
from training.chess.selfplay import Example, expectation_of


class Weights(Struct):
    """As `Network`, before rounding. The output is a logit of the expectation."""

    rows: Annotated[Array[Annotated[Array[F32], WIDTH]], INPUTS]
    outputs: Annotated[Array[Annotated[Array[F32], 2 * WIDTH]], STAGES]
    worths: Annotated[Array[F32], INPUTS]
    biases: Annotated[Array[F32], STAGES]


class _Units(Struct):
    views: Annotated[Array[Annotated[Array[F32], WIDTH]], 2]


@inline
def _add_row(row: Array[F32], total: Array[F32]) -> None:
    for unit in range(WIDTH):
        total[unit] += row[unit]


@step
def _forward(weights: Weights, example: Example, units: _Units) -> float:
    output, outputs = weights.biases[example.stage], weights.outputs[example.stage]
    for view in range(2):
        levels = units.views[view]
        for unit in range(WIDTH):
            levels[unit] = 0.0
        for index in range(example.count):
            number = example.inputs[view][index]
            _add_row(weights.rows[number], levels)
            output += weights.worths[number] * (1 - 2 * view)
        for unit in range(WIDTH):
            levels[unit] = min(max(levels[unit], 0.0), 1.0)
        for unit in range(WIDTH):
            output += levels[unit] * levels[unit] * outputs[WIDTH * view + unit]
    return output


@step
def _backward(
    weights: Weights, example: Example, units: _Units, slope: float, sums: Weights
) -> None:
    sums.biases[example.stage] += slope
    outputs, output_sums = weights.outputs[example.stage], sums.outputs[example.stage]
    for view in range(2):
        levels = units.views[view]
        for unit in range(WIDTH):
            level, slot = levels[unit], WIDTH * view + unit
            output_sums[slot] += slope * level * level
            levels[unit] = 2 * slope * level * outputs[slot] * (level < 1.0)
        for index in range(example.count):
            number = example.inputs[view][index]
            _add_row(levels, sums.rows[number])
            sums.worths[number] += slope * (1 - 2 * view)


@kernel
def add_gradient(
    weights: Weights, examples: Array[Example], count: int, outcome_share: float, sums: Weights
) -> float:
    """Add the gradient of the mean squared error in expectation to `sums`; return that error."""
    units, loss = scratch(_Units), 0.0
    for index in range(count):
        example = examples[index]
        target = example.expectation + outcome_share * (example.outcome - example.expectation)
        guess = expectation_of(_forward(weights, example, units))
        loss += (guess - target) ** 2 / count
        slope = 2 * (guess - target) * guess * (1 - guess) / count
        _backward(weights, example, units, slope, sums)
    return loss
