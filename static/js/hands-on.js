// Makes the moves of a hands-on block without loading a page, and lets each piece travel to its new place.
import { isBusy, main, onPage, visit } from "./swap.js";

const TRAVEL_MS = 380;

let places = new Map();
let pressedId = "";
const waiting = [];

const pieces = () => [...main().querySelectorAll("[data-piece]")];

function move(button) {
  if (isBusy()) return pressedId && waiting.push(button.id);
  const fields = new URLSearchParams(new FormData(button.form));
  fields.set(button.name, button.value);
  places = new Map(pieces().map((piece) => [piece.dataset.piece, piece.getBoundingClientRect()]));
  pressedId = button.id;
  visit(`${button.form.getAttribute("action")}?${fields}`).then(settle);
}

function travel(piece) {
  const [from, to] = [places.get(piece.dataset.piece), piece.getBoundingClientRect()];
  if (!from) return;
  // Inside a drawing, lengths are in the drawing's own units.
  const zoom = piece.ownerSVGElement?.getScreenCTM().a ?? 1;
  const [x, y] = [(from.left - to.left) / zoom, (from.top - to.top) / zoom];
  if (Math.abs(x) + Math.abs(y) < 2) return;
  const lift = piece.ownerSVGElement ? 26 : 8;
  const path = [[x, y], [x / 2, y / 2 - lift], [0, 0]];
  piece.animate(path.map(([left, top]) => ({ transform: `translate(${left}px, ${top}px)` })), { duration: TRAVEL_MS, easing: "ease-in-out" });
}

// Focus stays on the button that was pressed. If that has gone, it goes to the first move left.
function settle() {
  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) pieces().forEach(travel);
  const moves = main().querySelector(".loose button") ?? main().querySelector(".bench button");
  if (moves) (main().querySelector(`#${pressedId}:enabled`) ?? moves).focus({ preventScroll: true });
  pressedId = "";
  while (waiting.length && !isBusy()) {
    const next = main().querySelector(`#${waiting.shift()}:enabled`);
    if (next && moves) move(next);
  }
}

// As plain buttons, they can be pressed in quick succession: +10, +10, +10.
function takeOver() {
  for (const button of main().querySelectorAll("button[form=moves]")) {
    button.type = "button";
    button.onclick = () => move(button);
  }
}

onPage(takeOver);
takeOver();
