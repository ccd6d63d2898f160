"""Teaching a class: plans, homework and live votes. Nothing here uses Streamlit."""
