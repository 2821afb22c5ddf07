"""Redraw the PNG icons in web/public from icon.svg. They are committed: a build has no browser.

uv run --with pillow python -m web.build.icons
"""

import io
import shutil
from pathlib import Path

from PIL import Image  # type: ignore[import-not-found, unused-ignore]
from playwright.sync_api import sync_playwright

PUBLIC = Path(__file__).parents[1] / "public"

# Apple rounds the corners itself. Android may crop a maskable icon to its middle four fifths.
SQUARE = "#felt { rx: 0 }"
MASKABLE = SQUARE + "#fan { transform-origin: center; transform: scale(.8) translate(20px, 18px) }"
ICONS = {
    "icon-192.png": (192, ""),
    "icon-512.png": (512, ""),
    "icon-maskable-512.png": (512, MASKABLE),
    "apple-touch-icon.png": (180, SQUARE),
}


def main() -> None:
    drawing = (PUBLIC / "icon.svg").read_text(encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        for name, (size, style) in ICONS.items():
            page.set_viewport_size({"width": size, "height": size})
            page.set_content(f"<style>svg {{ position: fixed; inset: 0 }} {style}</style>{drawing}")
            picture = Image.open(io.BytesIO(page.screenshot(omit_background=True)))
            picture.convert("RGBA").quantize(48).save(PUBLIC / name, optimize=True)


if __name__ == "__main__":
    main()
