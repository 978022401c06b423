// A warm-up is one form, and all that it knows is in its address. This keeps the address up to date, and swaps screens.
import { senderOf } from "./presses.js";
import { isBusy, main, visit } from "./swap.js";

const SETTLE_MS = 250;

let settling;

const placeOf = (form) => form.getAttribute("data-at");

function address(form, at) {
  return `${form.getAttribute("action")}?${new URLSearchParams([...new FormData(form), ["at", at]])}`;
}

function keepPlace(form) {
  clearTimeout(settling);
  if (form.isConnected && form.checkValidity()) history.replaceState(null, "", address(form, placeOf(form)));
}

// Safari refuses a page that rewrites its address too often, as a held key would.
document.addEventListener("input", ({ target: { form } }) => {
  if (!form?.matches("[data-at]")) return;
  clearTimeout(settling);
  settling = setTimeout(keepPlace, SETTLE_MS, form);
});

// Captured, since swap.js would otherwise use up the note of which button was pressed.
document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!form.matches("[data-at]")) return;
  event.preventDefault();
  if (isBusy()) return;
  keepPlace(form);
  visit(address(form, senderOf(form)?.value ?? placeOf(form)), { onward: true });
}, true);

// The style sheet times the flash. Once it is over, a reload must not show the dice again.
document.addEventListener("animationend", ({ animationName }) => {
  const form = main().querySelector("form[data-at]");
  if (animationName === "flash-ends" && form && !isBusy()) visit(address(form, form.querySelector('[data-clicker="next"]').value));
});
