// Small controls that need a script, and the scripts that only some pages load.
import { main, onPage } from "./swap.js";

function explain(term, event) {
  event.preventDefault();
  const prose = term.closest(".prose");
  const shown = prose.querySelector(".meaning");
  const text = `${term.textContent}: ${term.dataset.meaning}`;
  shown?.remove();
  if (shown?.textContent === text) return;
  const meaning = Object.assign(document.createElement("p"), { className: "note meaning", textContent: text });
  prose.append(meaning);
  meaning.scrollIntoView({ block: "nearest" });
  document.getElementById("news").textContent = text;
}

const CLICKS = {
  ".term": explain,
  "[data-print]": () => print(),
  "[data-back]": () => history.back(),
  "[data-untick]": (button) => button.form.querySelectorAll("[name=row]").forEach((box) => (box.checked = false)),
  "input[readonly]": (field) => field.select(),
};

export function startControls() {
  document.addEventListener("click", (event) => {
    for (const [selector, act] of Object.entries(CLICKS)) {
      const target = event.target.closest(selector);
      if (target) act(target, event);
    }
  });
  onPage(() => {
    const scripted = "[data-print], [data-back], [data-untick], [data-needs-script]";
    for (const control of main().querySelectorAll(scripted)) control.hidden = false;
    if (main().querySelector("[data-preview]")) import("./editor.js");
    for (const { dataset } of main().querySelectorAll("[data-script]")) import(`./${dataset.script}.js`);
  });
}
