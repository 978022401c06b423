// A button marked `data-lingers` has taken another's place, and for a moment ignores a press meant for that one.
import { main, onPage } from "./swap.js";

const LINGER_MS = 1000;

function linger() {
  for (const button of main().querySelectorAll("[data-lingers]")) {
    button.setAttribute("aria-disabled", "true");
    setTimeout(() => button.removeAttribute("aria-disabled"), LINGER_MS);
  }
}

onPage(linger);
document.addEventListener("click", (event) => event.target.closest("[data-lingers][aria-disabled]") && event.preventDefault(), true);
