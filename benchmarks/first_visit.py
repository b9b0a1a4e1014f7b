"""A first visit to the browser edition: an empty cache, plain http, over loopback.

The baseline is the time until the lesson's text is there, which needs no Python.
"""

import sys
import tempfile
import time
from pathlib import Path

from measure import report

sys.path.insert(0, str(Path(__file__).parents[1]))

from mmteach.site.build import build_site
from tests.browser.lab import SCHOOL, Notebooks, chromium, free_port, new_page, serving

if __name__ == "__main__":
    port, sizes = free_port(), []
    with tempfile.TemporaryDirectory() as folder:
        build_site(Path(folder))
        server = [sys.executable, "-m", "mmteach", "serve", folder, f"--port={port}"]
        with (
            serving(server, f"http://127.0.0.1:{port}/"),
            chromium() as browser,
        ):
            page = new_page(browser, SCHOOL)
            page.context.on("response", lambda r: sizes.append(r.headers.get("content-length", 0)))
            page.goto(f"http://{SCHOOL}:{port}/")
            start = time.perf_counter()
            page.get_by_role("link", name="Start lesson 1").click()
            page.wait_for_selector(".jp-MarkdownOutput h1")
            text = time.perf_counter() - start
            page.wait_for_selector(".mm-hole", state="attached")
            report("site: to the first board", time.perf_counter() - start, baseline=text)
            page.wait_for_selector("#mm-starting", state="detached")
            Notebooks(page).wait_for_widgets()
            report("site: to the whole of lesson 1", time.perf_counter() - start, baseline=text)
    print(f"site: a first visit is {sum(map(int, sizes)) / 1e6:.1f} MB, target 35 MB")
