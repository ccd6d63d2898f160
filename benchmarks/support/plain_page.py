"""The lab's numbers and chart from stock Streamlit parts, cached and in a fragment."""

import plotly.graph_objects as go
import streamlit as st

from threshold_lab.lessons import load
from threshold_lab.teaching.scenarios.cases import Summary
from threshold_lab.teaching.scenarios.story import CELLS


@st.cache_resource
def shift() -> Summary:
    return load().scenarios["guard-you"].cases().summary()


@st.fragment
def lab() -> None:
    threshold = st.slider("Threshold", 0, 100, 50)
    matrix, counts = shift().at(threshold), shift().counts
    st.html(" ".join(f'{c} <b data-metric="{c}">{getattr(matrix, c)}</b>' for c in CELLS))
    figure = go.Figure([go.Scatter(y=counts.precision), go.Scatter(y=counts.recall)])
    st.plotly_chart(figure.add_vline(threshold), key="curves")


pages = [st.Page(lab, url_path="home", default=True), st.Page(lab, url_path="lab")]
st.navigation(pages, position="hidden").run()
