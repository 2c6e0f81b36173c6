"""The system's Chromium, for the tests of pages."""

import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs Chromium: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def tab(browser):
    """A tab without a network. It fails the test if a script raises or anything is fetched."""
    context = browser.new_context(offline=True, reduced_motion="reduce")
    tab, faults = context.new_page(), []
    tab.on("pageerror", lambda error: faults.append(error))
    tab.on("console", lambda message: message.type != "error" or faults.append(message.text))
    tab.on("request", lambda request: request.url.startswith("file:") or faults.append(request.url))
    yield tab
    context.close()
    assert faults == []
