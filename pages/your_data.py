import streamlit as st

from predictions.limits import Refusal
from widgets.your_data.choosing import show_upload
from widgets.your_data.quoting import notes
from widgets.your_data.source import current_upload

with st.container(key="your-data"):
    if upload := current_upload():
        try:
            show_upload(upload)
        except Refusal as refusal:
            notes("unusable", warnings=(str(refusal),))
