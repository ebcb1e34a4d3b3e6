"""The pieces of a page, and their Markdown."""

from typing import NamedTuple

from alveus.lab.report.layout import Table


class Picture(NamedTuple):
    name: str
    description: str
    svg: str


Block = str | Table | Picture


def markdown(block: Block) -> str:
    if isinstance(block, Table):
        rows = (block.columns, ["---"] * len(block.columns), *block.rows)
        return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)
    return f"![{block.description}]({block.name})" if isinstance(block, Picture) else block
