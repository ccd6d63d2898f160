"""An instructor's scenario and plan, as tables and as the ids that a link holds."""

import base64
import json

from harness.server import ROOT

MEDICINE = ROOT / "examples" / "medicine.toml"
LOANS = {
    "title": "Loans",
    "case": ["loan", "loans"],
    "positive": ["bad loan", "bad loans"],
    "negative": ["good loan", "good loans"],
    "tp": 60,
    "fn": 20,
    "fp": 92,
    "tn": 828,
}
SHORT = {
    "title": "Short",
    "steps": [
        {"step": "threshold/trade", "minutes": 7, "vote": True},
        {"step": "accuracy/build", "minutes": 4},
    ],
}


ODD = "<i>*a*|{{7*7}}[b](c)_&amp;"
LECTURE = {
    "title": f"My lecture {ODD}",
    "steps": [
        {
            "slide": f"Slide {ODD}",
            "text": f"{ODD}\n- **Bold** {ODD}",
            "minutes": 2,
            "notes": "Psst",
        },
        {"step": "accuracy/rare", "minutes": 3, "vote": True, "notes": f"Psst {ODD}"},
        {
            "question": f"Which? {ODD}",
            "options": [f"%50% {ODD}", "=1+1", "-3"],
            "correct": 2,
            "explanation": f"Because {ODD}",
            "minutes": 2,
            "vote": True,
            "notes": "Psst",
        },
        {"question": "What is the PPV?", "answer": 9.2, "within": 1, "percent": True, "minutes": 2},
        {"lab": "lab?scenario=guard-you&threshold=50", "caption": f"Lab {ODD}", "minutes": 4},
    ],
}


def linked(table, version=1):
    """As the browser writes it."""
    text = json.dumps(table, separators=(",", ":"), ensure_ascii=False)
    return f"own{version}." + base64.urlsafe_b64encode(text.encode()).decode().rstrip("=")
