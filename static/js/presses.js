// Which button sent a form, and presses that should not count. Older iPads tell neither by themselves.
const DOUBLE_TAP_MS = 300;

let pressed = null;
let touching = false;
let lastTap = -Infinity;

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
  if (!event.target.closest("[data-swap] button:not([type=button]), a[data-swap]")) return;
  const tap = touching && event.isTrusted && event.type === "click";
  const doubleTap = tap && event.timeStamp - lastTap < DOUBLE_TAP_MS;
  if (event.detail > 1 || doubleTap || event.repeat) event.preventDefault();
  else if (tap) lastTap = event.timeStamp;
}

function noteKey(event) {
  touching = false;
  pressed = null;
  if (event.key === "Enter") ignoreRepeats(event);
}

export function startPresses() {
  document.addEventListener("pointerdown", (event) => (touching = event.pointerType === "touch"), true);
  document.addEventListener("keydown", noteKey, true);
  document.addEventListener("click", ignoreRepeats, true);
  document.addEventListener("click", notePress, true);
}
