// Times an answer, counting only while the question can be seen, and runs the sprint's countdown.
import { isBusy, isCovered, main, onPage } from "./swap.js";

const TICK_MS = 100;
let spent = 0;
let last = 0;

function tick() {
  const now = performance.now();
  const seen = !document.hidden && !isBusy() && !isCovered();
  // A long gap between ticks means that the device was asleep.
  if (seen && now - last < 20 * TICK_MS) spent += now - last;
  last = now;
  const field = main().querySelector("input[name=ms]");
  if (field) field.value = Math.max(1, Math.round(spent));
}

function countDown() {
  const timer = main().querySelector("[data-countdown]");
  if (!timer) return;
  const left = timer.dataset.countdown - spent;
  timer.textContent = Math.max(0, Math.ceil(left / 1000));
  if (left <= 0 && !isBusy()) main().querySelector("[name=time-up]").click();
}

export function startClock() {
  onPage(() => {
    spent = Number(main().querySelector("input[name=ms]")?.value ?? 0);
    last = performance.now();
  });
  document.addEventListener("visibilitychange", () => (last = performance.now()));
  document.addEventListener("submit", tick, true);
  setInterval(() => {
    tick();
    countDown();
  }, TICK_MS);
}
