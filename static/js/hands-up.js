// Counts raised hands, and puts the class's answers on the board. Both are plain fields, which work without this.
import { litStop } from "./clicker.js";
import { main, onPage } from "./swap.js";

// The first press after the clicker calls at a count starts it again, which is how a miscount is put right.
let afresh = null;

function set(field, value) {
  field.value = value;
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

function count(button, event) {
  const field = button.closest(".hand-count").querySelector("input");
  const before = afresh === field && !event.isTrusted ? 0 : Number(field.value);
  afresh = null;
  set(field, Math.max(0, Math.min(field.max, before + Number(button.dataset.by))));
}

function drawMarks(field) {
  field.closest(".hand-count").querySelectorAll(".tally-marks i").forEach((mark, place) => (mark.hidden = place >= field.value));
}

const typed = () => main().querySelector(".answer-keys input");

function addAnswer(_, event) {
  event.preventDefault();
  const board = main().querySelector(".answer-board");
  const shown = [...board.querySelectorAll("input")].map(({ value }) => value);
  const answer = String(Number(typed().value));
  if (!typed().value || !typed().reportValidity()) return;
  if (!shown.includes(answer) && shown.length < board.dataset.most) {
    const item = main().querySelector(".answer-keys template").content.firstElementChild.cloneNode(true);
    item.querySelector("input").value = item.querySelector("b").textContent = answer;
    board.append(item);
    document.getElementById("news").textContent = answer;
  } else if (!shown.includes(answer)) document.getElementById("news").textContent = board.dataset.full;
  set(typed(), "");
}

function removeAnswer(button) {
  button.closest("li").remove();
  set(typed(), typed().value);
}

function erase() {
  const last = main().querySelector(".answer-board li:last-child");
  if (!typed().value) last?.remove();
  set(typed(), typed().value.slice(0, -1));
}

const addDigit = (digit) => set(typed(), (typed().value + digit).slice(0, typed().maxLength));

const CLICKS = {
  ".hand-count [data-by]": count,
  ".answer-keys [data-digit]": ({ dataset }) => addDigit(dataset.digit),
  ".answer-keys [data-erase]": erase,
  ".answer-keys [data-accepts]": addAnswer,
  ".answer-board button": removeAnswer,
};

function mayAdd() {
  if (typed()) main().querySelector(".answer-keys [data-accepts]").disabled = !typed().value;
}

// A number typed anywhere on the page goes to the field that is waiting for one.
function typeAnywhere(event) {
  if (event.key === "Enter" && event.target === typed()) return addAnswer(null, event);
  if (!/^\d$/.test(event.key) || event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey) return;
  (typed() ?? (litStop() ?? main()).querySelector(".hand-count input"))?.focus();
}

document.addEventListener("click", (event) => {
  const selector = Object.keys(CLICKS).find((one) => event.target.closest(one));
  if (selector) CLICKS[selector](event.target.closest(selector), event);
});
document.addEventListener("input", ({ target }) => (target.closest(".hand-count") ? drawMarks(target) : mayAdd()));
document.addEventListener("focusin", ({ target }) => target.matches(".hand-count input") && target.select());
document.addEventListener("called", ({ target }) => {
  afresh = target.querySelector(".hand-count input");
  if (document.activeElement.matches(".hand-count input")) afresh?.focus();
});
document.addEventListener("keydown", typeAnywhere);
onPage(mayAdd);
mayAdd();
