"""A UCI or GTP program that misbehaves on request: `python fake_program.py MANNER [LOG]`."""

import sys
import time
from pathlib import Path

manner, *log = sys.argv[1:]
if manner == "untidy":  # Yet within what both protocols allow.
    write = sys.stdout.write
    sys.stdout.write = lambda text: write(text.replace(" ", "\t ").replace("\n", "\n\r"))


def move(legal, illegal):
    if manner == "hangs":
        time.sleep(600)
    if manner == "dies":
        sys.exit("out of cheese")
    while manner == "babbles":
        print("info string still here", flush=True)
    return {"illegal": illegal, "resigns": "resign", "nonsense": "\N{SNOWMAN}"}.get(manner, legal)


for line in sys.stdin:
    if log:
        with Path(log[0]).open("a") as file:
            file.write(line)
    command = line.split()[0]
    if command == "quit":
        break
    if command == "uci":
        print("option name UCI_AnalyseMode type check default false")
        variants = "" if manner == "modern" else " var shatranj"
        print(f"option name UCI_Variant type combo default chess var chess{variants}\nuciok")
        if manner in ("copyprotection", "registration"):
            print(f"{manner} checking\n{manner} error")
    elif command == "isready":
        print("readyok")
    elif command == "go":
        print("info depth 3 nodes 40 score mate -2 pv e2e3 e7e6 a1a8")
        if manner == "untidy":
            print("info nodes 40 string score cp 7\ndebug score cp 8", end="\nxyzzy ")
        print("bestmove", move("e2e3", "e2e4"))
    elif command == "list_commands":
        print("= genmove\nfinal_status_list\x07\ntime_settings\n")
    elif command == "genmove":
        print(f"= {move('pass', 'Z25')}\n")
    elif command == "final_status_list":
        print(f"= {move('C3', 'A1')}\n")
    elif command == "rectangular_boardsize":
        print("? unknown command\n")
    elif command not in ("position", "setoption", "ucinewgame", "register"):
        print("=\n")
    sys.stdout.flush()
