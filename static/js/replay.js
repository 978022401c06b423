// A replay by key, by a tap on dice or a box, and by a finger on its chart, which the review has too.
import { isBusy, isCovered, main, onPage, visit } from "./swap.js";

// Safari allows only 100 changes of address in 30 seconds, which a held key would pass.
const REPEAT_MS = 320;
const MOST_WAITING = 8;
const SLIDE_PX = 6;

// Quick presses wait their turn, and each then acts on the page that the one before it brought.
const waiting = [];
let tapped = null;
let focused = null;
let lastKey = -Infinity;
let slide = null;

const board = () => main().querySelector(".replay");
const chart = () => main().querySelector(".move-chart");
const columns = () => [...chart().querySelectorAll(".column")];

async function inTurn(act) {
  if (waiting.length < MOST_WAITING) waiting.push(act);
  while (waiting.length && !isBusy()) await waiting.shift()();
}

function go(url, onward = true) {
  const { id, name, value } = document.activeElement;
  focused = name === "answer" ? `[name=answer][value="${value}"]` : id ? `#${id}` : null;
  return visit(url, { onward });
}

function press(id) {
  inTurn(() => {
    const link = document.getElementById(id);
    return link && !link.matches("[aria-disabled]") && go(link.href);
  });
}

function open(link) {
  const url = link.getAttribute("href");
  if (board()) inTurn(() => go(url));
  else location.assign(url);
}

function tryMove(input) {
  const fields = new URLSearchParams(new FormData(input.form));
  fields.delete(input.name === "die" ? "answer" : "die");
  fields.set("try", input.name === "die" ? "dice" : "box");
  tapped = fields;
  inTurn(() => {
    if (tapped !== fields) return null;
    tapped = null;
    // Back leaves all the tries at one move at once.
    return go(`${location.pathname}?${fields}`, !new URLSearchParams(location.search).has("try"));
  });
}

function point(number) {
  const column = columns()[number - 1];
  const slider = document.getElementById("scrub");
  const cursor = chart().querySelector(".cursor");
  for (const end of ["x1", "x2"]) cursor.setAttribute(end, `${column.dataset.x}%`);
  cursor.classList.add("placed");
  slider.value = number;
  chart().querySelector(".pointed").textContent = column.querySelector("title").textContent;
  slider.setAttribute("aria-valuetext", column.querySelector("title").textContent);
  return column;
}

function unpoint() {
  chart()?.querySelector(".pointed").replaceChildren();
}

function pointAt({ clientX }) {
  const edges = columns().map((column) => column.querySelector("rect").getBoundingClientRect().left);
  return point(Math.max(1, edges.filter((edge) => edge <= clientX).length));
}

document.addEventListener("pointerdown", (event) => {
  slide = event.target.closest(".move-chart") && !event.button ? { from: event.clientX } : null;
});

document.addEventListener("pointermove", (event) => {
  if (slide && chart() && (slide.column || Math.abs(event.clientX - slide.from) > SLIDE_PX)) slide.column = pointAt(event);
});

document.addEventListener("pointerup", () => {
  if (slide?.column) open(slide.column);
  slide = null;
});

document.addEventListener("pointercancel", () => {
  slide = null;
  unpoint();
});

document.addEventListener("focusout", ({ target }) => target.id === "scrub" && unpoint());
document.addEventListener("dragstart", (event) => slide && event.preventDefault());

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-step], .move-chart a");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.id) press(link.id);
  else open(link);
});

document.addEventListener("input", ({ target }) => target.id === "scrub" && point(Number(target.value)));

document.addEventListener("change", ({ target }) => {
  if (!target.matches(".replay input")) return;
  if (target.id === "scrub") open(columns()[target.value - 1]);
  else tryMove(target);
});

document.addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || isCovered()) return;
  if (key === "Enter" && target.matches("#scrub, .replay input")) {
    event.preventDefault();
    if (target.id === "scrub") open(columns()[target.value - 1]);
    return;
  }
  const keyed = [...main().querySelectorAll(".replay [aria-keyshortcuts]")];
  const link = keyed.find((one) => one.getAttribute("aria-keyshortcuts").toLowerCase() === key.toLowerCase());
  if (!link) return;
  event.preventDefault();
  if (event.repeat && (isBusy() || event.timeStamp - lastKey < REPEAT_MS)) return;
  lastKey = event.timeStamp;
  press(link.id);
});

onPage(() => {
  // Dice that were tapped while this page was on its way stay tapped.
  for (const input of tapped ? main().querySelectorAll(".replay [name=die], .replay [name=answer]") : []) {
    input.checked = tapped.getAll(input.name).includes(input.value);
  }
  if (focused) main().querySelector(focused)?.setAttribute("data-focus", "");
  focused = null;
});
