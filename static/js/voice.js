// Reads aloud what is marked `data-say`. What is also `data-note` is the latest thing said: a hint, or feedback.
import { main, onPage, textOf } from "./swap.js";

// A slash counts only between digits, and a question mark only where it stands for a number.
const SIGNS = /[+−×÷=%]|\b(?:10|[1-9])s\b|\d\/(?=\d)|\s\?/g;

let hasSpoken = false;
let offeredOn = null;

export const isSpeaking = () => Boolean(window.speechSynthesis?.speaking || window.speechSynthesis?.pending);

// Only voices on the device itself: the others send the text to their maker.
const localVoice = () =>
  window.speechSynthesis?.getVoices().find((voice) => voice.localService && voice.lang.startsWith(document.documentElement.lang));

function inWords(text) {
  const words = JSON.parse(main().querySelector("[data-speak]")?.dataset.speak || "{}");
  const spell = (found) => {
    const sign = found.replace(/^\d(?=\/)|^\s/, "");
    return words[sign] ? `${found.slice(0, -sign.length)} ${words[sign]} ` : found;
  };
  return text.replace(/(\d)-(?=\d)/g, "$1, ").replace(SIGNS, spell).replace(/\s+/g, " ").replace(/ (?=[.,!?:])/g, "").trim();
}

// Once there is a note, the page reads only that by itself. The button adds the question, but not the lesson before it.
function partsToRead(asked) {
  const parts = [...main().querySelectorAll("[data-say]")].filter((part) => !part.parentElement.closest("[data-say]"));
  const notes = parts.filter((part) => part.matches("[data-note]"));
  if (!notes.length) return parts;
  return asked ? parts.filter((part) => !part.closest(".intro") && !part.matches(".judged")) : notes;
}

function speak(asked) {
  const text = inWords(textOf(partsToRead(asked)));
  if (!localVoice() || !text) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = localVoice();
  // Android goes by the language and not the voice, and writes it with an underscore.
  utterance.lang = utterance.voice.lang.replace("_", "-");
  utterance.onstart = () => (hasSpoken = true);
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

function onTap({ target }) {
  if (target.closest("[data-speak]")) return isSpeaking() ? speechSynthesis.cancel() : speak(true);
  // iOS stays silent until a page has spoken during a tap. From then on it may speak at any time.
  if ("aloud" in main().dataset && !hasSpoken) speak(false);
}

function offerVoice() {
  offeredOn = localVoice() ? main() : null;
  for (const button of main().querySelectorAll("[data-speak]")) button.hidden = !offeredOn;
  if (isSpeaking()) speechSynthesis.cancel();
  if ("aloud" in main().dataset) speak(false);
}

export function startVoice() {
  document.addEventListener("click", onTap, true);
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => offeredOn !== main() && offerVoice());
  onPage(offerVoice);
}
