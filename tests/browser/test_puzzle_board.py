from playwright.sync_api import expect


def test_a_level_3_puzzle_is_solved_by_following_hints_alone(lab):
    board = lab.run("mm.PuzzleBoard(mm.puzzle(mm.DIGITS, level=3, seed=6))")
    expect(board).to_contain_text("Level 3")
    reply = board.locator(".mm-notes-reply")
    follow = board.locator("[data-action='notes.follow']")
    lit = 0
    for _click in range(200):
        if "You know enough" in reply.inner_text() and not follow.count():
            break
        lit += board.locator(".mm-played > .mm-lit").count()
        (follow if follow.count() else board.locator("[data-action='notes.hint']")).dispatch_event(
            "click"
        )
        lab.settle()
    expect(reply).to_contain_text("You know enough")
    assert lit
    assert lab.violations() == []

    placed = board.locator("[data-action='notes.cell'].mm-placed")
    cells = placed.evaluate_all("cells => cells.map((cell) => JSON.parse(cell.dataset.arguments))")
    assert len(cells) == 4
    board.locator(".mm-hole").first.focus()
    lab.page.keyboard.type("".join(symbol for symbol, _ in sorted(cells, key=lambda c: c[1])))
    lab.page.keyboard.press("Enter")
    expect(board.locator(".mm-result")).to_contain_text("Solved!")
