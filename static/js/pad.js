// The number pad in the page stands in for a touch screen's keyboard, which would cover the question.
import { isCovered, main, onPage } from "./swap.js";

let lastUsed = null;

const fieldOf = (form) => (lastUsed?.form === form ? lastUsed : form?.querySelector("[data-pad]"));

// A refused answer stays in its field until the first key, which replaces it.
const isRefused = (field) => field.hasAttribute("aria-invalid");

function readyForKeys(field) {
  field.setSelectionRange(isRefused(field) ? 0 : field.value.length, field.value.length);
}

function type(event) {
  const key = event.target.closest("[data-key]");
  if (!key || event.defaultPrevented) return;
  const field = fieldOf(key.form);
  const before = isRefused(field) ? "" : field.value;
  const typed = key.dataset.key ? before + key.dataset.key : before.slice(0, -1);
  if (field.maxLength >= 0 && typed.length > field.maxLength) return;
  field.value = typed;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// A digit from a real keyboard is for the field, even after a hint or a button took the focus.
function catchDigit({ key, target, ctrlKey, metaKey, altKey }) {
  const isTyping = target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  if (!/^(\d|Backspace)$/.test(key) || isTyping || ctrlKey || metaKey || altKey || isCovered()) return;
  const field = fieldOf(main().querySelector(".pad")?.closest("form"));
  if (!field) return;
  field.focus({ preventScroll: true });
  readyForKeys(field);
}

export function startPad() {
  onPage(() => {
    for (const field of main().querySelectorAll("[data-pad]")) field.inputMode = "none";
  });
  document.addEventListener("focusin", ({ target }) => target.matches("[data-pad]") && readyForKeys((lastUsed = target)));
  document.addEventListener("input", ({ target }) => target.matches("[data-pad]") && target.removeAttribute("aria-invalid"));
  // The field keeps the focus, so that Enter still sends it.
  document.addEventListener("mousedown", (event) => event.target.closest("[data-key]") && event.preventDefault());
  document.addEventListener("click", type);
  document.addEventListener("keydown", catchDigit);
}
