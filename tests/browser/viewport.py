"""Changes the size of the screen or of its text, and waits for the page to follow."""

SETTLE = """async () => {
  for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
  for (const animation of document.getAnimations()) {
    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
  }
}"""


def settle(page):
    """Cards follow a change of size in the next frame. No player sees the page before that."""
    page.evaluate(SETTLE)


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    settle(page)


def set_text_size(page, size):
    page.evaluate("size => { document.documentElement.style.fontSize = size }", size)
