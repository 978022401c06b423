// Keeps the frame around a page, which is not swapped, in the language of the page itself.
import { senderOf } from "./presses.js";
import { fetchPage, main, onPage } from "./swap.js";

// The address bar knows best, except after a form whose own address cannot be opened.
const thisPage = () => main().dataset.address ?? location.pathname + location.search + location.hash;

export const isInAnotherLanguage = (page) => page.lang !== document.documentElement.lang;

// Not a reload, which could send a form again. With a # the browser would only scroll.
export const loadAgain = () => location.replace(thisPage().split("#")[0]);

async function change(event) {
  const form = event.target;
  form.elements["return-to"].value = thisPage();
  // A page that lives only in its form, such as an unsaved class list, has a button that just draws it again.
  const showAgain = main().querySelector("[data-show-again]");
  if (!showAgain) return;
  event.preventDefault();
  await fetchPage(form.action, [...new FormData(form), ["language", senderOf(form).value]], "poll");
  showAgain.click();
}

export function startLanguage() {
  document.querySelector(".language-switch")?.addEventListener("submit", change);
  onPage(() => isInAnotherLanguage(main()) && loadAgain());
}
