// Keeps a short sum or a run of dice on one line.
import { main, onPage } from "./swap.js";

const RUN = /\d+(?: [+−×÷=] \d+)+|\d(?:-\d)+/g;
const LONGEST = 25;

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
    for (const part of main().querySelectorAll(".stage :is(.bubble, .feedback > p, .feedback > details, .reasons, .prompt), .boards .feedback > p")) {
      const [walker, texts] = [document.createTreeWalker(part, NodeFilter.SHOW_TEXT), []];
      while (walker.nextNode()) texts.push(walker.currentNode);
      texts.filter((text) => !text.parentElement.closest(".unbroken, svg")).forEach(keepWhole);
    }
  });
}
