"""The page, with pasted text."""

from unittest.mock import Mock

from widgets.your_data import source

from .files import CLEAN, written
from .visit import rerun, visit

FOUR = "truth,score\n1,0.9\n1,0.3\n0,0.25\n0,0.6\n0,0.1\n"


def paste(text):
    app = visit("your-data").app
    app.text_area[0].set_value(text)
    next(button for button in app.button if button.label == "Open pasted text").click()
    return rerun(app)


def choose(page, label, value):
    app = page.app
    boxes = [*app.selectbox, *app.checkbox, *app.text_input, *app.number_input]
    next(box for box in boxes if box.label == label).set_value(value)
    return rerun(app)


def counts(page):
    return [int(page.frame[cell]) for cell in ("tp", "fp", "fn", "tn")]


def test_guesses_are_shown_and_each_can_be_corrected():
    page = paste(
        "truth,other,score,age\n1,a,0.9,20\n1,b,0.3,70\n0,b,0.6,60\n0,b,0.1,30\n0,a,,9\nSum,,1.9,189\n"
    )
    shown = {box.label: box.value for box in page.app.selectbox[:3]}
    assert shown == {"Truth column": "truth", "Score column": "score", "Positive class": "1"}
    assert "4 rows used, 2 left out" in page.notes
    assert "The last row reads as totals" in page.notes
    page = choose(page, "Truth column", "other")
    assert "check that it is “other”" in page.notes
    page = choose(page, "Positive class", "b")
    assert counts(page) == [1, 1, 2, 0]
    assert "ROC AUC is under 0.5" in page.notes
    page = choose(page, "Score column", "age")
    assert (page.frame["roc_auc"], "5 rows used" in page.notes) == ("1.000", True)


def test_a_typed_threshold_is_exact_in_either_direction():
    page = choose(paste(FOUR), "Type an exact threshold", "0,2500001")
    assert counts(page) == [2, 1, 0, 2]
    assert counts(choose(page, "Lower means positive", True)) == [0, 2, 2, 1]


def test_a_goal_moves_the_slider_which_stays_when_another_page_clears_the_url():
    page = choose(paste(FOUR), "Recommend a threshold", "recall")
    assert (page.sliders, counts(page)) == ({"threshold": "0.3"}, [2, 1, 0, 2])
    assert "66.7% precision (95% interval 20.8% to 93.9%)" in page.notes
    assert "with 1 false positive and 0 false negatives" in page.notes
    assert "chosen on this same data" in page.notes
    page.app.query_params.clear()
    page = rerun(page.app)
    assert page.sliders == {"threshold": "0.3"}
    assert "None at this threshold" in page.text("worst_fn")


def test_confidence_warns_until_it_is_converted():
    page = paste("truth,pred,confidence\n1,1,0.8\n0,0,NA\n1,0,0.9\n0,0,0.7\n0,1,0.6\n1,1,0.95\n")
    assert "looks like confidence" in page.notes
    page = choose(page, "Convert confidence with the predicted labels", True)
    assert "looks like confidence" not in page.notes
    assert counts(page) == [2, 1, 1, 1]
    assert page.text("worst_fn") == (
        "False negatives, furthest from the threshold first "
        "Data row truth Score used confidence pred 3 1 0.1 0.9 0"
    )


def test_predicted_labels_have_a_matrix_and_no_slider():
    page = paste("truth,pred\nyes,yes\nyes,no\nno,no\nno,no\n")
    assert (counts(page), page.sliders) == ([1, 0, 1, 2], {})
    assert "There is no slider" in page.notes


def test_the_positive_class_box_overrules_a_class_picked_in_the_matrix():
    page = paste("truth,pred\na,a\nb,b\nb,b\nc,c\nc,c\nc,c\n")
    page.app.query_params["pick"] = "1"
    assert counts(choose(page, "Positive class", "c")) == [3, 0, 0, 3]


def test_a_file_without_scores_or_labels_says_so():
    assert "No column holds plain numbers" in paste(written("truth,score\n", "{y},[{s}]")).notes


def test_a_refused_file_says_why():
    assert "The file is empty" in paste("").notes


def test_four_counts():
    page = choose(visit("your-data"), "True positives", 12)
    assert (counts(page), page.frame["precision"]) == ([12, 4, 2, 90], "75%")


def test_the_file_is_parsed_once(monkeypatch):
    monkeypatch.setattr(source, "read", read := Mock(wraps=source.read))
    page = choose(paste(CLEAN), "Positive class", "0")
    choose(page, "Recommend a threshold", "cost")
    assert read.call_count == 1


def test_a_refused_file_leaves_the_open_one():
    page = choose(paste(FOUR), "Type an exact threshold", "0.2")
    page.app.file_uploader[0].set_value(("list.csv", b"names\nAda\nBen\n", "text/csv"))
    page = rerun(page.app)
    assert "“list.csv” was not opened. Only one column was found." in page.notes
    assert counts(page) == [2, 2, 0, 1]
