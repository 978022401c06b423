// Checks on a page in a right-to-left language. Each gives a list of faults.

// What people typed, codes and a lesson's own text are marked as such, by an element or by isolates.
function untranslated() {
  const found = [];
  const check = (text, part) => {
    let own = text;
    while (/\u2068[^\u2068\u2069]*\u2069/.test(own)) own = own.replace(/\u2068[^\u2068\u2069]*\u2069/g, "");
    if (/[A-Za-z]{2}/.test(own) && !part.closest("bdi, [lang=en], [translate=no], textarea, noscript, #news")) found.push(own.trim());
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) check(texts.currentNode.data, texts.currentNode.parentElement);
  for (const name of ["aria-label", "alt", "placeholder", "title"]) {
    for (const part of document.querySelectorAll(`[${name}]`)) check(part.getAttribute(name), part);
  }
  return [...new Set(found)].map((text) => `untranslated: ${text.slice(0, 70)}`);
}

// A stop on the path is left out: its trail reaches to the next one.
function unfitting() {
  return [...document.body.querySelectorAll("button, .button, summary, label, h1, h2, p, th, td, :not(.path) > li")]
    .filter((part) => part.checkVisibility() && !part.closest(".unseen, .skip") && part.clientWidth)
    .filter((part) => part.scrollWidth > part.clientWidth + 2 && getComputedStyle(part).textOverflow !== "ellipsis")
    .map((part) => `does not fit: ${part.outerHTML.slice(0, 70)}`)
    .concat(document.documentElement.scrollWidth > innerWidth ? ["scrolls sideways"] : []);
}

// The first two of a row of dice, or the first and last digits of a sum, on one line.
function backwards() {
  const isBackwards = (first, last) => first.width && Math.abs(first.top - last.top) < 9 && first.left > last.left;
  const rows = [...document.querySelectorAll(".dice, .dice-row, .pad")].filter((row) => row.children.length > 1);
  const found = rows.filter((row) => isBackwards(...[0, 1].map((n) => row.children[n].getBoundingClientRect())))
    .map((row) => `backwards: ${row.className}`);
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    for (const { 0: sum, index } of texts.currentNode.data.matchAll(/\d+( [+−×=] \d+)+|\d(-\d)+/g)) {
      const ends = [index, index + sum.length - 1].map((place) => {
        const range = document.createRange();
        range.setStart(texts.currentNode, place);
        range.setEnd(texts.currentNode, place + 1);
        return range.getBoundingClientRect();
      });
      if (isBackwards(...ends)) found.push(`backwards: ${sum}`);
    }
  }
  return found;
}
