// A game at the table: watching the computer players, and counting points up.
import { isBusy, isCovered, main, onPage, remember } from "./swap.js";

const COUNT_MS = 600;
let watching;

function watch() {
  clearInterval(watching);
  const next = main().querySelector("[data-auto]");
  if (!next) return;
  const hold = document.getElementById("hold");
  if (hold) hold.checked = remember("hold") === "true";
  hold?.addEventListener("change", () => remember("hold", String(hold.checked)));
  const reading = () => main().querySelector("details[open]");
  const ready = () => !hold?.checked && !isBusy() && !document.hidden && !isCovered() && !reading();
  watching = setInterval(() => ready() && next.click(), Number(next.dataset.auto));
}

function countUp(score) {
  const [total, gain, start] = [Number(score.textContent), Number(score.dataset.gain), performance.now()];
  (function step() {
    const left = Math.max(0, 1 - (performance.now() - start) / COUNT_MS);
    score.textContent = Math.round(total - gain * left);
    if (left) requestAnimationFrame(step);
  })();
}

function arrive() {
  watch();
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) main().querySelectorAll("[data-gain]").forEach(countUp);
}

document.addEventListener("keydown", ({ key }) => {
  const open = key === "Escape" && main().querySelector(".game details[open]");
  if (!open) return;
  open.open = false;
  open.querySelector("summary").focus();
});
onPage(arrive);
arrive();

// The numbers close with Why?, since whatever is left open holds up the other players' moves.
document.addEventListener("toggle", ({ target }) => target.matches(".why:not([open])") && target.querySelector("details")?.removeAttribute("open"), true);
