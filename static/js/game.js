// A game at the table: watching the computer players.
import { isBusy, isCovered, main, onPage, remember } from "./swap.js";

const WATCH_MS = 1100;
let watching;

function watch() {
  clearInterval(watching);
  const next = main().querySelector("[data-auto]");
  if (!next) return;
  const hold = document.getElementById("hold");
  hold.checked = remember("hold") === "true";
  hold.addEventListener("change", () => remember("hold", String(hold.checked)));
  const ready = () => !hold.checked && !isBusy() && !document.hidden && !isCovered();
  watching = setInterval(() => ready() && next.click(), WATCH_MS);
}

onPage(watch);
watch();
