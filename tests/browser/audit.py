"""Does a screen suit everyone? axe's rules, on every size of screen and with large text."""

from functools import cache
from itertools import cycle
from pathlib import Path

from tests.browser.viewport import set_text_size, settle

SIZES = [(320, 568), (390, 844), (667, 375), (820, 1180), (1440, 900)]

RUN_AXE = """async () => {
  const { violations } = await axe.run({
    preload: false,
    selectors: false,
    resultTypes: ["violations"],
    rules: { "target-size": { enabled: true } },
  });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}"""

OVERFLOWING = """() => [document.documentElement, ...document.querySelectorAll("dialog, .panel")]
  .filter((box) => box.scrollWidth > box.clientWidth)
  .map((box) => box.className || box.tagName)"""


@cache
def _axe_source():
    return (Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def axe(page):
    """Fails on anything that axe finds on the page, once it is drawn and at rest."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source())
    settle(page)
    found = page.evaluate(RUN_AXE)
    assert not found, found


def check_every_size(page):
    """Nothing spills sideways at any size, with ordinary or double text, and axe is content.

    axe is slow, so it sees the sizes in the light and in the dark by turns.
    """
    before = page.viewport_size
    for (width, height), scheme in zip(SIZES, cycle(["light", "dark"])):
        page.set_viewport_size({"width": width, "height": height})
        for text in ("200%", ""):
            set_text_size(page, text)
            spilt = page.evaluate(OVERFLOWING)
            assert not spilt, f"{spilt} at {width}x{height} with text at {text or '100%'}"
        page.emulate_media(color_scheme=scheme)
        axe(page)
    page.emulate_media(color_scheme="light")
    page.set_viewport_size(before)
