// After a right answer, follows the link marked `data-moves-on`, unless the learner shows that they are still looking.
import { ignorePressesOn } from "./presses.js";
import { announceAgain, isBusy, isCovered, main, onPage, visit } from "./swap.js";
import { isSpeaking } from "./voice.js";

const TICK_MS = 100;
const BEAT_MS = 1000;
const WORD_MS = 150;

let timer;
let link = null;

function stay() {
  clearInterval(timer);
  link?.style.removeProperty("--waited");
  link = null;
}

async function moveOn() {
  const [{ href }, place] = [link, link.getBoundingClientRect()];
  stay();
  announceAgain(main().querySelector(".verdict"));
  await visit(href, { onward: true });
  ignorePressesOn(place);
}

function wait() {
  stay();
  link = main().querySelector("[data-moves-on]");
  if (!link) return;
  const words = main().querySelector(".feedback").textContent.match(/\p{L}+/gu).length;
  const whole = BEAT_MS + WORD_MS * words;
  let waited = 0;
  timer = setInterval(() => {
    if (document.hidden || isCovered() || isBusy() || isSpeaking()) return;
    waited += TICK_MS;
    link.style.setProperty("--waited", Math.min(1, waited / whole));
    if (waited >= whole) moveOn();
  }, TICK_MS);
}

// Any other touch or key stops the wait.
document.addEventListener("pointerdown", ({ target }) => !target.closest("[data-moves-on], [data-speak]") && stay(), true);
document.addEventListener("keydown", ({ key }) => key !== "Enter" && stay(), true);
onPage(wait);
wait();
