"""From a pupil's answer to the teacher's spreadsheet, in real JupyterLab."""

from playwright.sync_api import expect

CELLS = (
    'mm.ask.number("How many?", 3, key="02.total")',
    'mm.HandIn("02")',
    'mm.teacher.Homework(key="teacher.homework")',
)


def test_copy_paste_pick_and_export(lab):
    widgets, page = lab.run(*CELLS), lab.page
    question, pupil, teacher = (widgets.nth(i) for i in range(3))
    question.get_by_role("textbox").fill("2")
    page.keyboard.press("Enter")
    expect(question).to_contain_text("too low")

    def hand_in(name):
        pupil.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
        lab.settle()

    hand_in("=Zoë")
    # As on plain http, where a page has no navigator.clipboard.
    page.evaluate("Object.defineProperty(navigator, 'clipboard', { configurable: true })")
    pupil.get_by_role("button", name="Copy the text").click()
    expect(pupil).to_contain_text("Copied.")
    page.evaluate("delete navigator.clipboard")
    teacher.get_by_role("textbox").focus()
    page.keyboard.press("ControlOrMeta+V")
    teacher.get_by_role("button", name="Add them").click()
    expect(teacher).to_contain_text("Lesson 2: Find the digits (1 pupil)")

    pupil.get_by_label("Your name").fill("Ben")
    expect(pupil.get_by_role("button", name="Copy the text")).to_be_hidden()
    hand_in("Ben")
    with page.expect_download() as saved:
        pupil.get_by_role("button", name="Save as a file").click()
    content = saved.value.path().read_bytes()
    files = {"ben.txt": content, "half.txt": content[:40]}
    teacher.get_by_label("Or pick files").set_input_files(
        [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    )
    expect(teacher).to_contain_text("Not counted: “Ben, 02” (“half.txt”)")
    expect(teacher).to_contain_text("2 × “2”")
    teacher.get_by_role("button", name="Ben").click()
    expect(teacher).to_contain_text("not finished (“2”)")
    with page.expect_download() as exported:
        teacher.get_by_role("button", name="Pupils as CSV").click()
    assert '"\'=Zoë",' in exported.value.path().read_text(encoding="utf-8-sig")
    expect(widgets).to_have_count(3)
    assert lab.violations() == []
    assert "Zoë" not in lab.saved_notebook()
