"""Each browser engine with a new profile, in a window of a phone's size, behind the same few WebDriver calls.

Playwright drives only its own builds of Firefox and WebKit. These are the ones that Debian packages.
Selenium is always told where its driver is, so Selenium Manager never runs and nothing is downloaded.
"""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import psutil
import pytest
from marionette_driver.geckoinstance import DesktopInstance, GeckoInstance
from marionette_driver.marionette import Marionette
from mozprofile import Profile
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.conftest import PHONE, chromium_path
from veneer.macros.runtime.files import write

WIDTH, HEIGHT = PHONE["viewport"]["width"], PHONE["viewport"]["height"]
PATIENCE_SECONDS = 120
"""Enough for a browser to start, or to compile Python, on two busy cores."""
CHROMIUM_FLAGS = (
    "--headless",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    *(["--no-sandbox"] if os.geteuid() == 0 else []),
)
FIREFOX_PREFERENCES = {
    **GeckoInstance.required_prefs,
    **DesktopInstance.desktop_prefs,
    "gfx.webrender.all": False,
    "marionette.port": 0,
    "network.dns.disabled": True,
    "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    "ui.useOverlayScrollbars": 1,
}
# Toolbars would keep the windows wider than a phone.
FIREFOX_TOOLBARS = ":root, body { min-width: 0 !important } #navigator-toolbox { display: none !important }"
WEBKIT_TOOLBARS = "* { min-width: 0; padding: 0; margin: 0 }"


def installed(program, package):
    if path := shutil.which(program):
        return path
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    return give_up(f"{program} is not on PATH. On Debian: apt install {package}")


def environment(home):
    """Keeps the browser's files out of the real home folder, and its windows off the real desktop."""
    desktop = ("XDG_", "DBUS_", "WAYLAND_", "DISPLAY")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(desktop)}
    return kept | {"HOME": str(home), "DBUS_SESSION_BUS_ADDRESS": "disabled:", "NO_AT_BRIDGE": "1"}


def end(process):
    """With all that it started. A polite quit would wait for ever on a page that has hung."""
    parent = psutil.Process(process.pid)
    for member in [parent, *parent.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            member.kill()
    process.wait()


@contextmanager
def selenium(browser, options, service):
    driver = browser(options=options, service=service)
    try:
        yield driver
    finally:
        end(service.process)
        service.stop()


@contextmanager
def chromium(home):
    program = installed("chromedriver", "chromium-driver")
    options = webdriver.ChromeOptions()
    options.binary_location = chromium_path() or installed("chromium", "chromium")
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": PHONE["viewport"]})
    options.arguments.extend([*CHROMIUM_FLAGS, f"--user-data-dir={home / 'profile'}"])
    service = webdriver.ChromeService(program, env=environment(home))
    with selenium(webdriver.Chrome, options, service) as driver:
        yield driver


class Firefox(Marionette):
    """Mozilla's own client, which needs no geckodriver, under Selenium's names."""

    get = Marionette.navigate

    def execute_script(self, script, *args):
        return super().execute_script(script, args, sandbox=None)

    @property
    def switch_to(self):
        return SimpleNamespace(
            window=self.switch_to_window,
            new_window=lambda kind: self.switch_to_window(self.open(kind, focus=True)["handle"]),
        )


@contextmanager
def firefox(home):
    program = shutil.which("firefox-esr") or installed("firefox", "firefox-esr")
    Profile(home, preferences=FIREFOX_PREFERENCES, restore=False)
    write(home, {"chrome/userChrome.css": FIREFOX_TOOLBARS.encode()})
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", home]
    env = environment(home) | {"MOZ_CRASHREPORTER_DISABLE": "1"}
    process = subprocess.Popen(command, env=env)
    try:
        announced = WebDriverWait(home / "MarionetteActivePort", PATIENCE_SECONDS, 0.1, [FileNotFoundError])
        driver = Firefox(port=announced.until(lambda file: file.read_text(), "Firefox did not start"))
        driver.start_session()
        driver.set_window_rect(width=WIDTH, height=HEIGHT)
        yield driver
        driver.delete_session()
    finally:
        end(process)


@contextmanager
def virtual_screen():
    """Gives its DISPLAY. Xvfb picks a free one, and names it once it is ready."""
    command = [installed("Xvfb", "xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()


@contextmanager
def webkit(home):
    program = installed("WebKitWebDriver", "webkit2gtk-driver")
    write(home, {".config/gtk-3.0/gtk.css": WEBKIT_TOOLBARS.encode()})
    with virtual_screen() as display:
        # Without a graphics card, painting directly is far quicker than emulating one.
        env = environment(home) | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(program, env=env)
        with selenium(webdriver.WebKitGTK, webdriver.WebKitGTKOptions(), service) as driver:
            driver.set_window_rect(width=WIDTH, height=HEIGHT)
            yield driver
