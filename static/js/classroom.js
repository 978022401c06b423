// Keeps a pupil's tablet in step with the class, and a teacher's windows up to date.
// The one connection also carries the news of a table, for follow.js.
import { isInAnotherLanguage, loadAgain } from "./language.js";
import { contentOf, fetchPage, isBusy, isCovered, main, onPage, parse, showIn, visit } from "./swap.js";

const SILENCE_MS = 45000;
const PRESENCE_MS = 30000;
const RECONNECT_MS = 1000;
const REFRESH_MS = 1500;

let focusBeforePause;
let stream;
let heard;
let heardAt;
let opened = {};
let heardOfTable;
let followed = true;

export const tableNews = () => heardOfTable;
const shownPulse = () => JSON.parse(main().dataset.pulse);

function pause(paused) {
  if (paused === isCovered()) return;
  if (paused) focusBeforePause = document.activeElement;
  document.getElementById("eyes-up").hidden = !paused;
  document.body.classList.toggle("covered", paused);
  (paused ? document.getElementById("eyes-up-title") : focusBeforePause)?.focus({ preventScroll: true });
}

function followClass() {
  if (followed || isBusy()) return;
  followed = true;
  if (heard === null) return location.assign("/join/names");
  const shown = shownPulse();
  pause(heard.paused);
  const moved = (heard.activity !== shown.activity || heard.stage !== shown.stage) && !main().matches(".undisturbed");
  const screen = document.getElementById("screen");
  if (screen && heard.screen && heard.activity === shown.activity && heard.stage > shown.stage) {
    main().dataset.pulse = JSON.stringify({ ...heard, screen: undefined });
    showIn(screen, heard.screen);
  } else if (moved && (heard.activity || main().matches(".live"))) visit("/class/now");
  else if (location.pathname === "/" && (moved || heard.work !== shown.work)) visit("/");
  // A pair's score pad follows no table, and stops with the activity.
  else if (moved && location.pathname.startsWith("/table/")) visit(location.pathname);
}

function streamAddress() {
  const table = main().querySelector("[data-table]")?.dataset.table;
  const inClass = main().dataset.pulse;
  // A page for signing in is in the next pupil's language, which may not be this one's.
  const shownIn = `shown-in=${document.querySelector("[name=arriving]") ? "" : main().lang}`;
  if (table) return `/play/events?table=${table}${inClass ? `&class&${shownIn}` : ""}`;
  return inClass && `/class/events?${shownIn}`;
}

// A hidden tab lets go, since a browser has only six connections for all its tabs.
function listen() {
  stream?.close();
  opened = { address: streamAddress(), since: Date.now() };
  if (document.hidden || !opened.address) return;
  heardAt = Date.now();
  stream = new EventSource(opened.address);
  stream.addEventListener("table", ({ data }) => {
    [heardOfTable, heardAt] = [JSON.parse(data), Date.now()];
    document.dispatchEvent(new Event("table"));
  });
  // A form on its way brings back a page in the new language by itself.
  stream.addEventListener("language", () => isBusy() || loadAgain());
  stream.onmessage = ({ data }) => {
    [heard, heardAt, followed] = [JSON.parse(data), Date.now(), false];
    followClass();
  };
}

// A browser connects again by itself, but not after a proxy's error page, nor if the line died in silence.
// At a table, connecting afresh is also how the server knows that this device is still there.
function keepListening() {
  const dueAtTable = main().querySelector("[data-table]") && Date.now() - opened.since > PRESENCE_MS;
  if (dueAtTable || stream?.readyState === EventSource.CLOSED || Date.now() - heardAt > SILENCE_MS) listen();
  followClass();
}

async function refresh() {
  const shown = main();
  const regions = shown.querySelectorAll("[data-refresh]");
  if (!regions.length && !shown.dataset.state) return;
  const { status, text } = await fetchPage(location.href, undefined, "poll");
  if (status !== 200 || isBusy() || shown !== main()) return;
  const page = parse(text);
  if (isInAnotherLanguage(page.documentElement)) return loadAgain();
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
  onPage(() => {
    if (streamAddress() !== opened.address) listen();
    if (main().dataset.pulse) pause(shownPulse().paused);
    followClass();
  });
  listen();
  document.addEventListener("visibilitychange", listen);
  addEventListener("online", listen);
  every(RECONNECT_MS, keepListening);
  every(REFRESH_MS, refresh);
}
