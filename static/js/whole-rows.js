// A card that is too long for the stage ends between two rows, and shows that there is more.
import { main, onPage } from "./swap.js";

function markEnd({ target: board }) {
  board.classList.toggle("at-end", board.scrollTop + board.clientHeight >= board.scrollHeight - 3);
}

function cut() {
  const board = main().querySelector("[data-script=whole-rows]");
  if (!board) return;
  board.style.setProperty("max-height", "");
  board.classList.remove("cut");
  // Its own padding may be lost, but no part of a row.
  if (board.scrollHeight <= board.clientHeight + 4) return;
  board.classList.add("cut");
  const top = board.getBoundingClientRect().top - board.scrollTop;
  const rows = [...board.querySelectorAll("li, .line, .card-total")].map((row) => row.getBoundingClientRect());
  const between = rows.map((row) => row.bottom).filter((y) => !rows.some((row) => row.top < y - 2 && y + 2 < row.bottom));
  const height = Math.max(0, ...between.map((y) => y - top).filter((y) => y <= board.clientHeight + 2));
  if (height) board.style.setProperty("max-height", `${height + board.offsetHeight - board.clientHeight}px`);
  board.onscroll = markEnd;
  markEnd({ target: board });
}

addEventListener("resize", cut);
document.addEventListener("toggle", cut, true);
// A dotted word that is tapped puts its meaning above the card.
document.addEventListener("click", ({ target }) => target.closest(".term") && requestAnimationFrame(cut));
document.fonts.ready.then(cut);
onPage(cut);
cut();
