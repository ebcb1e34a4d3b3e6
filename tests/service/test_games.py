"""Saved games: against the computer, at one screen, and on two devices."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from alveus import records
from tests.server.serving import my_turn

SMALL = {"game": "weiqi", "rules": "size=5,opening=empty,count=area"}
WALLS = "B1 D1 B2 D2 B3 D3 B4 D4 B5 D5 C3 A1 pass pass"


def moves_of(game):
    return game["position"]["moves"]


def exported(visitor, game):
    (record,) = records.read(visitor.http.get(f"/api/games/{game['id']}/record").content)
    return record


@pytest.fixture
def pair(server, visitor):
    """A guest, and a function that seats both at a new game."""
    guest = server.visitor()

    def seat(*arguments, **choices):
        game = visitor.start(*arguments, opponent="invited", **choices)
        return guest.ask("POST", f"/games/{game['id']}/guest", {"invitation": game["invitation"]})

    return guest, seat


def test_the_computer_answers_and_undo_takes_back_both_moves(visitor):
    game = visitor.wait(visitor.start(opponent="computer", side="black"), my_turn)
    visitor.act(game, "undo", status=409)
    game = visitor.wait(visitor.play(game, "e6"), my_turn)
    assert len(moves_of(game)) == 3
    assert moves_of(visitor.act(game, "undo")) == moves_of(game)[:1]


def test_an_answer_to_a_move_taken_back_is_dropped(visitor):
    game = visitor.start(opponent="computer", level=8, start="r3k3/7p/8/8/8/8/7P/1R2K3 w")
    game = visitor.act(visitor.play(game, "Ra1"), "undo")
    game = visitor.wait(visitor.play(game, "Rb8+"), my_turn)
    assert moves_of(game) == ["b1b8", "a8b8"]


def test_a_stale_tab_cannot_move(visitor):
    stale = visitor.start()
    visitor.play(stale, "e3 e6")
    assert "has changed" in visitor.act(stale, "move", "d3", status=409)["reason"]
    assert moves_of(visitor.get(stale)) == ["e2e3", "e7e6"]


def test_of_moves_sent_at_once_only_one_is_made(visitor):
    game = visitor.start()
    path = f"/api/games/{game['id']}/actions"
    deeds = [{"action": "move", "text": f"{file}3", "revision": 0} for file in "abcdefgh"]
    with ThreadPoolExecutor(len(deeds)) as tabs:
        answers = tabs.map(lambda deed: visitor.http.post(path, json=deed).status_code, deeds)
    assert sorted(answers) == [200] + [409] * 7
    assert len(moves_of(visitor.get(game))) == 1


def test_mate_ends_a_game_and_its_record(visitor):
    game = visitor.play(visitor.start(start="k7/8/1K6/8/8/8/8/7R w"), "Rh8")
    assert game["result"] == {"termination": "checkmate", "winner": "white"}
    visitor.act(game, "move", "Kb8", status=409)
    assert exported(visitor, game).result == "1-0"


def test_the_dead_are_marked_and_agreed(visitor):
    game = visitor.wait(visitor.play(visitor.start(**SMALL), WALLS), lambda g: g["dead_proposed"])
    for point in {"A1"} ^ {
        point for point in game["view"]["dead"] if point[1] == "3" or point == "A1"
    }:
        game = visitor.act(game, "mark", point)
    assert game["view"]["dead"] == ["A1"]
    game = visitor.act(game, "agree")
    assert game["result"] == {"termination": "two_passes", "winner": "white"}
    record = exported(visitor, game)
    assert (record.result, record.board().agreed_dead) == ("W+1", ("A1",))


def test_the_computer_disputes_a_wrong_mark_and_plays_on_to_prove_it(visitor):
    white, black = ([column + row for row in "1234567"] for column in "ED")
    start = {"white": [*white, "F2", "F4", "F6", "B4"], "black": [*black, "B6"], "turn": "black"}
    choices = {"rules": "size=7,count=area", "moves": ["pass"], "opponent": "computer"}
    game = visitor.play(visitor.start("weiqi", start=start, **choices), "pass")
    game = visitor.wait(game, lambda game: game["dead_proposed"])
    game = visitor.act(visitor.act(game, "mark", "B4"), "agree")
    game = visitor.wait(game, lambda game: game["phase"] != "counting")
    assert game["disputed"] == ["B4"]
    while game["phase"] == "playing":
        game = visitor.wait(game, my_turn)
        game = visitor.play(game, "pass") if game["phase"] == "playing" else game
    assert game["view"]["captives"]["black"] == ["soldier"]


def test_a_second_dispute_ends_the_game_with_all_alive(visitor):
    game = visitor.play(visitor.start(**SMALL), WALLS)
    for phase in ("playing", "over"):
        game = visitor.act(visitor.wait(game, lambda game: game["dead_proposed"]), "resume")
        assert game["phase"] == phase
        game = visitor.play(game, "pass pass" if phase == "playing" else "")
    assert (game["result"]["termination"], game["view"]["dead"]) == ("dispute", [])
    assert exported(visitor, game).result == "B+5"


def test_a_handicap_replaces_the_opening(visitor):
    seen = visitor.start("weiqi", rules="size=9,first=black", handicap=3)["view"]
    assert [man["colour"] for man in seen["men"].values()] == ["black"] * 3
    assert (seen["turn"], seen["bowls"]) == ("white", {"white": 180, "black": 177})
    new = {"position": {"game": "weiqi", "rules": "size=9,first=black"}, "handicap": 3}
    assert visitor.ask("POST", "/preview", new) == seen
    assert "no handicap" in visitor.start(**SMALL, handicap=2, status=422)["reason"]


def test_a_flag_falls_without_anyone_moving(visitor):
    game = visitor.play(visitor.start(clock={"minutes": 0.002}), "e3 e6")
    game = visitor.wait(game, lambda game: game["result"])
    assert game["result"] == {"termination": "time", "winner": "black"}
    visitor.act(game, "undo", status=409)
    assert exported(visitor, game).result == "0-1"


def test_only_the_first_guest_gets_a_seat(server, visitor):
    game, guest, late = visitor.start(opponent="invited"), server.visitor(), server.visitor()
    path, invitation = f"/games/{game['id']}/guest", {"invitation": game["invitation"]}
    visitor.act(game, "move", "e3", status=409)
    assert late.get(game)["invitation"] is None
    late.ask("POST", path, {"invitation": "é"}, status=403)
    assert visitor.ask("POST", path, invitation)["phase"] == "waiting"
    assert guest.ask("POST", path, invitation)["seats"] == ["black"]
    assert late.ask("POST", path, invitation)["seats"] == []
    game = visitor.get(game)
    guest.act(game, "move", "e3", status=409)
    late.act(game, "move", "e3", status=403)
    assert moves_of(guest.play(visitor.play(game, "e3"), "e6")) == ["e2e3", "e7e6"]


def test_an_undo_or_a_draw_needs_both_players(visitor, pair):
    guest, seat = pair
    game = guest.play(visitor.play(seat(), "e3"), "e6")
    game = visitor.act(visitor.act(game, "undo"), "undo")
    assert len(moves_of(game)) == 2
    game = guest.act(game, "undo")
    assert moves_of(game) == []
    game = visitor.act(visitor.act(guest.act(game, "draw"), "decline"), "draw")
    assert game["result"] is None
    assert guest.act(game, "draw")["result"] == {"termination": "agreement", "winner": None}


def test_a_change_of_the_dead_cancels_an_agreement(visitor, pair):
    guest, seat = pair
    game = seat(**SMALL)
    for ply, move in enumerate(WALLS.split()):
        game = (visitor, guest)[ply % 2].play(game, move)
    game = visitor.act(visitor.wait(game, lambda game: game["dead_proposed"]), "agree")
    changed = guest.act(guest.act(game, "mark", "B1"), "agree")
    assert (changed["phase"], changed["agreed"]) == ("counting", ["black"])
    visitor.act(game, "agree", status=409)
    assert visitor.act(changed, "agree")["phase"] == "over"


def test_visitors_list_and_change_only_their_own_games(server, visitor):
    game, stranger = visitor.start(), server.visitor()
    path, title = f"/games/{game['id']}", """'); DROP TABLE games; -- <b>"x"] 完了"""
    assert stranger.ask("GET", "/games")["games"] == []
    stranger.act(game, "resign", status=403)
    stranger.ask("PATCH", path, {"title": "Mine"}, status=403)
    stranger.ask("DELETE", path, status=403)
    visitor.ask("PATCH", path, {"title": title})
    assert [game["title"] for game in visitor.ask("GET", "/games")["games"]] == [title]
    assert exported(visitor, game).tag("event") == title
    visitor.ask("DELETE", path)
    visitor.ask("DELETE", path)
    visitor.get(game, status=404)


def test_on_a_private_server_any_browser_is_the_user(local_app):
    user = local_app()
    game = user.start()
    user.http.cookies.clear()
    assert len(user.ask("GET", "/games")["games"]) == 1
    assert moves_of(user.play(game, "e3")) == ["e2e3"]


def test_one_key_starts_one_game(visitor):
    with ThreadPoolExecutor(4) as taps:
        visitor.ask("GET", "/about")
        games = list(taps.map(lambda _: visitor.start(key="a", side=None), range(4)))
    assert len({(game["id"], game["side"]) for game in games}) == 1
    visitor.start(key="b")
    assert len(visitor.ask("GET", "/games")["games"]) == 2


def test_an_action_sent_twice_is_done_once(visitor):
    def twice(game, *action):
        first, second = (visitor.act(game, *action) for _ in range(2))
        assert first == second
        return second

    game = visitor.play(visitor.start(**SMALL), WALLS.removesuffix(" pass"))
    game = twice(twice(game, "undo"), "move", "pass")
    for _ in range(2):  # The answers may differ, since the computer is looking for the dead.
        ended = visitor.act(game, "move", "pass")
    game = visitor.wait(ended, lambda game: game["dead_proposed"])
    assert ("B1" in twice(game, "mark", "B1")["view"]["dead"]) != ("B1" in game["view"]["dead"])
    assert moves_of(twice(visitor.get(game), "resume")) == [*WALLS.split(), "resume"]


@pytest.mark.parametrize("answer", ["accept", "undo"])
def test_accepting_twice_asks_for_nothing(visitor, pair, answer):
    guest, seat = pair
    game = guest.act(guest.play(visitor.play(seat(), "e3"), "e6"), "undo")
    assert guest.act(game, "accept")["offer"]
    visitor.act(game, answer)
    game = visitor.act(visitor.act(game, answer), "accept")
    assert (moves_of(game), game["offer"]) == (["e2e3"], None)


def test_the_host_frees_the_seat_and_the_guest_keeps_what_was_played(server, visitor, pair):
    (guest, seat), other = pair, server.visitor()
    game = guest.play(visitor.play(seat(clock={"minutes": 5}), "e3"), "e6")
    guest.act(game, "free_seat", status=403)
    game = visitor.act(game, "free_seat")
    assert (game["phase"], game["clock"]["running"]) == ("waiting", None)
    game = other.ask("POST", f"/games/{game['id']}/guest", {"invitation": game["invitation"]})
    assert (game["seats"], game["clock"]["running"]) == (["black"], "white")
    (copy,) = guest.ask("GET", "/games")["games"]
    assert moves_of(copy) == moves_of(game) and copy["id"] != game["id"]


@pytest.mark.parametrize("host_first", [True, False])
def test_deleting_removes_a_game_from_ones_own_list(visitor, pair, host_first):
    guest, seat = pair
    game, (first, second) = seat(), (visitor, guest) if host_first else (guest, visitor)
    first.ask("DELETE", f"/games/{game['id']}")
    assert [len(one.ask("GET", "/games")["games"]) for one in (first, second)] == [0, 1]
    second.ask("DELETE", f"/games/{game['id']}")
    second.get(game, status=404)


def test_the_list_says_what_was_played_and_when(visitor):
    choices = {"handicap": 2, "clock": {"minutes": 5, "increment": 3}, "side": "black"}
    game = visitor.play(visitor.start("weiqi", rules="shen,size=9", **choices), "E5 pass pass")
    game = visitor.act(visitor.wait(game, lambda game: game["dead_proposed"]), "resume")
    visitor.start(rules="shatranj")
    visitor.ask("PATCH", f"/games/{game['id']}", {"title": "Renamed"})
    chess, weiqi = visitor.ask("GET", "/games")["games"]
    assert (chess["rules"], chess["size"]) == ("shatranj", None) and "hatranj" in chess[
        "rules_title"
    ]
    shown = [weiqi[key] for key in ("size", "handicap", "move_count", "played")]
    assert shown == ["9", 2, 3, game["played"]]
    again = visitor.ask("POST", "/games", weiqi["choices"])
    assert again["position"] == game["position"] | {"moves": []}
    assert (again["side"], again["clock"]["left"]["white"]) == ("black", 300)


def test_the_filling_is_offered_played_and_taken_back_whole(visitor, pair):
    guest, seat = pair
    game, walls = seat("weiqi", rules="size=5,opening=empty"), WALLS.split()[:10]
    for ply, move in enumerate(walls):
        game = (visitor, guest)[ply % 2].play(game, move)
    assert game["view"]["ends_with_filling"]
    left = visitor.ask("POST", "/filling", game["position"])
    assert left["uncounted"] > 0
    game = visitor.act(game, "fill")
    assert (game["offer"], game["filling"]) == ({"kind": "fill", "by": "white"}, False)
    game = guest.wait(guest.act(game, "accept"), lambda game: game["phase"] == "counting")
    assert moves_of(game) == walls + [step["move"] for step in left["steps"]]
    game = visitor.act(visitor.start("weiqi", rules="size=5,opening=empty", moves=walls), "fill")
    game = visitor.wait(game, lambda game: game["phase"] == "counting")
    assert moves_of(visitor.act(game, "undo")) == walls
    visitor.act(visitor.start(**SMALL), "fill", status=409)


def test_agreed_dead_and_a_handicap_go_into_analysis_and_its_file(visitor):
    game = visitor.start("weiqi", rules="hyde,size=9,count=area")
    game = visitor.play(game, "A1 E3 J9 E7 A9 F5 J1 D5 B1 pass pass")
    game = visitor.wait(game, lambda game: game["dead_proposed"])
    while dead := game["view"]["dead"]:
        game = visitor.act(game, "mark", dead[0])
    game = visitor.act(game, "agree")
    assert game["result"]["winner"] == "white"
    assert visitor.ask("POST", "/judge", game["position"])["after"]["score"] == 1
    tree = visitor.ask("GET", f"/games/{game['id']}/tree")
    assert tree["nodes"][-1]["dead"] == []
    text = visitor.ask("POST", "/records/write", tree)["text"]
    assert "RE[W+1]" in text and "TW[" in text and "TB[" in text
    tree["nodes"][-1]["dead"] = visitor.ask("POST", "/toggle-dead?point=A1", game["position"])
    (changed,) = records.parse(visitor.ask("POST", "/records/write", tree)["text"])
    assert changed.result.startswith("B+") and changed.board().agreed_dead == ("A1", "B1")
    game = visitor.start("weiqi", rules="size=9", handicap=3)
    tree = visitor.ask("GET", f"/games/{game['id']}/tree")
    position = {key: tree[key] for key in ("game", "rules", "start")}
    assert visitor.ask("POST", "/view", position)["bowls"] == {"white": 180, "black": 177}


def test_the_level_offered_follows_the_last_games(visitor):
    def lose(level, **choices):
        visitor.act(visitor.start(opponent="computer", level=level, **choices), "resign")
        return visitor.ask("GET", "/levels/chess")

    assert visitor.ask("GET", "/levels/chess") == 1
    assert [lose(4), lose(8, **SMALL), lose(4), lose(1), lose(1)] == [4, 4, 3, 1, 1]
