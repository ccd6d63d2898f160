"""Give any guess an answer through its own fields."""

from threshold_lab.teaching.scenarios.story import CELLS


def right_answer(question):
    match question.kind:
        case "choose":
            return str(1 + [option.slip for option in question.options].index(None))
        case "parts":
            return ";".join(map(right_answer, question.parts))
        case "estimate":
            return question.answer_at(min(question.stops, key=lambda at: abs(at - question.value)))
        case "dot":
            return ";".join(f"{5 * round(20 * proportion)}%" for proportion in question.place)
        case "cells":
            return ";".join(cell for cell in CELLS if cell in question.cells)
        case "sort":
            return ";".join(str(1 + question.bins.index(item.bin)) for item in question.items)
        case "matrix":
            return ";".join(f"{getattr(question.matrix, cell):g}" for cell in CELLS)
        case "threshold":
            return f"{question.middle_best:g}"
    return question.key


def give(page, question, answer):
    """By pointer, wherever the field takes one."""
    parts, card = answer.split(";"), page.locator(".card")
    match question.kind:
        case "choose":
            return card.locator(f"#option-{answer}").click()
        case "cells" if not question.takes_many:
            return card.locator(f"#pick-{answer}").click()
        case "cells":
            for cell in parts:
                card.locator(f"#pick-{cell}").check()
        case "parts":
            for (letter, part), text in zip(question.lettered.items(), parts, strict=True):
                field = card.locator(f"#part-{letter}")
                field.select_option(value=text) if part.kind == "choose" else field.fill(text)
        case "sort":
            for row, bin in enumerate(parts, 1):
                card.locator(f"#sort-{row}-{bin}").check()
        case "estimate":
            card.get_by_role("slider").fill(
                str([*map(question.answer_at, question.stops)].index(answer))
            )
        case "dot":
            pad = card.locator("[data-pad]")
            box, (x, y) = pad.bounding_box(), (min(98, max(2, int(p[:-1]))) / 100 for p in parts)
            pad.click(position={"x": x * box["width"] - 1, "y": (1 - y) * box["height"] - 1})
        case "threshold":
            stop = list(question.slips).index(float(answer))
            page.locator("[data-slider=threshold] input").fill(str(stop))
        case _:
            card.get_by_role("textbox").first.wait_for()
            for box, text in zip(card.get_by_role("textbox").all(), parts, strict=True):
                box.fill(text)
    return card.locator("#submit").click()
