// Which button sent a form, and presses that should not count. Older iPads tell neither by themselves.
export const DOUBLE_TAP_MS = 300;
const LATE_PRESS_MS = 700;
const LINGER_MS = 1000;

let pressed = null;
let touching = false;
let lastTap = -Infinity;
let vacated = null;

export const isTouching = () => touching;

// Enter in a field clicks its form's first button, so a click comes before every sending by a button.
export function senderOf(form) {
  const button = pressed?.form === form ? pressed : null;
  pressed = null;
  return button;
}

function notePress({ target }) {
  pressed = target.closest("button:not([type=button])");
}

// The reply can arrive between the two halves of a double tap, and put a new button under the finger.
function ignoreRepeats(event) {
  const tap = touching && event.isTrusted && event.type === "click";
  const doubleTap = tap && event.timeStamp - lastTap < DOUBLE_TAP_MS;
  if (doubleTap && event.target.closest("[data-key]")) event.preventDefault();
  if (!event.target.closest("[data-swap] button:not([type=button]), a[data-swap]")) return;
  if (event.detail > 1 || doubleTap || event.repeat) event.preventDefault();
  else if (tap) lastTap = event.timeStamp;
}

// A page that moved on by itself took away a button at `place`, and a finger may be on its way there.
export function ignorePressesOn(place) {
  vacated = place;
  setTimeout(() => vacated === place && (vacated = null), LATE_PRESS_MS);
}

function ignoreLatePress(event) {
  if (!vacated) return;
  const { clientX: x, clientY: y } = event;
  const isThere = x >= vacated.left && x <= vacated.right && y >= vacated.top && y <= vacated.bottom;
  if (isThere || event.key === "Enter") event.preventDefault();
  else vacated = null;
}

// A button marked `data-lingers` has taken another's place, and for a moment ignores a press meant for that one.
function linger() {
  for (const button of document.querySelectorAll("[data-lingers]")) {
    button.setAttribute("aria-disabled", "true");
    setTimeout(() => button.removeAttribute("aria-disabled"), LINGER_MS);
  }
}

function noteKey(event) {
  touching = false;
  pressed = null;
  ignoreLatePress(event);
  if (event.key === "Enter") ignoreRepeats(event);
}

export function startPresses() {
  document.addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"), true);
  document.addEventListener("keydown", noteKey, true);
  document.addEventListener("click", ignoreLatePress, true);
  document.addEventListener("click", ignoreRepeats, true);
  document.addEventListener("click", notePress, true);
  document.addEventListener("click", (event) => event.target.closest("[data-lingers][aria-disabled]") && event.preventDefault(), true);
  // On a page that was loaded whole, no button has taken another's place.
  document.addEventListener("page", () => document.addEventListener("page", linger), { once: true });
}
