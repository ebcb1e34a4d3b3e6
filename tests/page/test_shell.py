"""What every screen shares: addresses, requests, and the place that is kept."""

import re
from importlib.resources import files
from urllib.parse import urlsplit

import pytest

from tests.page.browsing import (
    at_ply,
    drag,
    expect,
    go,
    press,
)

STATIC = files("alveus") / "page"


@pytest.mark.server_only
def test_no_page_asks_another_host_for_anything(page, server):
    asked = set()
    page.on("request", lambda request: asked.add(urlsplit(request.url.removeprefix("blob:"))))
    pages = re.findall(
        r'^  (\w*)(?:"")?: \(\) => import', (STATIC / "shell/main.js").read_text("utf-8"), re.M
    )
    for name in pages:
        go(page, f"#/{name}")
        page.wait_for_selector(f'.page[data-page="{name}"]:not([aria-busy])')
    assert {address.netloc for address in asked} == {urlsplit(server.url).netloc}
    scripts = {f"/{path.relative_to(STATIC).as_posix()}" for path in STATIC.rglob("*.js")}
    unused = {"/api/types.js", "/shell/words/site.js"}  # Only types, and the static site's words.
    assert scripts - {address.path for address in asked} <= unused


@pytest.mark.server_only
def test_a_stalled_request_is_called_slow_and_sent_again(page):
    go(page, "#/analysis/chess")
    stalled = []
    page.route("**/api/view", stalled.append, times=1)
    drag(page, "e2", "e3")
    expect(page.locator("#connection")).to_contain_text(re.compile("longer than usual|ready"))
    at_ply(page, 1)
    expect(page.locator("#connection")).to_be_empty()


def test_back_returns_to_the_same_place_on_a_long_screen(page):
    go(page, "#/new/chess")
    page.get_by_text("Choose each reading").click()
    citation = page.locator(".readings a.passage:visible").last
    citation.click()
    page.wait_for_selector('[data-page="text"]')
    page.go_back()
    expect(citation).to_be_in_viewport()


def test_typing_stays_within_the_browsers_limit_on_changing_the_history(page):
    go(page, "#/open")
    writes = page.get_by_label("Or paste").evaluate(
        """(box) => {
            const replace = history.replaceState.bind(history);
            let count = 0;
            history.replaceState = (...entry) => replace(...entry) || count++;
            for (const letter of "x".repeat(300)) {
                box.value += letter;
                box.dispatchEvent(new Event("input"));
            }
            return count;
        }"""
    )
    assert 0 < writes < 50
    press(page, "Settings", "link")
    page.go_back()
    expect(page.get_by_label("Or paste")).to_have_value("x" * 300)


def test_a_reload_keeps_the_place_though_the_address_changes_meanwhile(page):
    go(page, "#/analysis/chess?moves=e3+e6")
    press(page, "Previous move")
    at_ply(page, 1)
    page.evaluate("""addEventListener("beforeunload", () =>
        history.replaceState(history.state, "", `${location.hash}&late`))""")
    page.reload()
    at_ply(page, 1)
    expect(page.locator(".moves")).to_contain_text("e6")
