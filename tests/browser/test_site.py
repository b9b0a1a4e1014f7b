"""The built site, in a subfolder of a plain web server, as a school's network would show it."""

import os
import subprocess
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from mmteach.cli.command import main
from mmteach.course.lessons import pupils_lessons
from tests.browser.lab import PATIENCE, SCHOOL, Notebooks, free_port, new_page, serving

# Each lesson starts Python anew, so the usual run keeps to the course.
LESSONS = ["de/02-find-the-digits.ipynb", "en/03-place-them.ipynb", "en/04-minimax.ipynb"]
if os.environ.get("MMTEACH_ALL_LESSONS"):
    LESSONS = [f"{x}/{lesson.name}" for x in ("en", "de") for lesson in pupils_lessons(x)]


@pytest.fixture(scope="module")
def address(browser, tmp_path_factory):
    root, port = tmp_path_factory.mktemp("www"), free_port()
    assert main(["site", str(root / "class 8b"), "--lang", "en"]) == 0
    command = [sys.executable, "-m", "http.server", "--bind", "127.0.0.1", str(port)]
    with serving(command, f"http://127.0.0.1:{port}/", cwd=root, stderr=subprocess.DEVNULL):
        yield f"http://{SCHOOL}:{port}/class 8b/"


@pytest.fixture
def page(browser):
    page = new_page(browser, SCHOOL)
    yield page
    page.context.close()
    assert page.outside == []


def has_run(page):
    expect(page.locator(".mm-widget").first).to_be_attached(timeout=PATIENCE)
    expect(page.locator("#mm-starting")).to_have_count(0, timeout=PATIENCE)
    lesson = Notebooks(page)
    lesson.wait_for_widgets()
    assert lesson.errors() == []
    return lesson


def first_board(page):
    return page.locator(".mm-widget:has(.mm-hole, .mm-played)").first


def test_a_game_survives_a_reload_until_the_work_is_cleared(page, address):
    sizes = []
    page.context.on("response", lambda r: sizes.append(int(r.headers.get("content-length", 0))))
    page.goto(address)
    assert Axe().run(page).response["violations"] == []
    page.get_by_role("link", name="Start lesson 1").click()
    lesson = has_run(page)
    assert not page.evaluate("isSecureContext")
    expect(page.locator(".jp-MarkdownOutput").first).not_to_contain_text("Run All")
    assert 20e6 < sum(sizes) <= 35e6

    board = first_board(page)
    rows = board.locator(".mm-played .mm-pegs")
    board.get_by_role("button", name="Place 1: empty").focus()
    page.keyboard.type("1111\n")
    expect(rows).to_have_text(["1111"])
    while board.locator(".mm-hole").count():
        page.keyboard.type("2345\n")
        lesson.settle()
    played, result = rows.all_text_contents(), board.locator(".mm-revealed").text_content()

    page.reload()
    has_run(page)
    expect(rows).to_have_text(played)
    expect(board.locator(".mm-revealed")).to_have_text(result)

    page.get_by_label("Your name").fill("Kim")
    page.get_by_label("Your name").press("Enter")
    page.get_by_role("button", name="Copy the text").click()
    expect(page.get_by_text("Copied.")).to_be_visible()

    page.get_by_role("link", name="All lessons").click()
    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Clear my work").click()
    expect(page.get_by_role("status")).to_have_text("Your work has been cleared.")
    assert page.evaluate("indexedDB.databases()") == []


@pytest.mark.parametrize("path", LESSONS)
def test_a_lesson_runs_and_shows_its_hidden_results(page, address, path):
    page.goto(f"{address}app/notebooks/index.html?path={path}")
    lesson = has_run(page)
    assert lesson.show_everything() > 0 or "play" in path
    assert lesson.errors() == []
    if "minimax" in path:
        expect(page.locator(".mm-widget .mm-bar").first).to_be_attached()
