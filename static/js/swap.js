// Sends forms and swaps <main> for the reply. The server makes every such form safe to send twice,
// so a form waits in an outbox, and is sent again, until the server has answered it.
import * as outbox from "./outbox.js";
import { senderOf } from "./presses.js";

const TIMEOUT_MS = 15000;

let busy = false;
let queued = null;
let unheard = "";
let shownAt = address();

function address() {
  return location.pathname + location.search;
}

export const main = () => document.querySelector("main");
export const isBusy = () => busy;
export const isCovered = () => document.body.matches(".covered");
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");
// A form's hidden fields are new each time, and are no news.
export const contentOf = (region) => region.innerHTML.replace(/<input type="hidden"[^>]*>/g, "");
export const onPage = (listener) => document.addEventListener("page", listener);

const sentences = () => document.getElementById("trouble").dataset;

export function tell(message) {
  const trouble = document.getElementById("trouble");
  if (trouble.textContent !== message) trouble.textContent = message;
}

export function remember(key, value) {
  try {
    if (value === undefined) return sessionStorage.getItem(key);
    return value === null ? sessionStorage.removeItem(key) : sessionStorage.setItem(key, value);
  } catch {
    return null; // Storage can be turned off. Then only a reload forgets.
  }
}

export async function fetchPage(url, body, purpose = "1") {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const post = body === undefined ? {} : { method: "POST", body: new URLSearchParams(body) };
    const response = await fetch(url, { ...post, headers: { "X-Swap": purpose }, signal: abort.signal });
    return { status: response.status, url: response.url, text: await response.text() };
  } catch {
    return { status: 0, url, text: "" };
  } finally {
    clearTimeout(timer);
  }
}

// A form that is to be `kept` leaves the outbox only once its sender's sign-in has let it through.
async function untilAnswered(url, body, kept) {
  const offline = kept && outbox.keep(url, body) ? sentences().kept : sentences().offline;
  for (let wait = 500; ; wait = Math.min(wait * 1.5, 4000)) {
    const reply = await fetchPage(url, body);
    const page = parse(reply.text);
    const failure = page.querySelector("[data-failure]")?.textContent;
    if (![0, 429, 502, 503, 504].includes(reply.status)) {
      const next = page.querySelector("main");
      const someoneElse = next && next.dataset.who !== main().dataset.who;
      const signedOut = someoneElse || reply.status === 403 || reply.url.endsWith("/sign-in");
      if (kept && !signedOut) outbox.drop(url, body);
      return { url: reply.url, title: page.title, next, failure, someoneElse };
    }
    tell(failure ?? offline);
    await new Promise((resume) => setTimeout(resume, wait));
  }
}

// `onward` is a step that the person took, which Back can take back.
export async function visit(url, { body, kept = false, onward = false } = {}) {
  busy = true;
  main().setAttribute("aria-busy", "true");
  const reply = await untilAnswered(url, body, kept);
  const { next, failure } = reply;
  tell(failure ?? (next ? "" : sentences().refused));
  if (reply.someoneElse && !failure) return location.assign(reply.url);
  busy = false;
  main().removeAttribute("aria-busy");
  if (next && !failure) {
    // Even a page that asks to sign in again holds the form now.
    if (kept && next.querySelector("[data-held]")) outbox.drop(url, body);
    show(reply, onward);
  }
  const waiting = queued;
  queued = null;
  if (waiting) main().querySelector(`[data-urgent][name="${waiting}"]`)?.click();
}

export function show({ next, url, title }, onward) {
  const focused = document.activeElement;
  const moved = url !== location.origin + shownAt;
  for (const { id } of main().querySelectorAll("details[id][open]")) {
    next.querySelector(`#${id}`)?.setAttribute("open", "");
  }
  document.body.dataset.frame = next.parentElement.dataset.frame;
  main().replaceWith(next);
  document.title = title;
  if (moved && onward) history.pushState(null, "", url);
  else if (moved) history.replaceState(null, "", url);
  shownAt = address();
  settle(focused.id, moved);
}

export function showIn(region, html) {
  region.innerHTML = html;
  settle("", false);
}

function settle(focusedId, moved) {
  if (moved || !main().querySelector("[data-note], .game, .editor")) scrollTo(0, 0);
  document.dispatchEvent(new Event("page"));
  placeFocus(focusedId, moved);
  announce();
}

function placeFocus(formerId, moved) {
  const stays = ["mode", "save", "watch", "hold"].includes(formerId) && document.getElementById(formerId);
  const target = stays || main().querySelector("[data-focus]") || main().querySelector("#prompt, h1");
  if (target.tabIndex < 0) target.tabIndex = -1;
  const note = main().querySelector("[data-note]");
  target.focus({ preventScroll: moved || Boolean(note) || target.matches(".board") });
  main().querySelector(".stage .box.right, .stage .marked")?.scrollIntoView({ block: "nearest" });
  note?.scrollIntoView({ block: "nearest" });
  if (!stays) main().querySelector(".game .tray")?.scrollIntoView({ block: "nearest" });
  if (target.matches("#answer:not([aria-invalid])")) target.setSelectionRange(target.value.length, target.value.length);
}

// As a listener needs it: pictures by their names, and a stop after each block that has none.
export function textOf(parts, marked = (text) => text) {
  const read = (node) => {
    if (!node.matches) return marked(node.textContent, node.parentElement);
    if (node.matches("[aria-hidden], [hidden]")) return "";
    if (node.matches("[role=img]")) return ` ${marked(node.getAttribute("aria-label"), node)}${node.matches(".die") ? "," : ""} `;
    const text = [...node.childNodes].map(read).join("");
    if (!node.matches("p, li, h1, h2, h3, dd, tr, .option")) return node.matches("dt, td, th, br") ? `${text} ` : text;
    return /(^|([.!:…]|\S\?)[”\u2069]*)\s*$/.test(text) ? `${text} ` : `${text.replace(/[,\s]+$/, "")}. `;
  };
  return parts.map(read).join(" ").replace(/\s+/g, " ").trim();
}

// A screen reader that the next page cuts short still gets this, ahead of that page's own news.
export function announceAgain(part) {
  unheard = textOf([part]);
}

function announce() {
  document.getElementById("news").textContent = `${unheard} ${textOf([...main().querySelectorAll("[data-announce]")])}`.trim();
  unheard = "";
}

// Other forms load a whole page. A second press while it loads would send them twice.
function sendOnce(event) {
  const form = event.target;
  if (form.getAttribute("method") !== "post") return;
  if (form.dataset.sent) return event.preventDefault();
  form.dataset.sent = "yes";
  setTimeout(() => delete form.dataset.sent, 3000);
}

function submit(event) {
  const form = event.target;
  const button = senderOf(form);
  if (!form.matches("[data-swap]")) return sendOnce(event);
  event.preventDefault();
  if (busy) {
    if (button?.matches("[data-urgent]")) queued = button.name;
    return;
  }
  const fields = new URLSearchParams(new FormData(form));
  if (button?.name) fields.append(button.name, button.value);
  visit(form.getAttribute("action"), { body: fields.toString(), kept: form.dataset.swap !== "now", onward: true });
}

function follow(event) {
  const link = event.target.closest("a[data-swap]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!busy) visit(link.href, { onward: true });
}

async function emptyOutbox() {
  for (const { url, body } of outbox.waitingFor(main().dataset.who)) {
    if (url === address()) {
      await visit(url, { body, kept: true });
    } else {
      busy = true;
      await untilAnswered(url, body, true);
      busy = false;
      tell("");
    }
  }
}

export function startSwapping() {
  addEventListener("popstate", () => address() !== shownAt && location.reload());
  document.addEventListener("submit", submit);
  document.addEventListener("click", follow);
  document.dispatchEvent(new Event("page"));
  main().querySelector("#answer")?.focus({ preventScroll: true });
  emptyOutbox();
}
