// Sets a projector page in the largest type that needs no scrolling, since what it holds may be a line or a full card.
import { main, onPage } from "./swap.js";

const LARGEST = 140;
const SMALLEST = 60;
const STEP = 4;
const wide = matchMedia("(min-width: 50rem)");

const spills = (part) => part.scrollWidth > part.clientWidth + 1;
const fits = () =>
  document.documentElement.scrollHeight <= innerHeight && ![...main().querySelectorAll(".boards > *, .box-name, .boards .talk-card")].some(spills);

function fit() {
  const { style, classList } = main();
  style.removeProperty("--fit");
  if (!classList.contains("wall") || !wide.matches) return;
  for (let percent = LARGEST; percent >= SMALLEST; percent -= STEP) {
    style.setProperty("--fit", percent / 100);
    if (fits()) return;
  }
}

// A part that refreshes itself may have grown.
const changes = new MutationObserver(fit);
function follow() {
  changes.disconnect();
  changes.observe(main(), { childList: true, subtree: true });
  fit();
}

addEventListener("resize", fit);
document.fonts.ready.then(fit);
onPage(follow);
follow();
