import json
import shutil
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mmteach as mm
from tests import brute

WORKED = mm.Clues(mm.DIGITS).add("1234", 1, 1).add("5678", 0, 2).add("1235", 1, 0)


def play(board, *guesses):
    for guess in guesses:
        board.act("editor.copy", guess)
        board.act("submit")
    return board


def secret_of(board):
    board.act("give_up", True)
    return board._game.code


def test_a_game_is_scored_row_by_row_until_it_is_won():
    board = play(mm.Board(secret="1234"), "1122", "1111", "1234", "5555")
    assert list(board.clues) == [("1122", (1, 1)), ("1111", (1, 0)), ("1234", (4, 0))]
    assert "Cracked in 3 guesses!" in board.html
    assert board.outcome().status == "solved"


def test_the_code_is_shown_after_a_loss():
    board = play(mm.Board(mm.Rules(max_guesses=2), secret="1234"), "5555")
    assert "1 guess left" in board.html
    assert "mm-revealed" not in board.html
    play(board, "6666")
    assert "No guesses left." in board.html
    assert "mm-revealed" in board.html


def test_a_refused_guess_says_why_stays_in_the_holes_and_costs_no_turn():
    board = play(mm.Board(mm.DIGITS), "1123")
    assert "1123 has the digit 1 twice" in board.html
    assert (len(board.clues), board.editor.code) == (0, "1123")
    board.act("editor.pick", 0)
    assert not board.act("submit")
    assert "Fill every hole first." in board.html


def test_nothing_that_is_shown_depends_on_the_secret_before_the_end():
    def shown(secret):
        board = play(mm.Board(secret=secret, notes=True), "5566")
        board.act("settings")
        board.act("notes.hint")
        board.act("give_up")
        return board.get_state()["html"], repr(board), board.picture()

    assert shown("1234") == shown("4411")


@pytest.mark.parametrize("action", ["new", "give_up"])
def test_ending_a_game_takes_a_second_click(action):
    board = play(mm.Board(secret="1234"), "1122")
    board.act(action)
    assert "No, keep going" in board.html
    board.act("dismiss")
    assert "No, keep going" not in board.html
    assert "9 guesses left" in board.html
    board.act(action, True)
    assert "9 guesses left" not in board.html


def test_a_given_secret_stays_until_it_has_been_shown():
    board = mm.Board(mm.SUPER, secret="12345", seed=1, notes=True)
    board.act("notes.symbol", "1")
    board.act("new")
    assert board.notes.marks
    play(board, "11111").act("new", True)
    assert (len(board.clues), len(board.notes.marks), secret_of(board)) == (0, 0, "12345")
    board.act("new")
    assert secret_of(board) != "12345"


def test_a_seed_gives_a_class_the_same_series_of_secrets():
    def series(board):
        return [(secret_of(board), board.act("new"))[0] for _game in range(3)]

    first = series(mm.Board(seed=7, maker="patterns"))
    assert first == series(mm.Board(seed=7, maker="patterns"))
    assert first[0] == mm.make_secret(mm.CLASSIC, maker="patterns", seed=7)
    assert len(set(first)) == 3


def test_a_class_word_ignores_case_and_spaces():
    boards = [mm.Board(mm.SUPER), mm.Board(mm.SUPER)]
    for board, word in zip(boards, [" <b>Tiger", "<b>tiger  "], strict=True):
        board.act("settings")
        board.act("settings.apply", word=word)
    assert "&lt;b&gt;Tiger" in boards[0].html
    assert secret_of(boards[0]) == secret_of(boards[1])


def test_the_secret_fits_the_given_rows_which_stay_for_the_next_game():
    secrets = {secret_of(mm.Board(clues=WORKED, seed=seed)) for seed in range(12)}
    assert len(secrets) > 4
    assert secrets <= set(brute.candidates(WORKED))
    board = play(mm.Board(clues=WORKED, secret="1746"), "1746")
    board.act("new")
    assert board.clues == WORKED


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"clues": WORKED, "secret": "1234"}, "does not fit row 1"),
        ({"clues": WORKED, "rules": mm.CLASSIC}, "other rules"),
        ({"clues": WORKED.add("1234", 0, 0)}, "No code fits"),
        ({"rules": "classic"}, "needs the rules"),
        ({"secret": "123"}, "123"),
        ({"maker": "evil"}, "largest-pile"),
        ({"maker": "largest-pile", "secret": "1234"}, "takes no secret"),
        ({"maker": "largest-pile", "rules": mm.Rules(10, "0123456789")}, "fewer places"),
        ({"notes": ["abacus"]}, "tracker"),
    ],
)
def test_bad_options_are_refused(options, words):
    with pytest.raises(mm.InputError, match=words):
        mm.Board(**options)


@given(brute.small_rules(), st.data())
def test_the_largest_pile_codemaker_answers_with_a_largest_pile(rules, data):
    board = mm.Board(rules, maker="largest-pile")
    for _turn in range(min(3, rules.max_guesses or 3)):
        guess = data.draw(st.sampled_from(brute.codes(rules)))
        left = brute.candidates(board.clues)
        piles = Counter(brute.score(code, guess) for code in left)
        play(board, guess)
        assert piles[board.clues[-1].feedback] == max(piles.values())
        assert board.clues.won == (list(left) == [guess])
        if board.clues.won:
            break
    assert brute.fits(secret_of(board), board.clues)


def test_a_second_player_sets_the_secret_unseen():
    board = mm.Board(mm.DIGITS, maker="second-player", notes=True)
    play(board, "1123")
    assert "repeats a symbol too often" in board.html
    assert "1123" not in board.html
    board.act("editor.copy", "9182")
    assert "9182" not in board.html + json.dumps(board.snapshot())
    board.act("submit")
    assert "9182" not in board.html
    assert play(board, "9182").clues.won
    board.act("new")
    assert "Hide it" in board.html


def test_the_settings_reach_the_largest_board():
    board = mm.Board()
    board.act("notes")
    board.act("settings")
    fields = {"length": "10", "symbols": "16", "look": "pictures", "repeats": "2", "guesses": "0"}
    assert board.act("settings.apply", blanks=True, maker="patterns", **fields)
    assert board.rules == mm.Rules(10, "1234567890ABCDEF_", max_repeats=2, max_guesses=None)
    assert board.rules.look == "pictures"
    play(board, "12345ABC__")
    assert board.clues[0].feedback == brute.score(secret_of(board), "12345ABC__")


@pytest.mark.parametrize("fields", [{"length": "7", "repeats": "1"}, {"maker": "ault"}])
def test_impossible_settings_leave_the_game_alone(fields):
    board = play(mm.Board(mm.Rules(max_repeats=1), secret="1234"), "1235")
    board.act("settings")
    assert not board.act("settings.apply", **fields)
    assert "mm-bad" in board.html
    assert play(board, "1234").clues.won


def test_a_preset_brings_its_own_look():
    board = mm.Board()
    board.act("settings")
    board.act("settings.preset", "Bulls and Cows")
    board.act("settings.apply")
    assert repr(board.rules) == repr(mm.BULLS_AND_COWS)


@pytest.mark.parametrize(("misses", "word"), [(4, "Very good"), (5, "Very good"), (6, "Solid")])
def test_bulls_and_cows_has_a_word_on_the_result(misses, word):
    board = play(mm.Board(mm.BULLS_AND_COWS, secret="4071"), *["1074"] * misses)
    assert "2 bulls, 2 cows" in board.html
    assert board.notes.names == ("tracker",)
    assert word in play(board, "4071").html


def test_the_rows_that_the_notes_cite_are_lit():
    board = mm.Board(clues=WORKED, notes=True)
    board.act("notes.why")
    board.act("notes.symbol", "4")
    assert board.html.count('<li class="mm-lit">') == len(board.notes.lit_rows) == 2


def test_the_review_is_offered_only_at_the_end():
    board = play(mm.Board(secret="1234"), "1122")
    board.act("review")
    assert board.review is None
    play(board, "1234").act("review")
    assert board.review.draw() in board.html


def test_a_game_comes_back_with_its_settings_notes_and_half_built_row(saved_work):
    board = mm.Board(notes=True, key="game")
    board.act("settings")
    board.act("settings.apply", length="5", look="pictures")
    play(board, "11223").act("notes.symbol", "6")
    board.act("editor.put", "3")
    again = mm.Board(notes=True, key="game")
    assert (again.rules.look, again.clues, again.editor.row[0]) == ("pictures", board.clues, "3")
    assert again.notes.marks.tracker.cold == "6"
    secret = again._game.secret
    assert secret == board._game.secret
    states = [json.loads(file.read_text())["state"] for file in saved_work.glob("work-*")]
    assert states
    assert f'"{secret}"' not in json.dumps(states)


def test_other_rules_under_a_key_start_afresh_and_keep_the_old_work(saved_work):
    play(mm.Board(secret="1234", key="game"), "1122")
    assert len(play(mm.Board(mm.DIGITS, key="game"), "1234").clues) == 1
    assert len(mm.Board(secret="4321", key="game").clues) == 0
    assert mm.Board(secret="1234", key="game").clues[0].guess == "1122"


def test_two_notebooks_lose_no_row_and_no_record(saved_work):
    one, two = (mm.Board(secret="1234", key="game") for _notebook in range(2))
    play(one, "1122")
    two.act("editor.put", "1")
    assert len(play(two, "5566", "1234").clues) == 3
    play(mm.Board(secret="1111", key="other"), "1122", "1111")
    assert "Games played: 2. Won: 2. Personal best: 2 guesses." in mm.Board().html
    assert "Games played" not in mm.Board(mm.DIGITS).html


def test_a_better_game_is_a_new_personal_best_unless_rows_were_given(saved_work):
    play(mm.Board(mm.DIGITS, secret="1746"), "1234", "5678", "1746")
    assert "new personal" not in play(mm.Board(clues=WORKED, secret="1746"), "1746").html
    assert "new personal" in play(mm.Board(mm.DIGITS, secret="1746"), "1234", "1746").html


def test_a_tie_is_no_new_personal_best(saved_work):
    play(mm.Board(secret="1234"), "1122", "1234")
    assert "new personal" not in play(mm.Board(secret="4321"), "1122", "4321").html


def test_the_personal_best_can_be_reset_and_the_games_still_count(saved_work):
    board = play(mm.Board(secret="1234"), "1234")
    board.act("reset_best")
    assert "Personal best: 1 guess." in mm.Board().html
    board.act("reset_best", True)
    assert "Personal best" not in mm.Board().html
    play(mm.Board(secret="4321"), "1122", "4321")
    assert "Games played: 2. Won: 2. Personal best: 2 guesses." in mm.Board().html


def test_a_game_for_two_is_not_recorded(saved_work):
    assert play(mm.Board(maker="second-player"), "1234", "1234").clues.won
    assert "Games played" not in mm.Board().html


def with_word(board, word):
    board.act("settings")
    board.act("settings.apply", word=word)
    return board


def test_a_class_word_whose_code_was_shown_sets_no_record_on_any_board(saved_work):
    board = with_word(mm.Board(), "tiger")
    code = secret_of(board)
    assert play(with_word(board, "Tiger"), code).clues.won
    assert board.outcome().status == "shown"
    assert play(with_word(mm.Board(), "tiger"), code).clues.won
    assert "Games played" not in mm.Board().html
    play(with_word(board, "lion"), board._game.secret)
    assert board.outcome().status == "solved"
    assert "Games played: 1. Won: 1." in mm.Board().html


def test_hints_add_up_over_games_and_reloads(saved_work):
    for click in [("notes.hint",), ("new", True), ("notes.hint",)]:
        mm.Board(clues=WORKED, key="game").act(*click)
    assert mm.Board(clues=WORKED, key="game").counts["hints"] == 2


def test_the_outcome_outlives_the_next_game_and_a_reload(saved_work):
    def board():
        return mm.Board(secret="1234", key="game")

    board().act("give_up", True)
    board().act("new")
    assert board().outcome().status == "shown"
    play(board(), board()._game.secret).act("new")
    assert board().outcome().status == "solved"
    board().act("give_up", True)
    assert board().outcome().status == "solved"


def test_a_game_saved_by_the_first_release_opens(saved_work):
    shutil.copytree(Path(__file__).parents[1] / "samples" / "board", saved_work)
    board = mm.Board(mm.DIGITS, notes=True, key="sample.board")
    assert board.clues == WORKED
    assert board.notes.marks.tracker.cold == "9"
    assert board.editor.row == ["1", "", "", ""]
    assert play(board, "1746").clues.won


def test_the_lock_is_a_preset_and_can_be_played():
    board = mm.Board()
    board.act("settings")
    board.act("settings.preset", "Lock")
    board.act("settings.apply")
    assert (board.rules, board.rules.look) == (mm.LOCK, "digits")
    assert list(play(mm.Board(mm.LOCK, secret="004"), "040", "004").clues) == [
        ("040", (1, 2)),
        ("004", (3, 0)),
    ]
