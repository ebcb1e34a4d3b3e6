"""A game in progress."""

import re

import pytest

from tests.page.browsing import (
    at_ply,
    double_click,
    downloaded,
    drag,
    expect,
    go,
    keeps_place,
    point,
    press,
    start,
    type_moves,
)

MATE_IN_TWO = "k7/8/2K5/8/8/8/8/7R+w"
WALLS = "B1,B2,B3,B4,B5:D1,D2,D3,D4,D5::white"


@pytest.mark.on_site
def test_a_newcomer_plays_chess(page, check_access):
    go(page)
    check_access(page)
    press(page, "Play chess")
    expect(page.locator(".status")).to_contain_text("to see where he can go")
    drag(page, "e2", "e4")
    expect(page.get_by_role("alert")).to_contain_text("one square, even on his first move")
    expect(page.get_by_role("link", name="verses 47-48")).to_have_attribute(
        "href", "#/text/chess/47-48"
    )
    drag(page, "e2", "e3")
    at_ply(page, 2)
    keeps_place(page)
    expect(point(page, "e3")).to_have_accessible_name("e3, White pedes (foot soldier)")
    point(page, "h8").click()
    expect(page.locator("#announcer")).to_contain_text("Red rochus (rook)")
    press(page, "Hint")
    expect(page.locator(".board .arrow")).to_have_count(1)
    check_access(page)
    press(page, "Undo")
    at_ply(page, 0)
    press(page, "Resign")
    press(page, "Resign")
    expect(page.locator(".status")).to_contain_text("Red wins by resignation")
    assert downloaded(page).result == "0-1"
    press(page, "Analyse", "link")
    expect(page.locator(".players")).to_contain_text("Alveus (Beginner)")
    assert downloaded(page).result == "0-1"


@pytest.mark.parametrize("address", ["chess", "weiqi?rules=size=5,opening=centre,count=area"])
def test_a_whole_game_against_the_computer(page, address):
    """A poor player: in chess the rex walks out alone, and in weiqi every move is a pass."""
    go(page, f"#/new/{address}")
    page.get_by_label("Level").select_option(index=4 if address == "chess" else 1)
    press(page, "Start the game")
    page.wait_for_selector(".status")
    while True:
        page.wait_for_selector('.board[data-movable], .side:not([data-phase="playing"])')
        game = page.evaluate(ASK_FOR_GAME)
        if game["phase"] != "playing":
            break
        type_moves(page, max(game["view"]["legal"], key=boldness)["san"])
    if game["phase"] == "counting":
        press(page, "Agree")
    expect(page.locator(".status h2")).to_have_text(re.compile("wins|Drawn"))


ASK_FOR_GAME = """async () => {
    const main = document.querySelector('script[src$="main.js"]').src;
    const { ask } = await import(new URL("../api/ask.js", main));
    return ask("get_game", { game_id: location.hash.split("/")[2] });
}"""


def boldness(step):
    return step["move"] == "pass", step["kind"] == "rex", step["move"][3:], step["move"][0] == "e"


def test_chess_is_played_to_mate_by_keyboard_alone(page):
    start(page, f"chess?start={MATE_IN_TWO}")
    for _ in range(5):
        if not page.evaluate("document.activeElement.dataset.point"):
            page.keyboard.press("Tab")
    to_c6 = ["PageUp", "Home", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight"]
    for key in [*to_c6, "Enter", "ArrowLeft", "Enter"]:
        page.keyboard.press(key)
    at_ply(page, 2)
    expect(page.locator("#announcer")).to_contain_text("Red rex (king) from a8 to b8.")
    page.keyboard.press("Tab")
    page.keyboard.type("Rh8\n")
    expect(page.locator("#announcer")).to_contain_text("White wins by checkmate.")


def test_weiqi_is_played_to_its_count_on_a_phone(open_page, check_access):
    page = open_page(width=360, height=700, has_touch=True, color_scheme="dark")
    go(page, "#/settings")
    page.get_by_label("Confirm each move").check()
    page.get_by_label("In today").check()
    rex = page.locator('.board [href="#modern-rex"]').first
    assert rex.evaluate("man => man.getBBox().width") > 0
    check_access(page)
    start(page, "weiqi?rules=size=5,opening=empty,count=area", "Someone beside me")
    point(page, "A2").tap()
    at_ply(page, 0)
    page.get_by_role("button", name="Confirm A2").tap()
    at_ply(page, 1)
    type_moves(page, "D2")
    for name in ("A2", "B2", "B2"):
        point(page, name).tap()
    expect(page.locator("#announcer")).to_contain_text("White soldier from A2 to B2.")
    type_moves(page, "D1 B1 D3 B3 D4 B4 D5 B5 A1 C3 pass")
    press(page, "Pass")
    press(page, "Confirm the pass")
    expect(page.get_by_role("button", name="Agree", exact=True)).to_be_enabled()
    was_dead = "dead" in point(page, "A1").get_attribute("aria-label")
    point(page, "A1").tap()
    expect(point(page, "A1")).to_have_accessible_name(
        re.compile("soldier$" if was_dead else "dead")
    )
    check_access(page)
    keeps_place(page)
    press(page, "Agree")
    expect(page.locator(".status")).to_contain_text("Huan leao")
    expect(page.locator(".counts tbody tr")).to_have_count(5)
    expect(page.locator(".side > header")).to_contain_text("board · Soldiers at the start: empty")


def test_the_computer_disputes_a_wrong_mark(page):
    walls = "E1,E2,E3,E4,E5,E6,E7,F2,F4,F6,B4:D1,D2,D3,D4,D5,D6,D7,B6::black"
    start(page, f"weiqi?rules=size=7,count=area&start={walls}&moves=pass")
    type_moves(page, "pass")
    expect(point(page, "B4")).to_have_accessible_name(re.compile("dead"))
    point(page, "B4").click()
    expect(point(page, "B4")).to_have_accessible_name("B4, White soldier")
    press(page, "Agree")
    expect(page.locator(".status")).to_contain_text("about the ringed soldiers (B4)")


def test_the_sides_can_be_chinese_and_tartars(page):
    go(page, "#/settings")
    page.get_by_label("Tartars in white").check()
    start(page, "weiqi?rules=size=9", "Someone beside me")
    type_moves(page, "E5")
    expect(page.locator(".status h2")).to_have_text("Chinese to move")
    press(page, "Analyse", "link")
    expect(page.locator('.players [data-colour="white"]')).to_contain_text("Tartar")


def test_a_bad_connection_and_double_clicks_do_nothing_twice(open_page):
    page = open_page(shaky=True)
    go(page, "#/new/weiqi?rules=size=9")
    page.get_by_label("Someone beside me").check()
    double_click(page, page.get_by_role("button", name="Start the game"), delay=300)
    at_ply(page, 0)
    double_click(page, point(page, "E5"), delay=300)
    point(page, "E6").click()
    expect(point(page, "E6")).to_have_accessible_name("E6, Black soldier")
    type_moves(page, "A1 A2")
    double_click(page, page.get_by_role("button", name="Undo"))
    at_ply(page, 3)
    press(page, "Previous move")
    at_ply(page, 2)
    press(page, "Flip")
    keeps_place(page)
    go(page, "#/games")
    expect(page.locator(".games li")).to_have_count(1)
    expect(page.locator(".games li")).to_contain_text("3 moves")


def test_an_early_pass_is_questioned_and_the_filling_takes_one_action(page):
    start(page, f"weiqi?rules=size=5,opening=empty&start={WALLS}", "Someone beside me")
    press(page, "Pass")
    expect(page.get_by_role("dialog")).to_contain_text("only soldiers on the board are counted")
    press(page, "Cancel")
    type_moves(page, "C1 C5 C2 C4 C3")
    press(page, "Fill the fields")
    expect(page.locator(".status h2")).to_have_text(re.compile("dead|wins"))
    assert page.locator('[aria-label$="White soldier"]').count() > 8


@pytest.mark.server_only
def test_the_men_stay_without_a_connection_and_the_move_is_made_on_its_return(page):
    start(page, "chess", "Someone beside me")
    page.context.set_offline(True)
    point(page, "e2").click()
    assert page.locator(".man use").first.evaluate("man => man.getBBox().width") > 0
    point(page, "e3").click()
    expect(page.locator("#connection")).to_contain_text("No connection")
    page.context.set_offline(False)
    at_ply(page, 1)
    expect(page.locator("#connection")).to_be_empty()


@pytest.mark.server_only
def test_two_devices_and_a_spectator(open_page, check_access):
    host, guest, spectator = open_page(), open_page(width=360, shaky=True), open_page()
    start(host, "chess", "Someone I invite")
    invitation = host.get_by_label("Invitation link", exact=True).input_value()
    check_access(host)
    spectator.goto(invitation)
    press(spectator, "Play as Red")
    press(host, "Free the guest\N{RIGHT SINGLE QUOTATION MARK}s seat")
    press(host, "Free the guest\N{RIGHT SINGLE QUOTATION MARK}s seat")
    expect(host.locator(".status")).to_contain_text("Waiting for the other player")
    guest.goto(host.get_by_label("Invitation link", exact=True).input_value())
    press(guest, "Play as Red")
    type_moves(host, "e3")
    type_moves(guest, "e6")
    expect(spectator.locator(".status")).to_contain_text("You are watching")
    expect(host.get_by_role("link", name="Analyse")).to_have_count(0)
    guest.context.set_offline(True)
    type_moves(host, "d3")
    expect(guest.locator("#connection")).to_contain_text("No connection")
    guest.context.set_offline(False)
    at_ply(guest, 3)
    press(guest, "Undo")
    double_click(host, host.get_by_role("button", name="Accept"), delay=200)
    at_ply(guest, 1)
    expect(guest.locator(".status")).not_to_contain_text("take back")
    press(host, "Previous move")
    at_ply(host, 0)
    press(guest, "Offer draw")
    press(host, "Accept")
    expect(spectator.locator(".status")).to_contain_text("Drawn by agreement")
    go(guest, "#/games")
    press(guest, "Delete")
    press(guest, "Delete")
    expect(guest.get_by_text("No games yet")).to_be_visible()
    go(host, "#/games")
    expect(host.locator(".games li")).to_have_count(1)
