"""Load, stop the server, reload, move: in Firefox and WebKit. Run by scripts/smoke."""

import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.snapshots import STAMP, STAMPS
from tests.server import PATIENCE, Server


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or pytest.fail(f"Install {names[0]}: see docs/offline.md.", pytrace=False)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox", "firefox-esr")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_game_goes_on_with_the_server_stopped(start, tmp_path, app_dir):
    with Server(tmp_path, app_dir=app_dir).seed() as server, start() as browser:
        print(browser.capabilities["browserName"], browser.capabilities["browserVersion"])
        wait = WebDriverWait(browser, PATIENCE, poll_frequency=0.1)

        def find(selector):
            return wait.until(lambda _: browser.find_element(By.CSS_SELECTOR, selector))

        def call(function):
            return browser.execute_script(f"return ({function})()")

        browser.get(server.url)
        status = "return document.querySelector('.offline-status')?.textContent"
        wait.until(lambda _: browser.execute_script(status) == "Ready to play offline")
        find(".pile-stock button").click()
        find('.table[data-actions="1"]')
        wait.until(lambda _: call(STAMPS))
        call(STAMP)

        server.stop()
        # Firefox's driver has only a forced reload, which goes round any service worker.
        browser.get(browser.current_url)
        find('.table[data-actions="1"] .pile-stock button').click()
        find('.table[data-actions="2"]')
        assert call(STAMPS) == [True], "Python did not start from its snapshot."
