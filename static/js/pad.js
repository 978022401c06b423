// On a touch screen, a number pad in the page stands in for the keyboard, which would cover the question.
import { main, onPage } from "./swap.js";

function addPad() {
  const field = main().querySelector("[data-pad]");
  if (!field || !matchMedia("(pointer: coarse)").matches) return;
  field.inputMode = "none";
  const pad = Object.assign(document.createElement("div"), { className: "pad", dir: "ltr" });
  for (const key of [..."1234567890", ...field.dataset.pad, "⌫"]) {
    const button = Object.assign(document.createElement("button"), { type: "button", textContent: key });
    if (key === "⌫") button.setAttribute("aria-label", field.dataset.delete);
    button.addEventListener("click", () => {
      field.value = key === "⌫" ? field.value.slice(0, -1) : field.value + key;
    });
    pad.append(button);
  }
  field.closest(".entry").after(pad);
  field.closest(".stage")?.classList.add("with-pad");
}

export const startPad = () => onPage(addPad);
