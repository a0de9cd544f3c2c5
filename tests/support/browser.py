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
_VIEWPORT = {"width": 1360, "height": 1000}

# The tab listens to TensorBoard's window, and would go on doing so after its document has ended.
_NOTE_THE_FRAMES_LISTENERS = """if (window === top) {
    const add = window.addEventListener.bind(window);
    window.listenersOfTheFrame = [];
    window.addEventListener = (type, listener, options) => {
        const isOfTheFrame = typeof listener === "function" && !(listener instanceof Function);
        if (isOfTheFrame) listenersOfTheFrame.push([type, listener, options]);
        add(type, listener, options);
    };
}"""
# TensorBoard keeps the frame. The tab gives it a title, and so is not found until it is back.
_EMPTY_THE_FRAME = """() => new Promise(resolve => {
    const frame = document.querySelector("iframe[title=modtime]");
    frame.addEventListener("load", () => {
        for (const added of listenersOfTheFrame.splice(0)) window.removeEventListener(...added);
        resolve();
    }, {once: true});
    frame.removeAttribute("title");
    frame.contentWindow.location.replace("about:blank");
    document.activeElement.blur();
    window.focus();
})"""
_FILL_THE_FRAME = """url => {
    history.pushState(history.state, "", url);
    const frame = document.querySelector("iframe[src$='name=modtime']");
    frame.contentWindow.location.replace(frame.src);
}"""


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
        self.page = browser.new_page(viewport=_VIEWPORT)
        self.page.add_init_script(_NOTE_THE_FRAMES_LISTENERS)
        self.problems = []
        self.is_reusable = self._is_emptied = self._is_holding = False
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
        url = f"{self.server.url}{query}#modtime&{parameters}".rstrip("&")
        if self._is_emptied and not query:
            self.page.evaluate(_FILL_THE_FRAME, url)
        else:
            self.page.goto(url)
        self.is_reusable, self._is_emptied = not query, False
        expect(self.frame.locator(".view-bar, .notice:not(.loading)").first).to_be_visible()
        if not self._is_holding:
            self.settle()  # or a key could come before the view that it is for
        return self

    def empty(self):
        """Ends the tab's document with all its state. The next `open` loads a new one."""
        self.page.evaluate(_EMPTY_THE_FRAME)
        self.page.mouse.move(0, 0)
        self.page.set_viewport_size(_VIEWPORT)
        self.is_reusable, self._is_emptied = False, True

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
        self._is_holding, held = True, []

        def hold(route):
            if self._is_holding:
                held.append(route)
            else:
                route.fallback()

        with self._intercepting(name, hold):
            yield
            self._is_holding = False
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
        if not body.evaluate("() => 'axe' in window"):
            body.evaluate("(_, source) => { window.eval(source) }", AXE.read_text())
        # Every rule runs, but the elements that pass are not described.
        run = "async () => (await axe.run(document, {resultTypes: ['violations']})).violations"
        found = body.evaluate(run)
        return [(rule["id"], [node["html"] for node in rule["nodes"]][:3]) for rule in found]
