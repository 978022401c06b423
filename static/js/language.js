// Keeps the frame around a page, which is not swapped, in the language of the page itself.
import { main, onPage } from "./swap.js";

// The address bar knows best, except after a form whose own address cannot be opened.
const thisPage = () => main().dataset.address ?? location.pathname + location.search + location.hash;

export const isInAnotherLanguage = (page) => page.lang !== document.documentElement.lang;

// Not a reload, which could send a form again. With a # the browser would only scroll.
export const loadAgain = () => location.replace(thisPage().split("#")[0]);

export function startLanguage() {
  document.querySelector(".language-switch")?.addEventListener("submit", ({ target }) => {
    target.elements["return-to"].value = thisPage();
  });
  onPage(() => isInAnotherLanguage(main()) && loadAgain());
}
