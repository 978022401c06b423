// Controls that need a script: reading aloud, glossary terms, watching computer players, printing.
import { isBusy, isCovered, main, onPage, remember } from "./swap.js";

const WATCH_MS = 1100;
let watching;
let hasSpoken = false;

// Only voices on the device itself: the others send the text to their maker.
const localVoice = () =>
  window.speechSynthesis?.getVoices().find((voice) => voice.localService && voice.lang.startsWith(document.documentElement.lang));

function speak() {
  const parts = [...main().querySelectorAll("[data-say]")];
  const latest = parts.filter((part) => part.matches(".feedback, .hint"));
  const text = (latest.length ? latest : parts).map((part) => part.textContent).join(" ");
  if (!localVoice() || !text) return;
  const utterance = new SpeechSynthesisUtterance(text.replace(/(\d)-(?=\d)/g, "$1, ").replace("✓", ""));
  utterance.voice = localVoice();
  // Android goes by the language and not the voice, and writes it with an underscore.
  utterance.lang = utterance.voice.lang.replace("_", "-");
  utterance.onstart = () => (hasSpoken = true);
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

// iOS stays silent until a page has spoken during a tap. From then on it may speak at any time.
function speakOnFirstTap() {
  if ("aloud" in main().dataset && !hasSpoken) speak();
}

function offerVoice() {
  for (const button of main().querySelectorAll("[data-speak]")) button.hidden = !localVoice();
  if ("aloud" in main().dataset) speak();
}

function watch() {
  clearInterval(watching);
  const next = main().querySelector("[data-auto]");
  if (!next) return;
  const hold = document.getElementById("hold");
  hold.checked = remember("hold") === "true";
  hold.addEventListener("change", () => remember("hold", String(hold.checked)));
  const ready = () => !hold.checked && !isBusy() && !document.hidden && !isCovered();
  watching = setInterval(() => ready() && next.click(), WATCH_MS);
}

function explain(term, event) {
  event.preventDefault();
  const prose = term.closest(".prose");
  const shown = prose.querySelector(".meaning");
  const text = `${term.textContent}: ${term.dataset.meaning}`;
  shown?.remove();
  if (shown?.textContent === text) return;
  prose.append(Object.assign(document.createElement("p"), { className: "note meaning", textContent: text }));
  document.getElementById("news").textContent = text;
}

const CLICKS = {
  ".term": explain,
  "[data-speak]": speak,
  "[data-print]": () => print(),
  "[data-back]": () => history.back(),
  "[data-untick]": (button) => button.form.querySelectorAll("[name=row]").forEach((box) => (box.checked = false)),
  "input[readonly]": (field) => field.select(),
  // The whole row of a one-column card is a target, not only its cell.
  ".columns-1 th": (name, event) => event.detail < 2 && name.parentElement.querySelector(".pick")?.click(),
};

export function startControls() {
  document.addEventListener("click", (event) => {
    for (const [selector, act] of Object.entries(CLICKS)) {
      const target = event.target.closest(selector);
      if (target) act(target, event);
    }
  });
  document.addEventListener("click", speakOnFirstTap, true);
  window.speechSynthesis?.addEventListener?.("voiceschanged", offerVoice);
  onPage(() => {
    const scripted = "[data-print], [data-back], [data-untick], [data-needs-script]";
    for (const control of main().querySelectorAll(scripted)) control.hidden = false;
    if (main().querySelector("[data-preview]")) import("./editor.js");
    offerVoice();
    watch();
  });
}
