// Keeps a pupil's tablet in step with the class, and a teacher's windows up to date. Both poll.
import { fetchPage, isBusy, isCovered, main, onPage, parse, visit } from "./swap.js";

const PULSE_MS = 1000;
const REFRESH_MS = 1500;

let focusBeforePause;

function pause(paused) {
  if (paused === isCovered()) return;
  if (paused) focusBeforePause = document.activeElement;
  document.getElementById("eyes-up").hidden = !paused;
  document.body.classList.toggle("covered", paused);
  (paused ? document.getElementById("eyes-up-title") : focusBeforePause)?.focus({ preventScroll: true });
}

async function followClass() {
  const page = main();
  if (!page.dataset.pulse) return;
  const { status, text } = await fetchPage("/class/pulse");
  if (status !== 200 || isBusy() || page !== main()) return;
  if (text === "out") return location.assign("/join/names");
  const [paused, place, work] = text.split("|");
  const [, shownPlace, shownWork] = page.dataset.pulse.split("|");
  pause(paused === "1");
  const moved = place !== shownPlace && !page.matches(".undisturbed");
  if (moved && (place || page.matches(".live"))) await visit("/class/now");
  else if (location.pathname === "/" && (moved || work !== shownWork)) await visit("/");
}

// A form's hidden fields are new each time, and are no news.
const contentOf = (region) => region.innerHTML.replace(/<input type="hidden"[^>]*>/g, "");

async function refresh() {
  const shown = main();
  const regions = shown.querySelectorAll("[data-refresh]");
  if (!regions.length && !shown.dataset.state) return;
  const { status, text } = await fetchPage(location.href, undefined, "poll");
  if (status !== 200 || isBusy() || shown !== main()) return;
  const page = parse(text);
  if (page.querySelector("main").dataset.state !== shown.dataset.state) return visit(location.href);
  for (const region of regions) {
    const fresh = page.getElementById(region.id);
    if (fresh && contentOf(fresh) !== contentOf(region)) region.replaceWith(fresh);
  }
}

function every(ms, task) {
  const run = async () => {
    const started = performance.now();
    try {
      if (!document.hidden) await task();
    } finally {
      setTimeout(run, Math.max(100, ms - (performance.now() - started)));
    }
  };
  setTimeout(run, ms * Math.random());
}

export function startClassroom() {
  onPage(() => main().dataset.pulse && pause(main().dataset.pulse.startsWith("1")));
  every(PULSE_MS, followClass);
  every(REFRESH_MS, refresh);
}
