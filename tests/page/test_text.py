"""The texts, the glossary and the findings, in Chromium."""

from tests.page.browsing import (
    HOSTILE,
    choose_file,
    expect,
    go,
    keeps_place,
    point,
    press,
    settle,
    tap,
)


def click(passage, name):
    settle(passage.page)
    passage.get_by_role("button", name=name).click()


def test_a_cited_verse_is_shown_with_its_live_board(open_page, check_access):
    page = open_page(reduced_motion="reduce")
    go(page, "#/text/chess/69")
    check_access(page)
    expect(page.locator(".text-lines li")).to_have_count(98)
    cited = page.locator('[aria-current="location"]')
    expect(cited).to_contain_text("For they agree in this way")
    expect(cited).to_be_in_viewport()
    expect(cited).to_be_focused()
    passage = page.locator("section", has=cited)
    click(passage, "Show me")
    expect(point(passage, "d7")).to_have_accessible_name("d7, White regina (queen)")
    click(passage, "Start again")
    expect(point(passage, "d7")).to_have_accessible_name("d7, empty")
    tap(passage, "c4c6")
    expect(passage.get_by_role("alert")).to_contain_text("diagonal")
    passage.get_by_role("link", name="Compare the readings").first.click()
    expect(page.locator(".differs")).to_contain_text(["Legal only here: exd8, e8"])


def test_hydes_count_is_played_out_on_a_bad_connection(open_page, check_access):
    page = open_page(shaky=True, width=360)
    go(page, "#/text/weiqi/5,11")
    expect(page.locator('[aria-current="location"]')).to_have_count(2)
    passage = page.locator(".text-passage").nth(10)
    click(passage, "Pass")
    expect(passage.locator(".board")).to_have_attribute("data-ply", "1")
    keeps_place(page)
    click(passage, "Pass")
    expect(passage.locator(".result")).to_contain_text("Black wins")
    passage.get_by_role("link", name="Campus").click()
    expect(page.locator('[aria-current="location"]')).to_contain_text("field")
    expect(page.locator(".glossary")).to_contain_text("Wei Ki 圍棋")
    check_access(page)
    page.go_back()
    expect(passage.locator(".result")).to_contain_text("Black wins")
    expect(passage.get_by_role("link", name="Campus")).to_be_in_viewport()


def test_a_readers_latin_stands_beside_the_english(open_page, check_access):
    page = open_page(width=360, color_scheme="dark")
    go(page, "#/text/weiqi")
    page.get_by_text("Read it beside the Latin").click()
    choose_file(page.get_by_label("Your copy of the Latin"), "Lorem ipsum")
    expect(page.get_by_role("alert")).to_contain_text("No section")
    latin = f"His factis tandem uterque Lusor {HOSTILE}"
    choose_file(page.get_by_label("Your copy of the Latin"), latin)
    section = page.locator(".text-lines li").nth(10)
    expect(section.locator(".latin")).to_have_text(latin)
    expect(page.get_by_role("main")).to_contain_text("Your copy has 1 of the 12 sections")
    check_access(page)
    keeps_place(page)
    press(page, "Remove my copy")
    expect(section.locator(".latin")).to_be_empty()


def test_a_file_dropped_on_a_field_for_files_is_left_to_that_field(page):
    go(page, "#/compare/weiqi")
    is_left = page.get_by_label("A PGN or SGF file").evaluate(
        """(field) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File(["(;)"], "own.sgf"));
            const manner = { dataTransfer, bubbles: true, cancelable: true };
            return field.dispatchEvent(new DragEvent("drop", manner));
        }"""
    )
    assert is_left and page.evaluate("location.hash") == "#/compare/weiqi"


def test_an_address_that_names_nothing_says_so(page):
    for address in ("text/chess/99", "text/go", "puzzles/chess/0"):
        go(page, f"#/{address}")
        expect(page.get_by_role("alert")).to_contain_text("no page at this address")


def test_the_findings_are_shown(open_page, check_access):
    page = open_page(width=360, shaky=True)
    go(page, "#/findings")
    check_access(page)
    expect(page.locator(".findings h1")).to_be_visible()
    pictures = page.locator(".findings img")
    expect(pictures).to_have_count(2)
    assert all(pictures.evaluate_all("all => all.map((one) => one.naturalWidth)"))
    expect(page.get_by_role("table").first).to_be_visible()
