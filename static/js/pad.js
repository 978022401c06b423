// The number pad in the page stands in for a touch screen's keyboard, which would cover the question.
import { isCovered, main, onPage } from "./swap.js";

let lastUsed = null;

const fieldOf = (form) => (lastUsed?.form === form ? lastUsed : form?.querySelector("[data-pad]"));

function type(event) {
  const key = event.target.closest("[data-key]");
  if (!key || event.defaultPrevented) return;
  const field = fieldOf(key.form);
  const typed = key.dataset.key ? field.value + key.dataset.key : field.value.slice(0, -1);
  if (field.maxLength >= 0 && typed.length > field.maxLength) return;
  field.value = typed;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// A digit from a real keyboard is for the field, even after a hint or a button took the focus.
function catchDigit({ key, target, ctrlKey, metaKey, altKey }) {
  const isTyping = target.matches("textarea, select, input:not([type=radio], [type=checkbox])");
  if (!/^(\d|Backspace)$/.test(key) || isTyping || ctrlKey || metaKey || altKey || isCovered()) return;
  const field = fieldOf(main().querySelector(".pad")?.closest("form"));
  field?.focus({ preventScroll: true });
  field?.setSelectionRange(field.value.length, field.value.length);
}

export function startPad() {
  onPage(() => {
    for (const field of main().querySelectorAll("[data-pad]")) field.inputMode = "none";
  });
  document.addEventListener("focusin", ({ target }) => target.matches("[data-pad]") && (lastUsed = target));
  // The field keeps the focus, so that Enter still sends it.
  document.addEventListener("mousedown", (event) => event.target.closest("[data-key]") && event.preventDefault());
  document.addEventListener("click", type);
  document.addEventListener("keydown", catchDigit);
}
