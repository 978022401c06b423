// Real dice are tapped in on the page itself. The server is asked only when there are five, or there were.
import { DOUBLE_TAP_MS, isTouching, senderOf } from "./presses.js";
import { isBusy, isCovered, main, onPage, visit } from "./swap.js";

const HAND_SIZE = 5;
let sentAt = -Infinity;
let blank;

const entry = () => main().querySelector(".dice-entry");
const fieldOf = (part) => part.querySelector("[name=dice]");

function prepare() {
  const part = entry();
  if (!part) return;
  for (const button of part.querySelectorAll("[name=tapped]")) button.type = "button";
  blank = part.querySelector(".slot:disabled")?.cloneNode(true);
  const strip = main().querySelector(".seated");
  const up = strip?.querySelector("[aria-current]");
  if (up) strip.scrollLeft += up.getBoundingClientRect().left - strip.getBoundingClientRect().left - (strip.clientWidth - up.clientWidth) / 2;
}

function draw(part, dice) {
  part.querySelectorAll(".slot").forEach((slot, place) => {
    const face = dice[place];
    const picture = face ? part.querySelector(`[data-face="${face}"] .die`) : blank.firstElementChild;
    slot.replaceChildren(picture.cloneNode(true));
    slot.disabled = !face;
    slot.value = dice.slice(0, place) + dice.slice(place + 1);
    slot.setAttribute("aria-label", face ? part.dataset.takeBack.replace("#", face) : blank.getAttribute("aria-label"));
  });
  for (const link of main().querySelectorAll("a[data-with-dice]")) {
    const url = new URL(link.href);
    url.searchParams.set("dice", dice);
    link.href = url;
  }
  document.getElementById("news").textContent = [...dice].join(", ");
}

function ask(form, button) {
  const fields = new URLSearchParams(new FormData(form));
  const action = form.getAttribute("action");
  if (button?.name) fields.set(button.name, button.value);
  if (form.getAttribute("method") !== "post") return visit(`${action}?${fields}`);
  fields.delete("answer");
  return visit(action, { body: fields.toString() });
}

function change(part, dice) {
  if (isBusy() || dice.length > HAND_SIZE) return;
  const hasKeys = Boolean(part.querySelector(".die-keys"));
  fieldOf(part).value = dice;
  if (hasKeys) draw(part, dice);
  if (!hasKeys || dice.length === HAND_SIZE) ask(fieldOf(part).form);
}


document.addEventListener("click", (event) => {
  const button = event.target.closest(".dice-entry [name=tapped]");
  if (!button) return;
  const part = entry();
  const dice = fieldOf(part).value;
  // The second half of a double tap on Write lands on the keys that took its place.
  if (!dice && (event.detail > 1 || isTouching()) && event.timeStamp - sentAt < DOUBLE_TAP_MS) return;
  change(part, button.dataset.face ? dice + button.dataset.face : button.value);
});

// The dice go into this page's address too, so that Back finds them again.
document.addEventListener("click", ({ target }) => {
  const link = target.closest("a[data-with-dice]");
  if (link && entry()) history.replaceState(null, "", location.pathname + link.search);
}, true);

document.addEventListener("keydown", ({ key, target, ctrlKey, metaKey, altKey }) => {
  const part = entry();
  const isTyping = target.matches("select, input:not([type=radio], [type=checkbox])");
  if (!part || isTyping || ctrlKey || metaKey || altKey || isCovered()) return;
  const dice = fieldOf(part).value;
  if (/^[1-6]$/.test(key)) change(part, dice + key);
  else if (key === "Backspace" && dice) change(part, dice.slice(0, -1));
});

// A form that only asks keeps all that it holds in the address, and is swapped too.
document.addEventListener(
  "submit",
  (event) => {
    sentAt = event.timeStamp;
    if (!event.target.matches("[data-asks]")) return;
    event.preventDefault();
    if (!isBusy()) ask(event.target, senderOf(event.target));
  },
  true,
);

onPage(prepare);
prepare();
