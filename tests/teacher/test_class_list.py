import pytest

import mmteach as mm
from mmteach._base.typed import decode
from mmteach.teacher.class_list import read_names, unmatched

CLASS = ("Jürgen Groß", "Ada Byron")


@pytest.mark.parametrize(
    "text",
    [
        " Jürgen  Groß\n\nAda Byron\n",
        "Name\nJürgen Groß\nAda Byron",
        '"Student name"\n"Jürgen Groß"\n"Ada Byron"',
        "First name,Last name,Email address\nJürgen,Groß,j@school.example\nAda,Byron,",
        "Klasse 7b;;\nStand: Montag;;\n\nNr.;Name;Vorname\n1;Groß;Jürgen\n;;\n2;Byron;Ada",
        "sep=;\nNachname;Vorname(n)\nGroß;Jürgen\nNachname;Vorname(n)\nByron;Ada",
        "Schüler/in\tNote\nJürgen Groß\tgut\nAda Byron",
        'Name;Note\n"Jürgen\nGroß";"zwei\nZeilen"\nAda Byron;',
        "1;Jürgen;Groß;7b\n2;Ada;Byron;7b",
        "Jürgen,Groß,j@school.example\nAda,Byron,a@school.example",
        "Ju\u0308rgen\u00a0Groß\nAda\u200b Byron",
    ],
)
def test_lists_as_people_and_programs_write_them(text):
    assert read_names(text) == CLASS


@pytest.mark.parametrize("name", ["Byron, Ada", "Ada 2", "O’Neill", "مهر\u200cناز", "=1+1", "李"])
@pytest.mark.parametrize("header", ["", "Name\n"])
def test_a_name_stays_as_it_was_written(name, header):
    assert read_names(header + name) == (name,)


@pytest.mark.parametrize("text", ["", "Vorname;Name\n;", "\u200c"])
def test_a_list_without_names_is_refused(text):
    with pytest.raises(mm.InputError, match="no names"):
        read_names(text)


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1252", "utf-8", "utf-16"])
@pytest.mark.parametrize(
    "name", ["Jürgen", "Jörg", "Käthe", "Groß", "Özlem", "François", "Zoë", "Léa", "JÜRGEN MÜLLER"]
)
def test_old_encodings_are_told_apart(name, encoding):
    text = f"{name}\nBjörn Müller" if name.isupper() or name == "Zoë" else name
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("text", ["Miloš", "Žofie", "Saša", "O’Neill", "1234 – 1·2", "5 €"])
def test_windows_text_stays_windows_text(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("handed_in", "missing", "strangers"),
    [
        (["juergen gross", "Zoe Ito", "Ben Roy", "ben ito"], [], []),
        (["Jürgen", "Zoë Marie Ito", "Ben R."], ["Ben Ito"], []),
        (["Ben", "Cem", "Groß"], ["Zoë Ito", "Ben Ito", "Ben Roy"], ["Ben", "Cem"]),
        (["Ben Ito", "Ben Ito"], ["Groß, Jürgen", "Zoë Ito", "Ben Roy"], ["Ben Ito"]),
    ],
)
def test_who_is_missing(handed_in, missing, strangers):
    listed = ["Groß, Jürgen", "Zoë Ito", "Ben Ito", "Ben Roy"]
    assert unmatched(listed, handed_in) == (missing, strangers)
