// A presenter's clicker is sure to have only two keys, forward and back. They press `data-clicker="next"` and "back".
// On its way, forward calls at each `data-clicker="stop"`. There, back presses the stop's `data-counts` button,
// or moves a light along its `data-pick` buttons, and forward presses the lit one.
import { isBusy, main, onPage } from "./swap.js";

const FORWARD = ["PageDown", "ArrowRight", "ArrowDown"];
const BACK = ["PageUp", "ArrowLeft", "ArrowUp"];
const BLANK = ["b", "B", "."];
const HELD_MS = 180;

let stop = null;
let pick = null;
let pressedAt = 0;

const usable = (selector, within = main()) =>
  [...within.querySelectorAll(selector)].filter((part) => !part.matches(':disabled, [aria-disabled="true"]') && !part.closest("[hidden]"));
const stops = () => usable('[data-clicker="stop"]');
export const litStop = () => stop;

function relight(before, after) {
  before?.removeAttribute("data-lit");
  after?.setAttribute("data-lit", "");
  return after ?? null;
}

function callAt(next) {
  pick = relight(pick, null);
  stop = relight(stop, next);
  const keys = main().querySelector("[data-clicker-keys]");
  if (keys) keys.textContent = stop?.dataset.keys ?? keys.dataset.clickerKeys;
  stop?.dispatchEvent(new Event("called", { bubbles: true }));
}

function forward() {
  const pressed = pick ?? (stop && usable("[data-accepts]", stop)[0]);
  const next = stops()[stops().indexOf(stop) + 1];
  pick = relight(pick, null);
  if (pressed) pressed.click();
  else if (next) callAt(next);
  else usable('[data-clicker="next"]')[0]?.click();
}

function back() {
  if (!stop) return usable('[data-clicker="back"]')[0]?.click();
  const counts = stop.querySelector("[data-counts]");
  if (counts) return counts.click();
  const picks = usable("[data-pick]", stop);
  pick = relight(pick, picks[picks.indexOf(pick) + 1]);
  document.getElementById("news").textContent = pick?.getAttribute("aria-label") ?? pick?.textContent ?? "";
}

function press(event) {
  const { key, target } = event;
  if (!main().querySelector('[data-script="clicker"]') || event.altKey || event.ctrlKey || event.metaKey) return;
  const inField = target.matches("input, select, textarea") && !target.closest('[data-clicker="stop"]');
  if (inField && !key.startsWith("Page")) return;
  const act = FORWARD.includes(key) ? forward : BACK.includes(key) ? back : null;
  if (act) event.preventDefault();
  if (main().hasAttribute("data-blank") || BLANK.includes(key)) return event.repeat || main().toggleAttribute("data-blank");
  if (key === "Escape") callAt(null);
  // A held key runs through a count, but never through the screens.
  const runsOn = act === back && stop && event.timeStamp - pressedAt >= HELD_MS;
  if (!act || isBusy() || (event.repeat && !runsOn)) return;
  pressedAt = event.timeStamp;
  act();
}

const arrive = () => callAt(stops().find((one) => one.hasAttribute("data-first")));

document.addEventListener("keydown", press);
document.addEventListener("pointerdown", () => main().removeAttribute("data-blank"));
onPage(arrive);
arrive();
