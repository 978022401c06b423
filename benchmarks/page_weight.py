"""Bytes transferred for every kind of page, with its styles and scripts, on an empty cache.

The pages are in Spanish, whose words are longer.
"""

from playwright.sync_api import sync_playwright

from benchmarks.common import report, scratch
from tests.support import chromium
from tests.support.serving import Server
from tests.support.tour import class_tour, learner_tour
from tutor.language.languages import named, speaking


def weigh(page):
    """In a new tab of the same browser, so that the page under way is not disturbed."""
    tab = page.context.new_page()
    session = page.context.new_cdp_session(tab)
    sizes = []
    session.send("Network.enable")
    session.send("Network.setCacheDisabled", {"cacheDisabled": True})
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    tab.goto(page.url)
    tab.wait_for_timeout(50)
    tab.close()
    return sum(sizes)


@speaking(named("es"))
def main():
    with scratch() as folder, Server(folder) as server, sync_playwright() as playwright:
        browser = chromium.launch(playwright)
        page, teacher, tablet = (browser.new_context(locale="es").new_page() for _ in range(3))
        weights = {name: weigh(page) for name in learner_tour(server, page)}
        weights |= {name: weigh(shown) for shown, name in class_tour(server, teacher, tablet)}
    heaviest = max(weights, key=weights.get)
    print(f"{len(weights)} pages. The home page is {weights['/'] / 1000:.0f} KB.")
    report(f"The heaviest, {heaviest}", weights[heaviest] / 1000, most=150, unit=" KB")


if __name__ == "__main__":
    main()
