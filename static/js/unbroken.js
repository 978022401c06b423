// Keeps a short sum or a run of dice on one line.
import { main, onPage } from "./swap.js";

const RUN = /\d+(?: [+−×÷=] \d+)+|\d(?:-\d)+/g;
const LONGEST = 25;
const WHERE = [
  ".stage :is(.bubble, .feedback > p, .feedback > details, .reasons, .prompt)",
  ".boards .feedback > p",
  ".bubble :is(.said, .plainly)",
  ".judged :is(.headline b, .worths, .reason)",
  ".reviewed .moments :is(.bubble, .worths)",
].join();

function keepWhole(text) {
  // From the end, so that the earlier ones stay where they were found.
  for (const { 0: run, index } of [...text.data.matchAll(RUN)].reverse()) {
    if (run.length > LONGEST) continue;
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + run.length);
    range.surroundContents(Object.assign(document.createElement("span"), { className: "unbroken" }));
  }
}

export function startUnbroken() {
  onPage(() => {
    for (const part of main().querySelectorAll(WHERE)) {
      const [walker, texts] = [document.createTreeWalker(part, NodeFilter.SHOW_TEXT), []];
      while (walker.nextNode()) texts.push(walker.currentNode);
      texts.filter((text) => !text.parentElement.closest(".unbroken, svg")).forEach(keepWhole);
    }
  });
}
