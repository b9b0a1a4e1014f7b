import os

import pytest

from tests.browser.lab import QuickLab, chromium, find_browser, jupyter_lab, new_page
from tests.browser.school import built_site, page, school  # noqa: F401 - fixtures

NO_BROWSER = (
    "The browser tests need Chromium, Chrome or Edge. Install one (on Debian: apt install "
    "chromium), or set MMTEACH_BROWSER to its path."
)


@pytest.fixture(scope="session")
def browser():
    if not find_browser():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(NO_BROWSER)
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def _shared_lab(browser, tmp_path_factory):
    root = tmp_path_factory.mktemp("lab")
    with jupyter_lab(root) as (url, token):
        page = new_page(browser, has_touch=True)
        yield QuickLab(page, root, url, token)
        page.context.close()


@pytest.fixture
def lab(_shared_lab):
    """JupyterLab in the light theme, with no notebook open. Errors and outside requests fail."""
    lab = _shared_lab
    yield lab
    errors = lab.errors()
    lab.close()
    lab.page.set_viewport_size({"width": 1280, "height": 900})
    if lab.page.locator("body[data-jp-theme-light=false]").count():
        lab.theme("light")
    assert errors == []
    assert lab.page.outside == []
