// Short sounds, made here. An element that arrives with data-sound="name" plays one.
import { main, onPage } from "./swap.js";

// Each note is [start, length, hertz, wave], in seconds.
const SOUNDS = {
  roll: [0, 0.05, 0.11, 0.19, 0.29].map((start, bounce) => [start, 0.04, [420, 300, 370, 260, 330][bounce], "square"]),
  keep: [[0, 0.07, 660]],
  write: [[0, 0.09, 523], [0.08, 0.18, 784]],
  right: [[0, 0.12, 659], [0.1, 0.26, 988]],
  wrong: [[0, 0.16, 330, "sine"], [0.14, 0.26, 294, "sine"]],
  fanfare: [[0, 0.14, 523], [0.12, 0.14, 659], [0.24, 0.14, 784], [0.36, 0.6, 1047], [0.36, 0.6, 659]],
};
const LATE_MS = 400;

const heard = new WeakSet();
const choices = {};
let context;

const key = () => `sound:${main().dataset.who}`;

function isOn() {
  let choice = choices[key()];
  try {
    choice = localStorage.getItem(key()) ?? choice;
  } catch {
    // Storage can be turned off. Then the choice lasts as long as the page.
  }
  // Thirty tablets in one room start silent.
  return choice ? choice === "on" : !("pulse" in main().dataset);
}

function toggle() {
  choices[key()] = isOn() ? "off" : "on";
  try {
    localStorage.setItem(key(), choices[key()]);
  } catch {
    // As above.
  }
  showButtons();
  play("keep");
}

// A browser lets sound start only once the page has been touched.
function wake() {
  if (!isOn() || !window.AudioContext) return null;
  context ??= new AudioContext();
  return context.resume().catch(() => {});
}

async function play(name) {
  const [askedAt, waking] = [performance.now(), wake()];
  if (!waking) return;
  if (context.state !== "running") await waking;
  if (performance.now() - askedAt > LATE_MS) return;
  for (const [start, length, frequency, type = "triangle"] of SOUNDS[name]) {
    const at = context.currentTime + start;
    const [tone, volume] = [new OscillatorNode(context, { frequency, type }), new GainNode(context)];
    volume.gain.setValueAtTime(type === "square" ? 0.05 : 0.16, at);
    volume.gain.exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(context.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

function showButtons() {
  for (const button of document.querySelectorAll("[data-mute]")) {
    button.hidden = false;
    button.setAttribute("aria-pressed", String(isOn()));
  }
}

function arrive() {
  showButtons();
  const arrived = [...main().querySelectorAll("[data-sound]")].filter((part) => !heard.has(part));
  arrived.forEach((part) => heard.add(part));
  if (arrived.length) play(arrived.pop().dataset.sound);
}

export function startSounds() {
  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-mute]")) toggle();
    else if (target.closest("[data-swap]")) wake();
  });
  document.addEventListener("change", ({ target }) => target.matches("[name=die], .pick") && play("keep"));
  onPage(arrive);
}
