"""What the tests of records compare."""

from alveus import records


def one(text, **options):
    (record,) = records.parse(text, **options)
    return record


def moves(record):
    return " ".join(str(node.move) for node in record.mainline())


def outcomes(text, **options):
    """For each game in order, its number of plies or its error."""
    found = []
    for record in records.parse(text, on_error=lambda error: found.append(str(error)), **options):
        found.append(record.plies)
    return found


def shape(record, text=lambda value: value):
    """Every node in order, which with the numbers of variations fixes the tree."""
    return [
        (
            (
                node.move,
                node.colour,
                node.setup,
                len(node.variations),
                sorted(node.marks),
                node.markup,
            ),
            (text(node.comment), text(node.starting_comment)),
            {name: list(map(text, values)) for name, values in node.properties.items()},
        )
        for node in record.root.walk()
    ]


def state(board):
    facts = [board.rules.full(), str(board), board.turn, board.move_stack, board.outcome()]
    if hasattr(board, "fen"):
        return [*facts, board.fen()]
    return [*facts, board.bowl("white"), board.bowl("black"), board.agreed_dead, board.disputes]
