from playwright.sync_api import expect

from tests import brute

MARKUP = "<img src=x onerror=\"document.title='run'\">"


def test_a_mis_scored_game_is_entered_and_repaired_from_the_suspects(lab):
    assistant = lab.run('mm.Assistant(key="test.assistant")').first
    rows = assistant.locator(".mm-played > li")

    # The suggested guess by mouse, then three guesses of one's own by keyboard.
    assistant.get_by_role("button", name="Key peg 1: empty").click()
    assistant.get_by_role("button", name="Add row").click()
    expect(rows).to_have_count(1)
    for count, keys in enumerate(["4245+", "6233+--", "3266--"], start=2):
        lab.page.keyboard.type(keys)
        lab.page.keyboard.press("Enter")
        expect(rows).to_have_count(count)
        lab.settle()

    expect(assistant).to_contain_text("Rows 2, 3 and 4 contradict each other")
    expect(assistant.locator(".mm-played > .mm-lit")).to_have_count(3)
    expect(assistant.locator(".mm-proof")).to_be_visible()
    assert lab.violations() == []

    assistant.get_by_role("button", name="Change row 2 to 1 exact, 1 misplaced").click()
    expect(rows.nth(1)).to_contain_text("1 exact, 1 misplaced")
    expect(assistant).not_to_contain_text("No code fits")
    assistant.get_by_text("Check the scoring").click()
    assistant.get_by_label("The secret").fill("green blue yellow blue")
    lab.page.keyboard.press("Enter")
    expect(assistant).to_contain_text("Every row is scored correctly")

    lab.restart()
    expect(rows).to_have_count(4)
    assistant.get_by_role("button", name="Undo").click()
    expect(assistant).to_contain_text("Rows 2, 3 and 4 contradict each other")
    assert lab.errors() == []


def test_pasted_text_stays_text_and_is_not_lost(lab):
    assistant = lab.run("mm.Assistant()").first
    assistant.get_by_role("button", name="Paste a game").click()
    box = assistant.locator("textarea")

    box.fill(f"1122 1 1\n{MARKUP}")
    assistant.get_by_role("button", name="Read the game").click()
    expect(assistant.locator(".mm-bad")).to_contain_text("Line 2, “<img src=x onerror=")
    expect(box).to_have_value(f"1122 1 1\n{MARKUP}")
    expect(assistant.locator("img")).to_have_count(0)
    assert lab.violations() == []

    saved = f"{MARKUP}\r\nTipp;Antwort\r\nrot rot grün grün;1 3\r\n".encode("cp1252")
    file = {"name": "Spiel.csv", "mimeType": "text/csv", "buffer": saved}
    assistant.locator("input[type=file]").set_input_files(file)
    assistant.get_by_role("button", name="Read them as exact, then the total").click()
    expect(assistant).to_contain_text("red red green green: 1 exact, 2 misplaced")
    expect(assistant).to_contain_text("Line 1, “<img src=x onerror=")
    expect(assistant.locator("img")).to_have_count(0)

    assistant.get_by_role("button", name="Rules and colours").click()
    assistant.get_by_label("Colour 1").select_option("white")
    expect(assistant.locator(".mm-played").get_by_role("img", name="white")).to_have_count(2)
    assert lab.violations() == []
    assert lab.page.title() != "run" and lab.errors() == []


def test_the_computer_cracks_a_code_that_is_scored_by_keyboard(lab):
    assistant = lab.run("mm.Assistant(mm.Rules(3, '123'), crack=True)").first
    assistant.get_by_role("button", name="Answer").focus()
    for row in range(1, 6):
        guess = "".join(assistant.locator(".mm-tray .mm-peg").all_inner_texts())
        exact, misplaced = brute.score("312", guess)
        lab.page.keyboard.type("+" * exact + "-" * misplaced)
        lab.page.keyboard.press("Enter")
        expect(assistant.locator(".mm-played > li")).to_have_count(row)
        if guess == "312":
            break
    expect(assistant).to_contain_text(f"Cracked in {row} guesses!")
    expect(assistant.get_by_role("button", name="Play again")).to_be_focused()
