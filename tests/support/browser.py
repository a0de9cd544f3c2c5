"""Drives the tab in the system's Chromium."""

import os
import re
import shutil
import tempfile
from contextlib import contextmanager
from urllib.parse import urlencode, urljoin

import pytest
from playwright.sync_api import expect, sync_playwright

from support.files import CHECKOUT

AXE = CHECKOUT / "frontend/node_modules/axe-core/axe.min.js"

expect.set_options(timeout=30_000)

# The first has no window of its own to draw, and so takes half the time. .ci/run has these too.
_PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_ONLY_LOOPBACK = [
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


class Browser:
    """Its pages share a profile on disk, so that TensorBoard's own script is compiled once."""

    def __init__(self, context):
        self._context = context

    def new_page(self, viewport=None):
        page = self._context.new_page()
        if viewport:
            page.set_viewport_size(viewport)
        return page


@contextmanager
def chromium():
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _PROGRAMS)), None)
    if path is None:
        pytest.skip("install Chromium, or set CHROMIUM")
    with tempfile.TemporaryDirectory() as profile, sync_playwright() as playwright:
        launch = playwright.chromium.launch_persistent_context
        with launch(profile, executable_path=path, args=_ONLY_LOOPBACK) as context:
            yield Browser(context)


class Tab:
    def __init__(self, browser, server):
        self.server = server
        self.page = browser.new_page(viewport={"width": 1360, "height": 1000})
        self.problems = []
        self.page.on("pageerror", lambda error: self.problems.append(error))
        # A route could watch the requests too, but it turns the browser's cache off.
        self.page.on("request", self._note_outside_request)
        self._forget_tensorboards_settings()
        self.frame = self.page.frame_locator("iframe[title=modtime]")
        self.grid = self.frame.get_by_role("treegrid")
        self.labels = self.frame.locator(".label")
        self.selected = self.frame.locator("[aria-selected=true] .label")

    def _forget_tensorboards_settings(self):
        """Such as the theme that an earlier test chose."""
        stored = {"origin": urljoin(self.server.url, "/")[:-1], "storageTypes": "local_storage"}
        session = self.page.context.new_cdp_session(self.page)
        session.send("Storage.clearDataForOrigin", stored)
        session.detach()

    def _note_outside_request(self, request):
        is_ours = request.url.startswith((self.server.url, "blob:"))
        if not is_ours and not self._is_tensorboards_font(request):
            self.problems.append(f"outside request: {request.url}")

    def _is_tensorboards_font(self, request):
        """Where Roboto is not installed, its own page asks for it without the path prefix."""
        fonts = urljoin(self.server.url, "/font-roboto/")
        return request.url.startswith(fonts) and request.frame == self.page.main_frame

    def open(self, query="", **view):
        parameters = urlencode({f"p.modtime.{name}": value for name, value in view.items()})
        self.page.goto(f"{self.server.url}{query}#modtime&{parameters}".rstrip("&"))
        expect(self.frame.locator(".view-bar, .notice:not(.loading)").first).to_be_visible()
        return self

    def on_a_laptop(self):
        self.page.set_viewport_size({"width": 1280, "height": 720})
        return self

    def back(self):
        self.page.evaluate("history.back()")

    def settle(self):
        """Waits until every part of the page has its answer."""
        # A change of the address reaches the tab in a task of its own.
        self.frame.locator("body").evaluate("() => new Promise(requestAnimationFrame)")
        expect(self.frame.locator(".loading, [aria-busy=true]")).to_have_count(0)

    @contextmanager
    def _intercepting(self, name, handler):
        pattern = re.compile(rf"/plugin/modtime/{name}\?")
        self.page.route(pattern, handler)
        self._wait_for_interception()
        yield
        self.page.unroute(pattern, handler)

    def _wait_for_interception(self):
        """Chromium tells an open frame some time later, and until then its requests get through."""
        probe = "**/plugin/modtime/intercepted"
        self.page.route(probe, lambda route: route.fulfill(status=204))
        for frame in self.page.frames:
            if "name=modtime" in frame.url:
                frame.evaluate(
                    "async () => { while ((await fetch('intercepted')).status != 204); }"
                )
        self.page.unroute(probe)

    @contextmanager
    def holding(self, name):
        """Requests to that route get no answer until the block ends."""
        is_over, held = False, []

        def hold(route):
            if is_over:
                route.fallback()
            else:
                held.append(route)

        with self._intercepting(name, hold):
            yield
            is_over = True
            for route in held:
                route.fallback()

    def failing(self, name):
        error = {"error": f"No {name} today."}
        return self._intercepting(name, lambda route: route.fulfill(status=422, json=error))

    def unreachable(self):
        return self._intercepting(r"\w+", lambda route: route.abort())

    def editing(self, name, edit):
        """`edit` changes that route's answers in place."""

        def answer(route):
            response = route.fetch()
            body = response.json()
            if response.status == 200:
                edit(body)
            route.fulfill(status=response.status, json=body)

        return self._intercepting(name, answer)

    def row(self, path):
        return self.frame.get_by_role("row").filter(has=self.frame.get_by_title(path, exact=True))

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)
            self.grid.evaluate("() => new Promise(requestAnimationFrame)")

    def reload_data(self):
        self.page.locator("button.reload-button").click()

    def accessibility_violations(self):
        body = self.frame.locator("body")
        body.evaluate("(_, source) => { window.eval(source) }", AXE.read_text())
        found = body.evaluate("async () => (await axe.run(document)).violations")
        return [(rule["id"], [node["html"] for node in rule["nodes"]][:3]) for rule in found]
