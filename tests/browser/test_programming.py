"""Lesson 12 on its page: what is typed into an editor reaches the check and the board."""

from playwright.sync_api import expect

from tests.browser.school import faults, flaws, settled
from tests.browser.test_site import board, guess, run
from tests.lessons.programmer import slip
from tests.lessons.test_12 import CANDIDATES, SCORE


def editor(page, name):
    return page.locator(f".cell:has(textarea:has-text('def {name}('))")


def test_a_slip_is_drawn_and_a_solution_writes_the_notes(page, school):
    page.goto(f"{school.address}en/12-program-the-helpers.html")
    settled(page)
    check = page.locator(".mm-widget", has_text="Does score work?")
    run(editor(page, "score"), slip(SCORE, "left.remove(peg)", "print('hit', peg)"))
    settled(page)
    expect(check).to_contain_text("A peg is counted twice.")
    expect(check.locator(".mm-pegs")).to_have_text(["12", "11"])
    expect(check.locator(".mm-printed")).to_contain_text("hit 1")

    expect(board(page)).to_contain_text("candidates returns nothing yet")
    run(editor(page, "candidates"), CANDIDATES)
    settled(page)
    expect(board(page)).to_contain_text("1296 codes")
    guess(page, "1111")
    settled(page)
    expect(board(page).locator(".mm-notes-candidates")).not_to_contain_text("1296")
    assert flaws(page) == []

    page.locator(".mm-widget", has_text="Open helpers.py").get_by_role("button").tap()
    settled(page)
    expect(page.locator("pre", has_text="def hot_cold(clues")).to_be_visible()
    assert faults(page) == []
