"""Runs beside `other_version.py`, with the other checkout's Alveus, and answers its questions."""

import importlib
import json
import sys

from alveus import Limit

if __name__ == "__main__":
    game, board = importlib.import_module(f"alveus.{sys.argv[1]}"), None
    engine = game.Engine(seed=int(sys.argv[2]))
    print(json.dumps("ready"), flush=True)
    for method, rules, moves, limit in map(json.loads, sys.stdin):
        board = board or game.Board(rules=rules)
        for move in moves[len(board.move_stack) :]:
            board.push(move)
        if method == "play":
            result = engine.play(board, Limit(**limit))
            answer = [str(result.move), result.resigned]
        else:
            best = engine.analyse(board, Limit(**limit)).lines[0]
            answer = [str(best.moves[0]), best.score, best.expectation]
        print(json.dumps(answer), flush=True)
