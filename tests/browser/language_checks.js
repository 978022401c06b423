// Checks on a page in another language. Each gives a list of faults.
// A replay's `.invite` is left out of those on fit: it gives way, whole, where a verdict needs its room.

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

// For a language in the same letters: `words` are those that only English has. Names, codes and addresses are left out.
// With `isMeant`, so is what the page marks as English.
function english(words, isMeant) {
  const found = [];
  const check = (text, part) => {
    if (part.closest("bdi:not([lang]), [translate=no], textarea, noscript, code, #news") || (isMeant && part.closest("[lang=en]"))) return;
    const word = text.replace(/http\S+/g, "").match(/[\p{L}’]+/gu)?.find((one) => words.has(one.toLowerCase()) && !/\p{Ll}\p{Lu}/u.test(one));
    if (word) found.push(`English: “${word.toLowerCase()}” in ${text.trim().slice(0, 70)}`);
    const number = text.match(/(?<![\w.])\d+\.\d\d?(?!\.?\d)|\d%|(?<![\d,])[1-9],\d{3}\b/);
    if (number) found.push(`English number: ${number[0]} in ${text.trim().slice(0, 70)}`);
  };
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) check(texts.currentNode.data, texts.currentNode.parentElement);
  for (const part of document.body.querySelectorAll("*")) {
    for (const { name, value } of part.attributes) {
      // A script's sentence has a capital or a mark of punctuation. Its ids and its JSON are not read.
      const isSentence = name.startsWith("data-") && /^[\p{Lu}¿¡].*\p{Ll}|^\p{L}.* .*[.!?]$/u.test(value);
      if (isSentence || ["aria-label", "aria-valuetext", "alt", "placeholder", "title", "label"].includes(name)) check(value, part);
    }
    if (part.lang === "en" && !isMeant && !part.matches("[translate=no], textarea") && /\p{L}{2}/u.test(part.textContent)) {
      found.push(`marked as English: ${part.textContent.trim().slice(0, 70)}`);
    }
  }
  return [...new Set(found)];
}

// Words that leave their button, tab or cell, or that are cut short. A typed name may be: it can be of any length.
function spilling() {
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const wraps = () => [...range.getClientRects()].some((line, _, [first]) => line.width && line.top > first.top + first.height / 2);
  const isForEarsOnly = (part) => Boolean(part) && (part.clientWidth === 1 || isForEarsOnly(part.parentElement));
  while (texts.nextNode()) {
    const { data, parentElement: part } = texts.currentNode;
    if (!/\p{L}{2}/u.test(data) || !part.checkVisibility() || part.closest(".skip, .invite, .code, bdi:not([lang]), svg, select, textarea")) continue;
    range.selectNodeContents(texts.currentNode);
    const ink = range.getBoundingClientRect();
    if (isForEarsOnly(part)) continue;
    for (let box = part; box !== document.body; box = box.parentElement) {
      const { overflowX, position, display } = getComputedStyle(box);
      if (/auto|scroll/.test(overflowX)) break;
      if (display !== "contents" && (overflowX !== "visible" || box.matches("button, .button, .tabs a, .tile, .chip, .option, th, td"))) {
        const { left, right, top, bottom } = box.getBoundingClientRect();
        // A line's box is taller than its letters.
        const isOut = Math.max(left - ink.left, ink.right - right) > 1.5 || Math.max(top - ink.top, ink.bottom - bottom) > 6;
        if (isOut) found.push(`spills: ${data.trim().slice(0, 50)} from ${box.localName}.${box.className}`);
      }
      if (/absolute|fixed/.test(position)) break;
    }
    for (const { 0: word, index } of wraps() ? data.matchAll(/\p{L}{4,}/gu) : []) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (wraps()) found.push(`broken: ${word} in ${part.localName}.${part.className}`);
    }
  }
  return [...new Set(found)];
}

// A game keeps to one screen, and so does a projector's page on anything wider than a phone.
function scrolling() {
  const main = document.querySelector("main");
  const isFixed = main.matches(".wall") ? innerWidth >= 1024 : main.querySelector(".game .game-card") && !main.querySelector("details[open]");
  return isFixed && (document.documentElement.scrollHeight > innerHeight || main.scrollHeight > main.clientHeight + 1) ? ["scrolls down"] : [];
}

// A stop on the path is left out: its trail reaches to the next one. So is a die, whose tag may be wider.
function unfitting() {
  return [...document.body.querySelectorAll("button, .button, summary, label:not(.slot), h1, h2, p, th, td, :not(.path) > li")]
    .filter((part) => part.checkVisibility() && !part.closest(".unseen, .skip, .invite") && part.clientWidth)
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
