import json
from pathlib import Path

import pytest

import mmteach as mm
from mmteach import jotto
from tests.lessons.reader import reply, words

SAMPLE = Path(__file__).parents[1] / "samples" / "jotto-1.json"


def play(board, *guesses):
    for guess in guesses:
        assert board.act("guess", word=guess)
    return board


def mark(board, *, hot="", cold=""):
    for letter in hot * 2 + cold:
        board.act("notes.mark", letter)


def secret_of(board):
    board.act("give_up", True)
    return words(board).split()[0].lower()


def test_a_game_to_its_end():
    board = play(jotto.Board(secret="lemon"), "Plant", "melon")
    assert [row.score for row in board.clues] == [2, 5]
    assert not board.over
    assert "in another order" in words(board)
    play(board, "LEMON")
    assert "Cracked in 3 guesses!" in words(board)
    assert "Personal best: 3 guesses" in words(board)
    assert board.outcome().status == "solved"
    assert len(play(board, "house").clues) == 3


@pytest.mark.parametrize("typed", ["qwert", "cat", "", "<b>hi</b>", "plant"])
def test_a_refused_word_costs_no_turn(typed):
    board = play(jotto.Board(secret="lemon"), "plant")
    assert not board.act("guess", word=typed)
    assert len(board.clues) == 1
    assert "This costs you no turn." in words(board)
    assert "<b>" not in board.html


def test_the_secret_shows_nowhere_until_the_end():
    board = play(jotto.Board(secret="lemon"), "plant")
    for shown in (board.html, board.summary(), board.picture(), json.dumps(board.snapshot())):
        assert "lemon" not in shown.lower()
    board.act("give_up")
    assert not board.over
    assert secret_of(board) == "lemon"
    assert board.outcome().status == "shown"


def test_help_depends_on_the_rows_alone():
    pages = []
    for secret in ("house", "brief"):
        board = play(jotto.Board(secret=secret), "plant", "plane")
        mark(board, hot="eh", cold="b")
        pages.append(
            [
                board.act(f"notes.{x}") and board.html
                for x in ("check", "hint", "fitting", "suggest")
            ]
        )
    assert pages[0] == pages[1]


def test_marks_are_judged_against_the_rows():
    board = play(jotto.Board(secret="house"), "plant", "plane")
    mark(board, hot="eah", cold="t")
    board.act("notes.check")
    statuses = {letter: verdict.status for letter, verdict in board.notes.verdicts.items()}
    assert statuses == {"a": "contradicted", "e": "proved", "h": "unproved", "t": "proved"}
    assert "2 marks are not proved" in words(board)
    assert board.notes.lit_rows == (1,)
    mark(board, cold="ah")
    board.act("notes.check")
    assert "Every mark is proved" in words(board)


def test_a_hint_points_first_and_explains_next():
    board = play(jotto.Board(secret="house"), "plant", "plane")
    board.act("notes.hint")
    assert "Look at row 1." in words(board)
    assert "scores 0" not in words(board)
    board.act("notes.hint")
    assert "PLANT scores 0. So A, L, N, P and T are cold." in words(board)
    mark(board, hot="e", cold="plant")
    board.act("notes.hint")
    assert "Counting proves nothing more yet" in words(board)
    mark(board, hot="z")
    board.act("notes.hint")
    assert "Z hot: not proved yet" in words(board)


def test_the_words_that_fit_and_the_suggestion():
    board = play(jotto.Board(secret="house"), "plant", "plane", "crane", "shore")
    board.act("notes.fitting")
    assert "4 words still fit. Show them HOMES HOUSE SHOVE WHOSE" in words(board)
    board.act("notes.suggest")
    assert jotto.suggest(board.clues).upper() in words(board)


def test_a_seed_gives_a_class_the_same_words():
    def secrets(seed):
        board = jotto.Board(seed=seed)
        return [secret_of(board) for _game in range(3) if board.act("new")]

    assert secrets("7b") == secrets("7b") != secrets("7c")
    assert len(set(secrets("7b"))) == 3


def test_a_new_game_asks_first_and_keeps_given_rows_and_an_unseen_secret():
    given = jotto.Clues().add("plant", 0)
    board = play(jotto.Board(clues=given, secret="house"), "mouse")
    board.act("new")
    assert len(board.clues) == 2
    board.act("new", True)
    assert board.clues == given
    assert secret_of(board) == "house"
    board.act("new")
    assert secret_of(board) in given.candidates()


def test_a_secret_that_cannot_be():
    with pytest.raises(mm.RulesError, match="five different letters"):
        jotto.Board(secret="apple")
    with pytest.raises(mm.ContradictionError, match="does not fit"):
        jotto.Board(clues=jotto.Clues().add("plant", 0), secret="lemon")
    with pytest.raises(mm.RulesError, match="another word list"):
        jotto.Board("de", clues=jotto.Clues("en"))


def test_work_is_saved_with_its_secret(saved_work):
    board = play(jotto.Board(key="game"), "geese")
    mark(board, hot="e", cold="x")
    again = jotto.Board(key="game")
    assert (again.clues, again.notes.marks) == (board.clues, {"e": True, "x": False})
    assert secret_of(again) == secret_of(board)
    assert not jotto.Board("de", key="game").clues


def test_the_stored_sample_opens():
    board = jotto.Board("de")
    board.restore(json.loads(SAMPLE.read_text("utf-8")))
    assert [tuple(row) for row in board.clues] == [("äpfel", 1, False), ("grüße", 2, False)]
    assert board.notes.marks == {"e": True, "ß": False}
    assert play(board, "stern").clues.won


def test_the_question_about_letters():
    clues = jotto.Clues().add("plant", 1).add("plane", 2).add("geese", 1)
    question = jotto.ask_letters(clues, "cold")
    assert "2 more letters can be proved" in reply(question, "t")
    assert "3 more letters" in reply(question, "-")
    assert "That makes E hot" in reply(question, "e, t")
    assert "fits every row and has the letter B" in reply(question, "b")
    assert "Type letters" in reply(question, "1")
    assert not question.right
    assert "used up by E" in reply(question, "T, g and S")
    assert question.right


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("DEIÜ", "deiü"), ("d, ue", "dü"), ("s / t.", "st"), ("keine", "-"), ("None.", "-")],
)
def test_letters_may_be_typed_sloppily(typed, meant):
    question = jotto.ask_letters(jotto.Clues("de").add("stein", 1), "cold")
    assert question.task.read(typed) == meant


def test_words_around_a_letter_are_no_mistake():
    question = jotto.ask_letters(jotto.Clues().add("plant", 1).add("plane", 2), "hot")
    assert "Type letters" in reply(question, "the E")
    assert question.outcome().mistakes == ()


def test_a_full_stop_after_a_guess_is_ignored():
    board = jotto.Board(secret="lemon")
    board.act("guess", word="Lemon. ")
    assert board.clues.won


def test_every_kind_of_help_is_counted_and_a_hint_quotes_its_rows():
    board = play(jotto.Board(secret="house"), "plant", "plane")
    for action in ("check", "fitting", "suggest", "hint"):
        board.act(f"notes.{action}")
    assert board.counts == {"hints": 3}
    assert "PLANT" in board.html.partition("mm-quoted")[2]


def test_giving_up_is_remembered_in_the_next_game_until_one_is_won():
    board = jotto.Board(secret="house")
    board.act("give_up", True)
    board.act("new")
    assert board.outcome().status == "shown"
    play(board, board._game.secret).act("new")
    assert board.outcome().status == "solved"
