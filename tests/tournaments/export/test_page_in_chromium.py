"""What only a browser can tell about report.html: its contrast, and what a phone shows."""

import shutil

import pytest
from playwright.async_api import async_playwright

from tests.support.colours import contrast
from tests.support.loops import in_a_loop
from tests.support.results import made_up_folder, plan_for

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not shutil.which("chromium"), reason="needs Debian's chromium"),
]
NAMES = ["team_blue_anna_bot", "team_blue_bert_bot", "W" * 40, "a_very_long_name" * 4, "last"]
COLOURS_OF_TEXTS = """() => {
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const painted = (colours) => {
    for (pen.fillStyle of colours) pen.fillRect(0, 0, 1, 1);
    return [...pen.getImageData(0, 0, 1, 1).data].slice(0, 3);
  };
  const grounds = (each) =>
    each ? [...grounds(each.parentElement), getComputedStyle(each).backgroundColor] : [];
  const hasText = (each) => [...each.childNodes].some((node) => node.nodeValue?.trim());
  return [...document.body.querySelectorAll("*")].filter(hasText).map((each) => {
    const style = getComputedStyle(each), box = each.closest("g")?.querySelector("rect");
    const ground = box ? [getComputedStyle(box).fill] : grounds(each);
    return [each.textContent, painted([box ? style.fill : style.color]), painted(ground)];
  });
}"""
NAMES_OVER_SHARES = """() => [...document.querySelectorAll("text[text-anchor=end]")]
  .filter((share) => {
    const name = share.previousElementSibling.getBBox();
    return name.x + name.width > share.getBBox().x;
  }).length"""


@pytest.mark.parametrize(("scheme", "games"), [("dark", None), ("light", None), ("dark", 45)])
@in_a_loop
async def test_a_phone_shows_the_forfeits_and_all_text_has_contrast(
    cardhall, tmp_path, scheme, games
):
    made_up_folder(tmp_path, plan_for(NAMES, kind="knockout", deals=2), games)
    cardhall("export --html", tmp_path)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=["--disable-background-networking"]
        )
        page = await browser.new_page(viewport={"width": 320, "height": 640}, color_scheme=scheme)
        await page.goto((tmp_path / "report.html").as_uri())
        assert "8 forfeits" in await page.inner_text(".standings")
        assert await page.evaluate("document.documentElement.scrollWidth") == 320
        assert await page.evaluate(NAMES_OVER_SHARES) == 0
        texts = await page.evaluate(COLOURS_OF_TEXTS)
    assert any(text.startswith("100% of") for text, *_ in texts)
    assert [text for text, ink, ground in texts if contrast(ink, ground) < 4.5] == []
