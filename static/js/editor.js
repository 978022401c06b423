// The live preview in the editors of lessons and of units.
import { fetchPage, onPage, parse } from "./swap.js";

const QUIET_MS = 400;
const field = () => document.getElementById("text");
const unsaved = () => field()?.value !== field()?.defaultValue || Boolean(field()?.form.matches("[data-unsaved]"));
let timer;
let place; // Where the teacher was in the text when they saved it.

async function preview() {
  if (!field()) return; // A sign-in form has taken the editor's place.
  const { form, value } = field();
  const line = form.elements.line?.value;
  const { status, text } = await fetchPage(form.dataset.preview, new FormData(form));
  if (field()?.value !== value || form.elements.line?.value !== line) return;
  if (status === 200) document.getElementById("preview").replaceChildren(...parse(text).body.childNodes);
  else if (status === 0 || status === 503) timer = setTimeout(preview, 1000);
}

function previewSoon() {
  clearTimeout(timer);
  timer = setTimeout(preview, QUIET_MS);
}

// A browser does not scroll to a selection that a script made, so the text above it is measured.
function scrollToPlace(start) {
  const above = field().cloneNode();
  above.removeAttribute("id");
  above.value = field().value.slice(0, start);
  above.rows = 1;
  field().after(above);
  above.style.cssText = `position: absolute; visibility: hidden; min-height: 0; width: ${field().offsetWidth}px`;
  field().scrollTop = above.scrollHeight - 2 * above.clientHeight;
  above.remove();
}

function selectLine(number) {
  const lines = field().value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  field().setSelectionRange(start, start);
  field().focus();
  field().setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  scrollToPlace(start);
}

// A unit's preview shows one day: the one in which the caret is.
function followCaret() {
  const line = field()?.form.elements.line;
  if (!line || document.activeElement !== field()) return;
  line.value = field().value.slice(0, field().selectionStart).split("\n").length;
  const days = [...document.querySelectorAll("[name=day-line]")];
  const day = days.filter(({ value }) => Number(value) <= Number(line.value)).pop() ?? days[0];
  if (day && !day.matches("[aria-current]")) previewSoon();
}

document.addEventListener("input", previewSoon);
document.addEventListener("keyup", followCaret);
document.addEventListener("click", (event) => {
  if (event.target.dataset.line) {
    event.preventDefault();
    selectLine(event.target.dataset.line);
  }
  followCaret();
});
document.addEventListener("submit", () => (place = field() && [field().selectionStart, field().scrollTop]));
addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());
onPage(() => {
  clearTimeout(timer);
  if (!place || !field()) return;
  field().setSelectionRange(place[0], place[0]);
  field().scrollTop = place[1];
});
// Anything typed while this file was loading.
if (unsaved()) preview();
