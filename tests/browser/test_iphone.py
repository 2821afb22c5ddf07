"""What can be emulated of an iPhone. docs/offline.md lists what needs a real one."""

import pytest
from playwright.sync_api import expect

from tests.browser.dailies import without_python
from tests.browser.players import press
from tests.browser.table import Table
from tests.server import wait_for

APPLE = "Mozilla/5.0 ({}) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
IPHONE = APPLE.format("iPhone; CPU iPhone OS 18_3 like Mac OS X")
IPAD = APPLE.format("Macintosh; Intel Mac OS X 10_15_7")

# Runs before the worker's own code, and so sees every module that really gets compiled.
SPY = """self.compiled = [];
const note = (bytes) => compiled.push(new TextDecoder().decode(bytes.slice(0, 999)));
WebAssembly.Module = new Proxy(WebAssembly.Module, {
  construct: (Real, [bytes]) => (note(bytes), new Real(bytes)),
});
WebAssembly.compile = new Proxy(WebAssembly.compile, {
  apply: (real, _, [bytes]) => (note(bytes), real(bytes)),
});
"""
KEYS = "caches.open('sevenfold-python').then(c => c.keys()).then(keys => keys.map(k => k.url))"


@pytest.mark.parametrize(("agent", "modules"), [(IPAD, 0), ("Mozilla/5.0 Firefox/140.0", 2)])
def test_python_uses_wasm_gc_everywhere_but_on_apples_webkit(new_page, site, agent, modules):
    page = new_page(user_agent=agent)
    page.context.route(
        "**/assets/worker-*.js",
        lambda route: route.fulfill(response=(got := route.fetch()), body=SPY + got.text()),
    )
    page.goto(f"{site.url}/play/freecell/1")
    Table(page).play("t1-c1")
    compiled = page.workers[0].evaluate("compiled")
    assert sum("trampoline_call" in it or "JsvError" in it for it in compiled) == modules
    [key] = wait_for(lambda: page.evaluate(KEYS), "the snapshot")
    assert key.endswith(f"gc={'true' if modules else 'false'}")
    page.reload()
    Table(page).play("t2-c2")


def test_a_home_screen_app_shares_its_backup_and_is_not_offered_again(new_page, site):
    page = without_python(new_page(user_agent=IPHONE))
    page.goto(f"{site.url}/games")
    expect(page.get_by_text("once while you are connected")).to_be_visible()

    page.add_init_script(
        """navigator.standalone = true;
        navigator.canShare = () => true;
        navigator.share = async ({ files: [file] }) => {
          if (window.cancels) throw new DOMException("", "AbortError");
          window.shared = JSON.parse(await file.text()).format;
        };"""
    )
    page.reload()
    expect(page.get_by_role("heading", name="New deals")).to_be_visible()
    expect(page.get_by_text("Install Sevenfold")).to_have_count(0)
    page.goto(f"{site.url}/data")
    page.evaluate("window.cancels = true")
    press(page, "Save a backup")
    expect(page.locator(".said.bad")).to_contain_text("was not saved")
    page.evaluate("window.cancels = false")
    press(page, "Save a backup")
    expect(page.get_by_text("has gone to the place that you chose")).to_be_visible()
    assert page.evaluate("shared") == "sevenfold-backup"
