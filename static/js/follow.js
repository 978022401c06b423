// Keeps a game on several devices, or its waiting room, up to date with what the others do.
import { tableNews } from "./classroom.js";
import { isInAnotherLanguage } from "./language.js";
import { contentOf, fetchPage, isBusy, isCovered, main, onPage, parse, show } from "./swap.js";

const RETRY_MS = 500;
const CONTROLS = "a, button, summary";

let fetching = false;
let dealtWith = null;

const markerIn = (page) => page.querySelector("[data-table]");
const isOccupied = () => isBusy() || isCovered() || main().querySelector(".game details[open]");

// The step is the same, so dice that were tapped and a half-typed answer stay as they are.
function patch(next) {
  markerIn(main()).dataset.stamp = markerIn(next).dataset.stamp;
  for (const region of main().querySelectorAll("[data-region]")) {
    const fresh = next.querySelector(`#${region.id}`);
    if (fresh && contentOf(fresh) !== contentOf(region)) region.replaceChildren(...fresh.childNodes);
  }
}

function replace(next, url, title) {
  const focused = document.activeElement.closest(CONTROLS);
  const { pathname } = new URL(url);
  show({ next, title, url: pathname === location.pathname ? location.origin + pathname + location.search : url });
  if (!focused || main().querySelector("[data-focus]")) return;
  const twin = (one) => one.id === focused.id && one.getAttribute("aria-label") === focused.getAttribute("aria-label");
  if (focused.hasAttribute("aria-label")) [...main().querySelectorAll(CONTROLS)].find(twin)?.focus();
}

async function catchUp() {
  const [shown, news] = [main(), tableNews()];
  const { table, stamp, step, again } = markerIn(shown)?.dataset ?? {};
  if (!again || news?.table !== table || news === dealtWith || news.stamp === stamp || fetching || isOccupied()) return;
  fetching = true;
  const { status, url, text } = await fetchPage(again, undefined, "poll");
  fetching = false;
  const page = parse(text);
  const next = page.querySelector("main");
  if (shown !== main() || isOccupied() || ![200, 404].includes(status) || !next) return;
  dealtWith = news;
  if (status === 404 || next.dataset.who !== shown.dataset.who) location.assign(location.href);
  else if (markerIn(next)?.dataset.step === step && !isInAnotherLanguage(next)) patch(next);
  else replace(next, url, page.title);
  catchUp();
}

function arrive() {
  for (const link of main().querySelectorAll("[data-look-again]")) link.hidden = true;
  catchUp();
}

document.addEventListener("table", catchUp);
setInterval(catchUp, RETRY_MS);
onPage(arrive);
arrive();
