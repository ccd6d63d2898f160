"""Draws `hosts/site/preview.png`, the picture that is shown beside a shared link to the site."""

from base64 import b64encode

from markupsafe import Markup

from harness.browser import chromium
from threshold_lab.hosts.assets import ROOT, stylesheet
from threshold_lab.hosts.site.downloads import package
from threshold_lab.lessons import load
from threshold_lab.widgets.covers import cover, with_cast

SHOWN = ("threshold", "confusion-matrix", "precision-recall", "curves")
PAGE = """<style>{styles}
@font-face {{ font-family: Own; font-weight: 200 900; src: url(data:font/woff2;base64,{font}) }}
body {{ margin: 0; font-family: Own }}
.panel {{ height: 630px; padding: 0 50px; grid-template-columns: 1fr 1fr 1fr; gap: 18px;
  align-content: center; background: var(--paper) }}
.panel h1 {{ font-size: 76px; line-height: 1 }}
.panel p {{ margin-top: 24px; font-size: 34px; line-height: 1.2 }}
header {{ grid-row: span 2; align-self: center }}
.cover {{ height: 240px; border-radius: 22px }}
</style><div class="panel"><header><h1>Threshold Lab</h1>
<p>Learn how to evaluate a classifier.</p></header>{covers}</div>"""


def main() -> None:
    lessons = load().lessons
    covers = with_cast(Markup().join(cover(lessons[path].folder) for path in SHOWN))
    font = b64encode(package("font")["files/source-sans-3-latin-wght-normal.woff2"]).decode()
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 630})
        page.set_content(PAGE.format(styles=stylesheet(), font=font, covers=covers))
        page.evaluate("document.fonts.ready")
        page.screenshot(path=ROOT / "hosts" / "site" / "preview.png")


if __name__ == "__main__":
    main()
