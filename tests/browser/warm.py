"""A browser context that tests use in turn, so that Python is not compiled again for each.

Chromium shares compiled WebAssembly among the pages of one process while any of them holds it, so
one page stays open to hold it. Python's snapshot stays too. All else that a test stored is cleared.
"""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch
from urllib.parse import urlsplit

from tests.browser.harness import PHONE, Watch

FLAG = "--process-per-site"
PAGE_OPTIONS = {"viewport", "color_scheme", "forced_colors", "reduced_motion"}
"""The options of a context that can be set on a page instead."""

_HOLD = "async (url) => { window.python = await WebAssembly.compileStreaming(fetch(url)) }"


class WarmContext:
    def __init__(self, browser, site, app_dir):
        self._browser = browser
        self._site = site.url
        (wasm,) = app_dir.glob("assets/pyodide-*/pyodide.asm.wasm")
        self._wasm = f"/{wasm.relative_to(app_dir).as_posix()}"
        self._holder = None
        self._origins = set()

    @contextmanager
    def page(self, watch: Watch, viewport=PHONE["viewport"], **media):
        """A page with empty storage."""
        context = self._context()
        with watch.attending(context), ExitStack() as patches:
            # These cannot be undone, so a context on which they were used is not used again.
            lasting = [
                patches.enter_context(patch.object(owner, name, wraps=getattr(owner, name)))
                for owner in (context, context.clock)
                for name in dir(owner)
                if name.startswith(("add_", "expose_", "set_", "install")) and name != "set_offline"
            ]
            page = context.new_page()
            page.set_viewport_size(viewport)
            page.emulate_media(**media)
            yield page
        if any(method.called for method in lasting):
            self.close()
        else:
            self._clear(context)

    def close(self):
        if self._holder:
            self._holder.context.close()
        self._holder = None

    def _context(self):
        if not self._holder:
            context = self._browser.new_context(**PHONE, service_workers="block")
            context.on("request", self._note_origin)
            self._holder = context.new_page()
            self._holder.goto(f"{self._site}/healthz")
            self._holder.evaluate(_HOLD, self._wasm)
        return self._holder.context

    def _note_origin(self, request):
        address = urlsplit(request.url)
        if address.scheme == "http":
            self._origins.add(f"http://{address.netloc}")

    def _clear(self, context):
        for page in context.pages:
            if page is not self._holder:
                page.close()
        context.unroute_all(behavior="ignoreErrors")
        context.set_offline(False)
        context.clear_permissions()
        devtools = context.new_cdp_session(self._holder)
        for origin in self._origins:
            kinds = "indexeddb,local_storage" if origin == self._site else "all"
            devtools.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": kinds})
        devtools.detach()
        self._origins.clear()
