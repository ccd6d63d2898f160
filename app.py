"""Threshold Lab as a Streamlit app."""

import streamlit as st
from starlette.middleware import Middleware

from threshold_lab.hosts.served_course import the_course
from threshold_lab.hosts.streamlit import process, shell
from threshold_lab.hosts.streamlit.compression import CompressOnce
from threshold_lab.hosts.streamlit.panel import first_script, warm_up
from threshold_lab.hosts.streamlit.routes import routes


def main() -> None:
    shell.run_page()


process.never_look_up_addresses()
process.allow_many_sockets()
warm_up()
# With a function in place of a script, a deep link to a cold server cannot skip the menu.
app = st.App(
    main,
    routes=routes(the_course()),
    lifespan=process.welcome,
    middleware=[
        Middleware(CompressOnce),
        Middleware(process.RunFirst, first_script()),
    ],
    on_script_error=shell.apologise,
)
