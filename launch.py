"""The `threshold-lab` command: Streamlit's own `run` on the app beside this file."""

import argparse
from pathlib import Path

__version__ = "0.1.0"


def main() -> None:
    parser = argparse.ArgumentParser(
        prog="threshold-lab",
        description="Learn to judge a classifier by dragging its threshold.",
        epilog="Other flags go to Streamlit, for example --server.port 8600.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"%(prog)s {__version__}")
    _, streamlit_flags = parser.parse_known_args()

    from streamlit.web.cli import main as streamlit  # slow, and --help does not need it

    app = Path(__file__).with_name("app.py")
    streamlit(["run", str(app), *streamlit_flags], prog_name="streamlit")


if __name__ == "__main__":
    main()
