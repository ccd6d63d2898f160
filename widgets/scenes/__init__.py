"""The pictures of the lessons and the lab: which sliders, frames and views."""
