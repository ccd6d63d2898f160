"""What surrounds every page."""

import streamlit as st
from streamlit.navigation.page import Page

from .assets import HERE, STYLES

NAME = "Threshold Lab"
_ICON = (HERE / "templates" / "icon.svg").read_text(encoding="utf-8")


def run(page: Page) -> None:
    title = NAME if page.title == NAME else f"{page.title} · {NAME}"
    st.set_page_config(page_title=title, page_icon=_ICON, layout="wide")
    st.html(f"<style>{STYLES}</style>")
    page.run()


def apologise(_: Exception) -> bool:
    """Streamlit has logged the error; the visitor gets a way forward instead of a traceback."""
    st.error("Something went wrong on this page. Reload it, or choose another from the menu.")
    return True
