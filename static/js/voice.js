// Reads questions and feedback aloud.
import { main, onPage } from "./swap.js";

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

export function startVoice() {
  document.addEventListener("click", speakOnFirstTap, true);
  document.addEventListener("click", ({ target }) => target.closest("[data-speak]") && speak());
  window.speechSynthesis?.addEventListener?.("voiceschanged", offerVoice);
  onPage(offerVoice);
}
