"""The way in and out for all saved work: on the site, and in any notebook."""

import time

from mmteach._base.errors import InputError
from mmteach._base.i18n import _, all_of, ngettext
from mmteach.saving import stores, transfer
from mmteach.saving.documents import not_saved
from mmteach.show.html import Html, join, tag
from mmteach.ui.controls import Uploads, button, buttons, file_picker, folded
from mmteach.ui.widget import Widget


class MyWork(Widget):
    """Saves all games, answers and records as one file, and takes such a file in."""

    def __init__(self) -> None:
        self._store = stores.current()
        self._arriving: dict[str, str] = {}
        super().__init__()

    def do_save(self) -> None:
        work = transfer.all_work(self._store)
        if not work:
            raise InputError(_("There is nothing to save yet. Play or answer something first."))
        name = f"mmteach-{time.strftime('%Y-%m-%d')}.json"
        self.download(name, transfer.write_file(work), "application/json")
        self.tell(_("Look for {file} in your downloads.").format(file=name), "good")

    def do_open(self, uploads: Uploads) -> None:
        for name, content in uploads:
            self._arriving = transfer.read_file(name, content)
            if behind := transfer.arrival(self._arriving, self._store).behind:
                self._ask_which(len(behind))
            else:
                self.do_take(False)

    def _ask_which(self, n: int) -> None:
        question = ngettext(
            "For {n} task, the work on this device is newer than that in the file.",
            "For {n} tasks, the work on this device is newer than that in the file.",
            n,
        )
        answers = buttons(
            button(_("Keep the newer work"), "take", False, primary=True),
            button(_("Replace it from the file"), "take", True),
        )
        self.tell(join(tag("p", question.format(n=n)), answers), "warn")

    def do_take(self, over_newer: bool) -> None:
        ahead, behind = transfer.arrival(self._arriving, self._store)
        taken = ahead | behind if over_newer else ahead
        try:
            for name, text in taken.items():
                self._store.write(name, text)
        except OSError as error:
            raise InputError(not_saved(error)) from None
        if unread := [x for x, text in self._arriving.items() if not transfer.opened(x, text)]:
            message = _(
                "These parts are damaged or come from a newer mmteach, and were left out: {names}. "
                "The rest of your work is here now."
            )
            self.tell(message.format(names=all_of(unread)), "warn")
        elif taken:
            self.tell(_("Your work is here now. Open a lesson to go on with it."), "good")
        else:
            self.tell(_("The file holds nothing newer than the work on this device."))

    def draw(self) -> Html:
        picker = file_picker(_("Open work from a file"), "open", limit=transfer.LARGEST)
        return join(
            tag("p", self.summary()),
            buttons(button(_("Save my work"), "save", primary=True)),
            self.notices("save"),
            picker,
            self.notices(),
            self._code(),
        )

    def _code(self) -> Html:
        """A notebook has its own cells, so code from a page is offered for copying."""
        names = [name for name in self._store.names() if name.startswith("code-")]
        edits = filter(None, (transfer.opened(x, self._store.read(x) or "") for x in names))
        written = sorted((str(x.get("lesson")), str(x["source"])) for x in edits if x.get("source"))
        listed = [(tag("p", lesson, class_="mm-faint"), tag("pre", x)) for lesson, x in written]
        return folded(_("The code that you wrote on the pages"), listed) if listed else Html()

    def summary(self) -> str:
        return _(
            "Save all your games and answers as one file. "
            "Open that file here on another device, and go on where you stopped."
        )

    def picture(self) -> Html:
        return tag("p", self.summary())
