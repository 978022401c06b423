// Forms that the server has not taken yet. They outlast the tab, and each waits for its own sender.
const PREFIX = "outbox ";
const KEPT_MS = 30 * 24 * 3600 * 1000;

const keyOf = (url, body) => `${PREFIX}${url} ${body}`;

// False where storage is turned off or full.
export function keep(url, body) {
  try {
    const key = keyOf(url, body);
    if (!localStorage.getItem(key)) localStorage.setItem(key, JSON.stringify({ url, body, sent: Date.now() }));
    return true;
  } catch {
    return false;
  }
}

export function drop(url, body) {
  try {
    localStorage.removeItem(keyOf(url, body));
  } catch {
    // Then it was never kept.
  }
}

// The oldest first.
export function waitingFor(who) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    const forms = keys.map((key) => JSON.parse(localStorage.getItem(key))).sort((one, other) => one.sent - other.sent);
    const isStale = ({ sent }) => sent < Date.now() - KEPT_MS;
    for (const { url, body } of forms.filter(isStale)) drop(url, body);
    return forms.filter((form) => !isStale(form) && new URLSearchParams(form.body).get("who") === who);
  } catch {
    return [];
  }
}
