// The lesson editor's live preview.
import { fetchPage, onPage, parse } from "./swap.js";

const QUIET_MS = 400;
const field = () => document.getElementById("text");
const unsaved = () => field()?.value !== field()?.defaultValue;
let timer;

async function preview() {
  if (!field()) return; // A sign-in form has taken the editor's place.
  const { form, value } = field();
  const { status, text } = await fetchPage(form.dataset.preview, new FormData(form));
  if (field()?.value !== value) return;
  if (status === 200) document.getElementById("preview").replaceChildren(...parse(text).body.childNodes);
  else if (status === 0 || status === 503) timer = setTimeout(preview, 1000);
}

function selectLine(number) {
  const lines = field().value.split("\n");
  const start = lines.slice(0, number - 1).reduce((length, line) => length + line.length + 1, 0);
  field().setSelectionRange(start, start);
  field().focus();
  field().setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
}

document.addEventListener("input", () => {
  clearTimeout(timer);
  timer = setTimeout(preview, QUIET_MS);
});
document.addEventListener("click", ({ target }) => target.dataset.line && selectLine(target.dataset.line));
addEventListener("beforeunload", (event) => unsaved() && event.preventDefault());
onPage(() => clearTimeout(timer));
// Anything typed while this file was loading.
if (unsaved()) preview();
