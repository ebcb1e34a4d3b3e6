"""Shapes, labels and arrows, as SGF's properties."""

from collections.abc import Iterable, Iterator

from alveus.formats.markup import Markup, Shape
from alveus.formats.tree import printable
from alveus.weiqi.sgf.values import Grid

_SHAPES: dict[str, Shape] = {
    "CR": "circle",
    "TR": "triangle",
    "SQ": "square",
    "MA": "cross",
    "LB": "label",
    "AR": "arrow",
}
_NAMES = {shape: name for name, shape in _SHAPES.items()}


def take_markup(properties: dict[str, list[str]], grid: Grid) -> tuple[Markup, ...]:
    """A property that is malformed, or off the board, stays where it is."""
    markup: list[Markup] = []
    for name in [name for name in properties if name in _SHAPES]:
        values = list(map(printable, properties[name]))  # As they would be written.
        try:
            markup += list(_read(_SHAPES[name], values, grid))
        except ValueError:
            continue
        del properties[name]
    return tuple(markup)


def _read(shape: Shape, values: list[str], grid: Grid) -> Iterator[Markup]:
    if shape not in ("label", "arrow"):
        yield from (Markup(shape, point) for point in grid.points(values))
        return
    for value in values:
        point, rest = value.split(":", 1)
        if shape == "label":
            yield Markup(shape, grid.point(point), text=rest)
        else:
            yield Markup(shape, grid.point(point), grid.point(rest))


def write_markup(markup: Iterable[Markup], grid: Grid) -> Iterator[tuple[str, str]]:
    """A property's name and one value for each."""
    for each in markup:
        points = [each.point, each.to] if each.to else [each.point]
        if not set(points) <= grid.letters.keys():
            raise ValueError(f"The {each.shape} at {each.point!r} is not on the board.")
        text = [each.text] if each.shape == "label" else []
        yield _NAMES[each.shape], ":".join([*map(grid.letters.__getitem__, points), *text])
