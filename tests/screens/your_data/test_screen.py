"""The screen, from its form to its downloads."""

import csv
import io
import re

import pytest
from sklearn.metrics import f1_score

from threshold_lab.predictions.form import PARAMS
from threshold_lab.predictions.sample import sample_file
from threshold_lab.screens import your_data
from threshold_lab.screens.your_data import say
from threshold_lab.teaching.query import Query

from ...files import CLEAN, file_of, workbook, written
from .simulated_page import opened, shown

FOUR = "truth,score\n1,0.9\n1,0.3\n0,0.25\n0,0.6\n0,0.1\n"
TWO_MODELS = "truth,a,b\n1,0.9,0.8\n1,0.3,0.7\n0,0.6,0.2\n0,0.1,0.9\n"
MANY = "truth,pred,text\na,a,one\nb,b,two\nb,a,three\nc,c,four\nc,c,five\nc,c,six\n"
SHOW = say("show_results")


def has_figures(page):
    return any("data-metric" in part.html for part in page.parts.values())


def saved_rows(page):
    return list(csv.reader(io.StringIO(page.download("cases.csv").removeprefix("\ufeff"))))


def test_each_host_says_where_the_file_goes_and_what_its_limits_are():
    for is_in_browser, place in (
        (True, "never leaves your browser"),
        (False, "server&#39;s memory"),
    ):
        page = your_data.render(your_data.OwnData(None, is_in_browser), Query())
        assert place in page.parts[0].html
        assert "100 MB" in page.parts[0].html
        assert 'href="calculator"' in page.parts[0].html


def test_choices_made_for_another_file_are_not_applied():
    page = shown(file_of(CLEAN), {"file": "other", "confirmed": "1"})
    assert (has_figures(page), say("lost") in page.text("heading")) == (False, True)


def test_only_the_same_bytes_get_the_same_start_of_an_id():
    first, again, other = (file_of(text).id.split("-")[0] for text in (FOUR, FOUR, CLEAN))
    assert first == again != other


def test_the_form_does_not_ask_for_a_positive_class_before_it_has_classes():
    asked = opened("Grew,Chance\nup,0.9\ndown,0.2\n").text("waiting")
    assert "under “Actual class” and “Model output”. Then" in asked


def test_stray_answers_are_named_and_the_page_starts_on_a_real_class():
    actual, said = list("xxyyzz"), ["x", "Dunno", "y", "", "z", "x"]
    rows = "".join(f"{a},{b}\n" for a, b in zip(actual, said, strict=True))
    page = opened("truth,pred\n" + rows).choose("blanks", "Count them as wrong").press(SHOW)
    f1 = f1_score(actual, said, labels=list("xyz"), average="macro")
    assert re.search(f"“Dunno”, “.no answer.”.*macro F1 is {f1:.1%}", page.text("usage"))
    assert page.counts == [1, 1, 1, 3]


def test_clear_headings_open_at_once_and_rows_are_accounted_for():
    page = opened("y_true,y_score\n1,0.9\n1,0.3\n0,0.6\n0,0.1\n0,\nSum,1.9\n")
    assert page.counts == [1, 1, 1, 1]
    assert re.search("4 rows are used. 1 row is left out.*“Sum . 1.9”", page.text("usage"))


def test_no_figure_shows_until_the_form_is_answered_and_confirmed():
    page = opened(written("age,Grew,Chance\n", "{age},{y},{s}", ("dead", "alive")))
    assert list(page.options("actual"))[1:4] == ["age", "Grew", "Chance"]
    assert "Add the actual classes" in page.text("help")
    page = page.press(SHOW)
    for param, text in (("actual", "Grew"), ("output", "Chance"), ("positive", "alive")):
        assert not has_figures(page)
        page = page.choose(param, text)
    assert not has_figures(page)
    assert page.text("preview").count("Grew (actual) Chance (output) 2 20 dead") == 1
    assert has_figures(page.press(SHOW))


def test_a_table_with_a_block_below_waits_although_its_headings_are_clear():
    page = opened(CLEAN + "\nx,curve\n" + "3,0.5\n" * 20)
    assert (has_figures(page), "another block" in page.text("waiting")) == (False, True)
    assert "63 x curve" in page.text("raw")
    assert sum(page.press(SHOW).counts) == 60
    assert sum(page.choose("last", "11").press(SHOW).counts) == 10


def test_among_many_columns_the_chosen_ones_come_first():
    page = opened(written("a,b,c,d,e,f,score,truth\n", "{age}," * 6 + "{s},{y}"))
    assert "Row score (output) truth (actual) a b" in page.text("preview")


def test_a_workbook_starts_on_its_test_sheet_and_offers_the_others():
    train = [["y", "p"], *[[1, 0.9], [0, 0.1]] * 3]
    test = [["score", "truth"], [0.4, 1], [0.2, 0], [0.7, 1]]
    page = opened(workbook(Notes=[["Read me"]], train=train, test=test))
    assert (list(page.options("sheet")), page.counts) == (["test", "train"], [1, 0, 1, 1])
    assert page.choose("actual", "truth").choose("sheet", "train").counts == [3, 0, 0, 3]


def test_the_sample_names_its_positive_class():
    page = opened(sample_file()).choose("output", "forest_prob_eight").press(SHOW)
    assert "“eight” case" in page.text("live")


@pytest.mark.parametrize("value", ["0", "-1", "1,", "nan", "9" * 30, "²"])
@pytest.mark.parametrize("text", [TWO_MODELS, MANY])
def test_no_value_in_the_address_breaks_the_page(text, value):
    page = opened(text).asking(output="1", confirmed="1", goal="recall", more="1", compare="2")
    others = ("typed", "pin", "threshold", "cell", "pick", "compare", "goal_recall")
    for param in (*PARAMS[:12], "lower", "counts", "only", *others):
        assert "submit" in page.asking(**{param: value}).parts


def test_a_typed_threshold_is_exact_in_either_direction_and_can_be_typed_again():
    page = opened(FOUR).choose("typed", "0,2500001")
    assert page.counts == [2, 1, 0, 2]
    assert page.asking(more="1").choose("lower", "Lower means positive").counts == [0, 2, 2, 1]
    page = page.asking(threshold="0.7")
    assert (page.controls, "Typed 0.2500001" in page.text("live")) == ({"threshold": "0.7"}, True)
    assert page.choose("typed", "0,2500001").controls == {"threshold": "0.2500001"}
    assert "not a number" in page.choose("typed", "high").text("advice")


def test_a_goal_moves_the_slider():
    page = opened(FOUR).asking(threshold="0.8").choose("goal", say("goals.recall"))
    assert (page.controls, page.counts) == ({"threshold": "0.3"}, [2, 1, 0, 2])
    advice = page.text("advice")
    assert "is 0.3. It gives 66.7% precision (95% interval 20.8% to 93.9%)" in advice
    assert "with 1 false positive and 0 false negatives" in advice
    assert say("same_data") in advice
    assert page.choose("goal_recall", "50").controls == {"threshold": "0.9"}
    assert "from 1 to 100" in page.choose("goal_recall", "150").text("advice")


def test_a_pin_never_moves():
    page = opened("truth,score\n1,0.9\n1,0.065\n0,0.061\n0,0.5\n0,0.3\n")
    page = page.choose("goal", say("goals.recall"))
    assert page.controls == {"threshold": "0.065"}
    page = page.asking(pin="0.065").choose("goal", say("goals.precision"))
    assert page.live["controls"][0]["values"][page.live["pin"]] == "0.065"
    assert page.controls == {"threshold": "0.9"}


def test_the_cost_goal_and_the_cost_view_agree():
    page = opened("truth,score\n1,0.9\n1,0.305\n0,0.302\n0,0.1\n").asking(show="costs")
    assert "threshold is 0.2 to 0.3, where the errors cost 1." in page.frame["cheapest"]
    page = page.choose("goal", say("goals.cost"))
    assert "threshold is 0.305, where the errors cost 0." in page.frame["cheapest"]


def test_k_stays_while_another_view_is_open():
    page = opened(written("truth,score\n", "{y},{s}") + written("", "{y},{s}") * 9)
    page = page.asking(view="top", k="137")
    views = {id: text for text, id in page.options("view").items()}
    page = page.choose("view", views["reliability"]).choose("view", views["top"])
    assert page.only("closer").controls == {"k": "137"}


def test_the_threshold_and_the_compared_models_stay_when_the_output_changes():
    page = opened(TWO_MODELS).choose("output", "a").press(SHOW).press("b").asking(threshold="0.75")
    assert "a 0.750 0.833 b 0.500 0.583" in page.text("comparison")
    page = page.choose("output", "b")
    assert "b 0.500 0.583 a 0.750 0.833" in page.text("comparison")
    assert page.controls == {"threshold": "0.75"}
    assert "comparison" not in page.press("a").parts


def test_the_direction_applies_to_each_compared_model():
    page = opened("truth,a,b\n1,1,2\n1,5,1\n0,4,8\n0,9,7\n").asking(more="1")
    page = page.choose("output", "a").choose("lower", "Lower means positive").press(SHOW).press("b")
    assert "a 0.750 0.833 b 1.000" in page.text("comparison")
    assert "“b” is under 0.5" in page.choose("lower", "Higher means positive").text("comparison")


def test_the_likeliest_models_are_offered_first():
    head, row = "age,prob_0,rank_score,xgb,truth,prob_1\n", "{age},{rest},{age},{sure},{y},{s}"
    assert opened(written(head, row)).text("compare").endswith("xgb rank_score age prob_0")


@pytest.mark.parametrize(
    "text",
    [
        ",Predicted 0,Predicted 1\nActual 0,90,4\nActual 1,2,7\n",
        "actual,1,0\n0,4,90\n1,7,2\n",
        "0,1\n90,4\n2,7\n",
        "truth,0,1,0,1,1,0\nscore,0.2,0.9,0.4,0.7,0.6,0.1\n",
    ],
    ids=["named matrix", "matrix of classes", "numbered matrix", "transposed"],
)
def test_a_table_without_a_row_for_each_case_shows_no_figure_and_says_what_to_do(text):
    page = opened(text)
    assert not has_figures(page.press(SHOW))
    assert "one row for each case" in page.text("help")


def test_advice_on_a_missing_column_follows_the_table_and_goes_once_the_columns_are_chosen():
    page = opened(written("Churned,Risk\n", "{y},{s}"))
    assert [*page.parts][-2:] == ["preview", "help"]
    assert "help" not in page.choose("actual", "Churned").choose("output", "Risk").parts


def test_an_index_is_not_offered_as_a_model():
    assert "compare" not in opened(written("id,truth,score\n", "{n},{y},{s}")).parts


def test_a_cells_cases_follow_the_threshold_and_come_with_the_other_columns():
    page = opened("text,truth,score\na,1,NA\nb,0,0.6\nc,0,0.9\nd,1,0.4\ne,1,0.8\nf,0,0.5\n")
    page = page.choose("cell", "False positives")
    assert "Row truth score text 4 0 0.9 c 3 0 0.6 b 7 0 0.5 f" in page.text("cases")
    assert saved_rows(page.asking(threshold="0.7")) == [
        ["Row", "truth", "score", "text"],
        ["4", "0", "0.9", "c"],
    ]


def test_a_long_list_is_shown_in_part_and_saved_whole():
    page = opened(CLEAN + written("", "{y},{s}") * 99).choose("cell", "True negatives")
    assert page.parts["cases"].html.count("<tr>") == 51
    assert len(saved_rows(page)) - 1 == int(page.frame["tn"].replace(",", "")) > 2000


def test_saved_text_stays_text():
    texts = ["=1+1", "@SUM(A1)", "+cmd", "-x", 'a, "b"', "é"]
    rows = io.StringIO()
    csv.writer(rows).writerows([["truth", "score", "=x"], *([0, -0.5, text] for text in texts)])
    page = opened(rows.getvalue() + "1,1,c\n").asking(cell="tn")
    heading, *saved = saved_rows(page)
    assert (heading[3], saved[0][2]) == ("'=x", "-0.5")
    assert [row[3] for row in saved] == [*(f"'{text}" for text in texts[:4]), *texts[4:]]


def test_a_converted_confidence_decides_the_cell():
    page = opened("truth,pred,confidence\n1,1,0.8\n0,0,NA\n1,0,0.9\n0,0,0.7\n0,1,0.6\n1,1,0.65\n")
    page = page.choose("kind", "The confidence in the predicted class").press(SHOW)
    assert page.counts == [2, 1, 1, 1]
    assert "Row truth confidence pred 4 1 0.9 0" in page.asking(cell="fn").text("cases")


def test_a_row_with_a_count_is_listed_once():
    page = opened("actual,predicted,n\n0,0,90\n0,1,4\n1,0,2\n1,1,7\n").choose("counts", "n")
    page = page.press(SHOW).asking(cell="tn")
    assert ("90 cases" in page.text("cases"), len(saved_rows(page))) == (True, 2)


def test_predicted_classes_have_a_matrix_and_no_slider():
    page = opened("truth,pred\nyes,yes\nyes,no\nno,no\nno,no\n")
    assert (page.counts, page.controls) == ([1, 0, 1, 2], {})
    assert say("no_slider") in page.text("usage")


@pytest.mark.parametrize("text", ["truth,score\n1,0.9\n1,0.2\n", "truth,pred\nyes,yes\nyes,no\n"])
def test_one_actual_class_shows_what_is_defined(text):
    page = opened(text).asking(show="metrics,curves,costs", goal="recall", threshold="0.5")
    assert (page.frame["recall"], page.frame["specificity"]) == ("50%", "undefined")
    assert page.leaks() == set()
    for view in ("top", "reliability"):
        assert "cases" in page.asking(view=view).parts


def test_the_positive_class_box_overrules_a_class_picked_in_the_matrix():
    assert opened(MANY).asking(pick="1").choose("positive", "c").counts == [3, 0, 0, 3]


def test_a_cell_of_many_classes_lists_its_cases():
    page = opened(MANY).choose("cell", "Actual b, predicted a")
    assert saved_rows(page)[1:] == [["4", "b", "a", "three"]]
    assert len(saved_rows(page.asking(cell="tp", pick="2"))) == 4
