// Keeps a pupil's tablet in step with the class, and a teacher's counts up to date. Both poll.
import { fetchPage, isBusy, main, onPage, parse, visit } from "./swap.js";

const PULSE_MS = 1000;
const REFRESH_MS = 1500;

function pause(paused) {
  const dialog = document.getElementById("eyes-up");
  if (paused && !dialog.open) dialog.showModal();
  if (!paused && dialog.open) dialog.close();
}

async function followClass() {
  const page = main();
  if (!page.dataset.pulse) return;
  const { status, text } = await fetchPage("/class/pulse");
  if (status !== 200 || isBusy() || page !== main()) return;
  if (text === "out") return location.assign("/join/names");
  const [paused, place] = text.split("|");
  pause(paused === "1");
  const moved = place !== page.dataset.pulse.split("|")[1] && !page.matches(".undisturbed");
  if (moved && (place || page.matches(".live"))) await visit("/class/now");
}

async function refreshCounts() {
  const regions = main().querySelectorAll("[data-refresh]");
  if (!regions.length) return;
  const page = parse((await fetchPage(location.href)).text);
  for (const region of regions) {
    const fresh = page.getElementById(region.id);
    if (fresh && region.isConnected && fresh.textContent !== region.textContent) region.replaceWith(fresh);
  }
}

function every(ms, task) {
  const run = async () => {
    const started = performance.now();
    if (!document.hidden) await task();
    setTimeout(run, Math.max(100, ms - (performance.now() - started)));
  };
  setTimeout(run, ms * Math.random());
}

export function startClassroom() {
  onPage(() => main().dataset.pulse && pause(main().dataset.pulse.startsWith("1")));
  document.getElementById("eyes-up")?.addEventListener("cancel", (event) => event.preventDefault());
  every(PULSE_MS, followClass);
  every(REFRESH_MS, refreshCounts);
}
