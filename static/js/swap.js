// Sends forms and swaps <main> for the reply. The server makes every such form safe to send twice,
// so a form waits in an outbox, and is sent again, until the server has answered it.
const OUTBOX = "outbox";
const TIMEOUT_MS = 15000;
const DOUBLE_TAP_MS = 300;
const OFFLINE = "No connection. Your work is kept, and will be sent as soon as it is back.";

let busy = false;
let queued = null;
let lastTap = -Infinity;

export const main = () => document.querySelector("main");
export const isBusy = () => busy;
export const parse = (html) => new DOMParser().parseFromString(html, "text/html");
export const onPage = (listener) => document.addEventListener("page", listener);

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

export async function fetchPage(url, body) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), TIMEOUT_MS);
  try {
    const post = body === undefined ? {} : { method: "POST", body: new URLSearchParams(body) };
    const response = await fetch(url, { ...post, headers: { "X-Swap": "1" }, signal: abort.signal });
    return { status: response.status, url: response.url, text: await response.text() };
  } catch {
    return { status: 0, url, text: "" };
  } finally {
    clearTimeout(timer);
  }
}

async function untilAnswered(url, body) {
  for (let wait = 500; ; wait = Math.min(wait * 1.5, 4000)) {
    const reply = await fetchPage(url, body);
    const page = parse(reply.text);
    const failure = page.querySelector("[data-failure]")?.textContent;
    if (![0, 429, 502, 503, 504].includes(reply.status)) return { url: reply.url, page, failure };
    tell(failure ?? OFFLINE);
    await new Promise((resume) => setTimeout(resume, wait));
  }
}

export async function visit(url, body) {
  busy = true;
  main().setAttribute("aria-busy", "true");
  if (body !== undefined) remember(OUTBOX, JSON.stringify([url, body]));
  const reply = await untilAnswered(url, body);
  if (body !== undefined) remember(OUTBOX, null);
  const next = reply.page.querySelector("main");
  tell(reply.failure ?? (next ? "" : "The server refused that. Load the page again."));
  if (next && !reply.failure && next.dataset.who !== main().dataset.who) return location.assign(reply.url);
  busy = false;
  main().removeAttribute("aria-busy");
  if (next && !reply.failure) show(next, reply.url, reply.page.title);
  const waiting = queued;
  queued = null;
  if (waiting) main().querySelector(`[data-urgent][name="${waiting}"]`)?.click();
}

function show(next, url, title) {
  const focused = document.activeElement;
  const moved = url !== location.href;
  for (const { id } of main().querySelectorAll("details[id][open]")) {
    next.querySelector(`#${id}`)?.setAttribute("open", "");
  }
  main().replaceWith(next);
  document.title = title;
  if (moved) history.replaceState(null, "", url);
  if (moved || !next.querySelector(".feedback, .hint, #unread, .game, .editor")) scrollTo(0, 0);
  document.dispatchEvent(new Event("page"));
  placeFocus(focused.id, moved);
  announce();
}

function placeFocus(formerId, moved) {
  const stays = ["mode", "save", "watch", "hold"].includes(formerId) && document.getElementById(formerId);
  const target = stays || main().querySelector("[data-focus]") || main().querySelector("#prompt, h1");
  if (target.tabIndex < 0) target.tabIndex = -1;
  target.focus({ preventScroll: moved || target.matches(".board") });
  if (!stays) main().querySelector(".game .tray")?.scrollIntoView({ block: "nearest" });
  if (target.matches("#answer")) target.setSelectionRange(target.value.length, target.value.length);
}

function announce() {
  const parts = [...main().querySelectorAll("[data-announce]")].map((part) => part.textContent);
  document.getElementById("news").textContent = parts.join(" ").replace(/\s+/g, " ");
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
  const { target: form, submitter } = event;
  if (!form.matches("[data-swap]")) return sendOnce(event);
  event.preventDefault();
  if (busy) {
    if (submitter?.matches("[data-urgent]")) queued = submitter.name;
    return;
  }
  const fields = new URLSearchParams(new FormData(form));
  if (submitter?.name) fields.append(submitter.name, submitter.value);
  visit(form.getAttribute("action"), fields.toString());
}

// The reply can arrive between the two halves of a double tap, and put a new button under the finger.
function ignoreRepeats(event) {
  if (!event.target.closest("[data-swap] button:not([type=button]), a[data-swap]")) return;
  const doubleTap = event.pointerType === "touch" && event.timeStamp - lastTap < DOUBLE_TAP_MS;
  if (event.detail > 1 || doubleTap || event.repeat) event.preventDefault();
  else if (event.pointerType === "touch") lastTap = event.timeStamp;
}

function follow(event) {
  const link = event.target.closest("a[data-swap]");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (!busy) visit(link.href);
}

async function emptyOutbox() {
  const [url, body] = JSON.parse(remember(OUTBOX) ?? "[]");
  if (!url) return;
  if (url === location.pathname) return visit(url, body);
  busy = true;
  await untilAnswered(url, body);
  remember(OUTBOX, null);
  busy = false;
  tell("");
}

export function startSwapping() {
  document.addEventListener("click", ignoreRepeats, true);
  document.addEventListener("keydown", (event) => event.key === "Enter" && ignoreRepeats(event), true);
  document.addEventListener("submit", submit);
  document.addEventListener("click", follow);
  document.dispatchEvent(new Event("page"));
  main().querySelector("#answer")?.focus({ preventScroll: true });
  emptyOutbox();
}
