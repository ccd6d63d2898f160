"""Write docs/drag.gif from a real drag in the lab: `python -m scripts.record_drag`."""

import io

from PIL import Image

from harness.browser import LAPTOP, chromium, point
from harness.server import ROOT, Server

THRESHOLDS = (*range(50, 99, 4), 99, *range(94, 14, -4), *range(14, 50, 4))


def main() -> None:
    frames = []
    with Server() as server, chromium() as browser, browser.new_page(viewport=LAPTOP) as page:
        page.goto(f"{server.url}/lab")
        page.locator(".live .js-line").first.wait_for()
        track = page.locator(".track")
        page.mouse.move(*point(track, 0.5))
        page.mouse.down()
        for threshold in THRESHOLDS:
            page.mouse.move(*point(track, threshold / 100))
            frames.append(Image.open(io.BytesIO(page.screenshot())).convert("RGB"))
    palette = frames[0].quantize(128)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
    pauses = [1200 if threshold in (50, 99) else 110 for threshold in THRESHOLDS]
    first.save(
        ROOT / "docs" / "drag.gif", save_all=True, append_images=rest, duration=pauses, loop=0
    )


if __name__ == "__main__":
    main()
