"""`print` works while a learner's function is checked."""

import mmteach as mm


def double(n):
    print("<i>n is", n)
    return 2 * n if n < 3 else 0


def test_the_output_of_the_failing_case_is_shown_as_text(capsys):
    question = mm.ask.function(double, like=lambda n: 2 * n, cases=range(1, 9))
    assert "double(3) printed:<pre>&lt;i&gt;n is 3</pre>" in question.html
    assert "n is 1" not in question.html
    assert not capsys.readouterr().out


def test_a_function_that_passes_shows_its_first_case():
    question = mm.ask.function(double, like=lambda n: 2 * n, cases=[1, 2])
    assert question.right
    assert "double(1) printed:<pre>&lt;i&gt;n is 1</pre>" in question.html


def test_an_endless_loop_shows_the_beginning_of_its_output(monkeypatch):
    def endless(n):
        while True:
            print("x" * 500)

    monkeypatch.setattr("mmteach.ask.exercise.SECONDS_FOR_A_CASE", 0.05)
    html = mm.ask.function(endless, like=abs, cases=[1]).html
    assert "loop that never ends" in html
    assert "x" * 500 in html
    assert len(html) < 5000
