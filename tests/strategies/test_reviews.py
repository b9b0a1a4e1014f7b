from collections import Counter

import pytest
from hypothesis import given, settings

import mmteach as mm
from mmteach.strategies.reviews import easy_reading
from tests import brute


def game(rules, secret, *guesses):
    clues = mm.Clues(rules)
    for guess in guesses:
        clues = clues.play(guess, secret)
    return clues


def worst_and_expected(guess, candidates):
    sizes = Counter(brute.score(code, guess) for code in candidates).values()
    return max(sizes), sum(size * size for size in sizes) / len(candidates)


@settings(max_examples=40)
@given(brute.games(brute.small_rules(most_places=3, most_symbols=5)))
def test_every_figure_equals_brute_force(played):
    _, clues = played
    review = mm.review(clues)
    left = [brute.candidates(clues.only(range(1, n + 1))) for n in range(len(clues) + 1)]
    assert review.remaining == tuple(map(len, left))
    assert review.determined_after == next((n for n, c in enumerate(left) if len(c) == 1), None)
    assert len(review.moves) == len(clues)
    for n, move in enumerate(review.moves):
        figures = [worst_and_expected(g, left[n]) for g in brute.codes(clues.rules, guesses=True)]
        assert (move.before, move.after) == (len(left[n]), len(left[n + 1]))
        assert (move.played.largest, move.played.expected) == worst_and_expected(
            move.guess, left[n]
        )
        assert move.safest.largest == min(worst for worst, _ in figures)
        assert move.sharpest.expected == min(expected for _, expected in figures)
        ignored = [row for row in range(1, n + 1) if not brute.fits(move.guess, clues.only([row]))]
        assert move.ignored_rows == tuple(ignored)
        assert move.grade(move.safest) == move.grade(move.sharpest) == "best"
    assert str(review)
    assert "<li>" in review._repr_html_() or not clues


@pytest.mark.parametrize(
    ("opening", "worst", "skill"),
    [
        ("1111", 625, "readable"),
        ("1112", 317, "weak"),
        ("1122", 256, "best"),
        ("1123", 276, "best"),
        ("1234", 312, "good"),
    ],
)
def test_the_five_openings(opening, worst, skill):
    (move,) = mm.review(game(mm.CLASSIC, "3456", opening)).moves
    assert (move.played.largest, move.skill) == (worst, skill)
    assert (move.safest.largest, round(move.sharpest.expected, 1)) == (256, 185.3)


def test_luck_changes_with_the_answer_and_skill_does_not():
    answers = [(0, 0), (1, 1), (0, 3), (4, 0)]
    moves = [mm.review(mm.Clues().add("1122", *answer)).moves[0] for answer in answers]
    assert [move.after for move in moves] == [256, 208, 16, 1]
    assert [move.skill for move in moves] == ["best"] * 4
    assert [move.luck for move in moves] == ["unlucky", "average", "lucky", "lucky"]


def test_a_probe_that_cannot_win_is_no_blunder():
    move = mm.review(game(mm.CLASSIC, "2311", "1122", "1213")).moves[1]
    assert (move.before, move.played.largest, move.ignored_rows) == (16, 4, (1,))
    assert move.skill == "best"
    assert "ignores row 1, so it could not win. That is no blunder" in str(move)


def test_of_equal_piles_the_guess_that_can_win_is_better():
    clues = game(mm.DIGITS, "1746", "1234", "5678", "1235", "1784", "1276")
    move = next(move for move in mm.review(clues.play("1746", "1746")).moves if move.before <= 2)
    assert move.grade(move.retry("1746")) == "best"
    two_left = mm.Clues(mm.Rules(2, "123", max_repeats=1)).add("13", 0, 1).add("13", 0, 1)
    move = mm.review(two_left).moves[1]
    assert [move.grade(move.retry(guess)) for guess in ("21", "12", "13")] == [
        "best",
        "good",
        "wasted",
    ]


@pytest.mark.parametrize(
    ("feedback", "guess", "reading"),
    [
        ((1, 1), "1235", ("swap-one", 1)),
        ((1, 1), "2134", ("swap-two-places", 1)),
        ((1, 1), "5678", ("all-new", None)),
        ((1, 1), "1256", None),
        ((0, 0), "2134", None),
        ((2, 2), "1235", None),
    ],
)
def test_principle_2_credits_easy_answers_that_say_something(feedback, guess, reading):
    assert easy_reading(mm.partition(guess, mm.Clues(mm.DIGITS).add("1234", *feedback))) == reading


def test_guessing_on_after_the_code_is_determined():
    review = mm.review(game(mm.DIGITS, "1746", "1234", "5678", "1235", "1467", "1764", "1746"))
    assert review.determined_after == 4
    assert [move.skill for move in review.moves[4:]] == ["wasted", "best"]
    assert "After row 4 the code was determined: only 1746 was left." in str(review)
    assert "playing it would have won" in str(review.moves[4])
    assert "equally likely" in str(review)


def test_an_unfinished_game_keeps_its_secret():
    said = str(mm.review(game(mm.BULLS_AND_COWS, "4071", "1074")))
    assert "6 candidates are left" in said
    assert "2 bulls, 2 cows" in said
    assert "4071" not in said
    assert str(mm.review(mm.Clues())) == "There are no rows to review yet."


def test_refusals():
    with pytest.raises(mm.ContradictionError):
        mm.review(mm.Clues().add("1111", 1, 0).add("1111", 2, 0))
    with pytest.raises(mm.TooLargeError):
        mm.review(game(mm.Rules(10, "0123456789"), "0" * 10, "1" * 10))
    with pytest.raises(mm.InputError, match="needs clues"):
        mm.review("1234")


def test_the_two_phase_method_is_never_scolded():
    skills = set()
    for seed in range(12):
        secret, clues = mm.make_secret(mm.DIGITS, seed=seed), mm.Clues(mm.DIGITS)
        while not clues.won:
            clues = clues.play(mm.suggest(clues, "two-phase"), secret)
        skills |= {move.skill for move in mm.review(clues).moves}
    assert skills == {"best", "good", "readable", "method"}


def test_the_plain_form_has_candidates_and_ignored_rows_but_no_piles():
    clues = mm.Clues(mm.DIGITS).add("1234", 0, 1).add("5678", 2, 1)
    plain = mm.review(clues, detailed=False)
    assert str(plain).splitlines()[2].split()[-4:] == ["720", "→", "36", "1"]
    assert "pile" not in str(plain) + plain._repr_html_()
