// The menu of a live quiz, its second window, and keeping what the teacher tallies.
import { fetchPage } from "./swap.js";

const SETTLE_MS = 300;
let settling;

// A window of its own can be dragged to the other screen, and a tab would cover this page.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-window]");
  const opened = link && open(link.href, link.target, "popup,width=1100,height=720");
  if (!opened) return;
  event.preventDefault();
  link.closest("details")?.removeAttribute("open");
  opened.focus();
});

document.addEventListener("change", ({ target }) => {
  if (target.dataset.ticks) document.getElementById(target.dataset.ticks).checked = true;
  const menu = target.closest(".quiz-menu");
  menu?.classList.toggle("has-ticks", Boolean(menu.querySelector("[name=skill]:checked")));
});

// The teacher's own window may be the one that moves on, so the tally is kept as it grows.
function keepTally(form) {
  const fields = new URLSearchParams(new FormData(form));
  fields.set("do", "tally");
  if (form.isConnected) fetchPage(form.getAttribute("action"), fields.toString());
}

document.addEventListener("input", ({ target: { form } }) => {
  if (!form?.elements.collecting) return;
  clearTimeout(settling);
  settling = setTimeout(keepTally, SETTLE_MS, form);
});
