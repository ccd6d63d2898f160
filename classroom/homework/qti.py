"""Homework as Canvas quizzes: a QTI 1.2 package, in the shape that Canvas's importer reads."""

import hashlib
import io
import re
from decimal import Decimal
from html import escape
from xml.etree.ElementTree import Element, SubElement, indent, tostring
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...teaching.text.words import Words
from .items import Item, quiz_items
from .worksheets import Homework

say = Words(__file__)
QTI = "http://www.imsglobal.org/xsd/ims_qtiasiv1p2"
PACKAGING = "http://www.imsglobal.org/xsd/imscp_v1p1"
RESPONSE = "response1"
# Canvas tells the kind of a feedback from its name.
ALWAYS, IF_WRONG = "general_fb", "general_incorrect_fb"
NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def _add(parent: Element, path: str, text: str | None = None, /, **attributes: str) -> Element:
    """New elements, each inside the one before. The last has the text and the attributes."""
    for tag in path.split("/"):
        parent = SubElement(parent, tag)
    parent.text = text
    parent.attrib.update(attributes)
    return parent


def _paragraph(text: str) -> str:
    # Canvas unwraps a bare <p> and may keep its source as text, so that & would show as &amp;.
    return f'<p dir="auto">{escape(text, quote=False)}</p>'


def _rule(rules: Element, feedback: str, is_right: bool = False) -> Element:
    """Gives its condition, to be filled in. A right answer scores, and ends the rules."""
    rule = _add(rules, "respcondition", **{"continue": "No" if is_right else "Yes"})
    condition = _add(rule, "conditionvar")
    if is_right:
        _add(rule, "setvar", "100", action="Set", varname="SCORE")
    _add(rule, "displayfeedback", feedbacktype="Response", linkrefid=feedback)
    return condition


def _choices(item: Item, shown: Element, rules: Element) -> dict[str, str]:
    """Gives the HTML of each feedback, by its name."""
    response = _add(shown, "response_lid", ident=RESPONSE, rcardinality="Single")
    options, feedback = _add(response, "render_choice"), {}
    for number, answer in enumerate(item.answers, 1):
        option = _add(options, "response_label", ident=str(number))
        _add(option, "material/mattext", answer.text, texttype="text/plain")
        feedback[f"{number}_fb"] = _paragraph(answer.feedback)
    # Canvas gives an option the score of the last rule that names it, so each has only one.
    for number, answer in sorted(enumerate(item.answers, 1), key=lambda each: each[1].is_right):
        condition = _rule(rules, f"{number}_fb", answer.is_right)
        _add(condition, "varequal", str(number), respident=RESPONSE)
    return feedback


def _numbers(item: Item, shown: Element, rules: Element) -> dict[str, str]:
    """Canvas marks every listed number right, so the wrong ones share one feedback."""
    response = _add(shown, "response_str", ident=RESPONSE, rcardinality="Single")
    _add(_add(response, "render_fib", fibtype="Decimal"), "response_label", ident="answer1")
    feedback, wrong = dict[str, str](), dict[str, list[str]]()
    for number, answer in enumerate(item.answers, 1):
        if not answer.is_right:
            wrong.setdefault(answer.feedback, []).append(answer.text)
            continue
        exact, margin = Decimal(answer.text), Decimal(f"{item.tolerance:g}")
        either = _add(_rule(rules, f"{number}_fb", is_right=True), "or")
        _add(either, "varequal", answer.text, respident=RESPONSE)
        within = _add(either, "and")
        _add(within, "vargte", str(exact - margin), respident=RESPONSE)
        _add(within, "varlte", str(exact + margin), respident=RESPONSE)
        feedback[f"{number}_fb"] = _paragraph(answer.feedback)
    if wrong:
        _add(_rule(rules, IF_WRONG), "other")
        feedback[IF_WRONG] = "".join(
            _paragraph(say("quiz.if_given", numbers=say("quiz.or").join(numbers), why=why))
            for why, numbers in wrong.items()
        )
    return feedback


def _item(section: Element, id: str, item: Item) -> None:
    is_choice = item.tolerance is None
    kind = "multiple_choice_question" if is_choice else "numerical_question"
    element = _add(section, "item", ident=id, title=item.title)
    fields = _add(element, "itemmetadata/qtimetadata")
    for label, entry in {"question_type": kind, "points_possible": "1"}.items():
        field = _add(fields, "qtimetadatafield")
        _add(field, "fieldlabel", label)
        _add(field, "fieldentry", entry)
    shown, rules = _add(element, "presentation"), _add(element, "resprocessing")
    _add(shown, "material/mattext", f"<div>{item.stem}</div>", texttype="text/html")
    _add(rules, "outcomes/decvar", varname="SCORE", vartype="Decimal", minvalue="0", maxvalue="100")
    _add(_rule(rules, ALWAYS), "other")
    feedback = (_choices if is_choice else _numbers)(item, shown, rules)
    for name, html in {ALWAYS: _paragraph(item.solution), **feedback}.items():
        box = _add(element, "itemfeedback", ident=name)
        _add(box, "flow_mat/material/mattext", html, texttype="text/html")


def _quiz(id: str, title: str, items: list[Item]) -> Element:
    root = Element("questestinterop", xmlns=QTI)
    section = _add(_add(root, "assessment", ident=id, title=title), "section", ident="root_section")
    for number, item in enumerate(items, 1):
        _item(section, f"{id}_{number}", item)
    return root


def _manifest(id: str, files: dict[str, str]) -> Element:
    root = Element("manifest", xmlns=PACKAGING, identifier=id)
    _add(root, "organizations")
    resources = _add(root, "resources")
    for name, file in files.items():
        resource = _add(resources, "resource", identifier=name, type="imsqti_xmlv1p2", href=file)
        _add(resource, "file", href=file)
    return root


def _zipped(documents: dict[str, Element]) -> bytes:
    with ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, root in documents.items():
            indent(root)
            xml = NOT_IN_XML.sub("\ufffd", tostring(root, encoding="unicode"))
            # A ZipInfo has a fixed date, so the same homework gives the same bytes.
            entry = ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, f'<?xml version="1.0" encoding="UTF-8"?>\n{xml}', ZIP_DEFLATED)
    return buffer.getvalue()


def package(homework: Homework) -> bytes:
    """One quiz for each variant."""
    variants = quiz_items(homework)
    # Canvas may overwrite a question whose id it has seen, so other homework has other ids.
    id = "lab" + hashlib.sha256(ascii(variants).encode()).hexdigest()[:16]
    files = {id + letter: f"{id}{letter}/{id}{letter}.xml" for letter in variants}
    documents = {"imsmanifest.xml": _manifest(id, files)}
    for letter, items in variants.items():
        # Students see the title, and the seed would give them the key.
        title = say("quiz.title", title=homework.title, code=homework.code, letter=letter)
        documents[files[id + letter]] = _quiz(id + letter, title, items)
    return _zipped(documents)
