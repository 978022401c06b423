// Reads aloud what is marked `data-say`. What is also `data-note` is the latest thing said: a hint, or feedback.
import { main, onPage, textOf } from "./swap.js";

// A slash or a comma counts only between digits, and a question mark only where it stands for a number.
const SIGNS = /[+−×÷=%]|\b(?:10|[1-9])s\b|\d[/,](?=\d)|\s\?/g;

let hasSpoken = false;
let offeredOn = null;

export const isSpeaking = () => Boolean(window.speechSynthesis?.speaking || window.speechSynthesis?.pending);

const tagOf = (code) => code.replace("_", "-").toLowerCase();
const languageOf = (code) => tagOf(code).split("-")[0];

// Only voices on the device itself: the others send the text to their maker. The reader's own region comes first.
function voiceFor(code) {
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter((voice) => voice.localService && languageOf(voice.lang) === languageOf(code));
  const regional = [code, ...navigator.languages].map((wanted) => voices.find((voice) => tagOf(voice.lang) === tagOf(wanted)));
  return regional.find(Boolean) ?? voices[0];
}

function inWords(text, code) {
  const signs = Object.entries(JSON.parse(main().querySelector("[data-speak]")?.dataset.speak || "{}"));
  const words = signs.find(([one]) => tagOf(one) === tagOf(code))?.[1] ?? {};
  const spell = (found) => {
    const sign = found.replace(/^\d(?=[/,])|^\s/, "");
    return words[sign] ? `${found.slice(0, -sign.length)} ${words[sign]} ` : found;
  };
  // Beside a decimal comma, a point only sets off the thousands.
  const plain = words[","] ? text.replace(/(\d)\.(?=\d{3}\b)/g, "$1") : text;
  return plain.replace(/(\d)-(?=\d)/g, "$1, ").replace(SIGNS, spell).replace(/\s+/g, " ").replace(/ (?=[.,!?:])/g, "").trim();
}

// Bare digits belong to no language, so they are read in the one around them.
function languageAt(part) {
  const marked = part.closest("[lang]");
  return marked.parentElement && !/\p{L}/u.test(marked.textContent) ? languageAt(marked.parentElement) : marked.lang;
}

// The text, cut wherever its language changes. What the device has no voice for is left out, never given to another voice.
function passages(parts) {
  const mark = (text, part) => (/[\p{L}\d]/u.test(text) ? `\0${languageAt(part)}\0${text}` : text);
  const [before, ...pieces] = textOf(parts, mark).split("\0");
  const found = [];
  for (let place = 0; place < pieces.length; place += 2) {
    const [code, text] = pieces.slice(place, place + 2);
    if (found[0]?.code === code) found[0].text += text;
    else found.unshift({ code, text: place ? text : before + text, voice: voiceFor(code) });
  }
  return found.reverse().filter(({ voice }) => voice);
}

// Once there is a note, the page reads only that by itself. The button adds the question, but not the lesson before it.
function partsToRead(asked) {
  const parts = [...main().querySelectorAll("[data-say]")].filter((part) => !part.parentElement.closest("[data-say]"));
  const notes = parts.filter((part) => part.matches("[data-note]"));
  if (!notes.length) return parts;
  return asked ? parts.filter((part) => !part.closest(".intro") && !part.matches(".judged")) : notes;
}

function speak(asked) {
  const toRead = passages(partsToRead(asked));
  if (toRead.length) speechSynthesis.cancel();
  for (const { code, text, voice } of toRead) {
    const utterance = new SpeechSynthesisUtterance(inWords(text, code));
    utterance.voice = voice;
    // Android goes by the language and not the voice, and writes it with an underscore.
    utterance.lang = voice.lang.replace("_", "-");
    utterance.onstart = () => (hasSpoken = true);
    speechSynthesis.speak(utterance);
  }
}

function onTap({ target }) {
  if (target.closest("[data-speak]")) return isSpeaking() ? speechSynthesis.cancel() : speak(true);
  // iOS stays silent until a page has spoken during a tap. From then on it may speak at any time.
  if ("aloud" in main().dataset && !hasSpoken) speak(false);
}

function offerVoice() {
  const hasVoice = Boolean(voiceFor(document.documentElement.lang));
  offeredOn = hasVoice || passages(partsToRead(true)).length ? main() : null;
  for (const note of main().querySelectorAll("[data-no-voice]")) note.hidden = hasVoice;
  for (const button of main().querySelectorAll("[data-speak]")) button.hidden = !offeredOn;
  if (isSpeaking()) speechSynthesis.cancel();
  if ("aloud" in main().dataset) speak(false);
}

export function startVoice() {
  document.addEventListener("click", onTap, true);
  window.speechSynthesis?.addEventListener?.("voiceschanged", () => offeredOn !== main() && offerVoice());
  onPage(offerVoice);
}
