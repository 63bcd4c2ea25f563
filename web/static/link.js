// The stream from the table, and the requests to it. Phones sleep and Wi-Fi drops, so nothing is trusted
// to stay open: the table pings, and silence means reconnect.

import { complain, sentence, tableMovedOn } from "./sentences.js";

const SILENCE_MS = 12000;
const RETRY_MS = [250, 500, 1000, 2000];
const PATIENCE_MS = 10000;
const TAB = Math.random().toString(36).slice(2);

let source = null;
let timer = 0;
let failures = 0;
let listeners = null;

export function follow(given) {
  listeners = given;
  document.addEventListener("visibilitychange", reconnect);
  addEventListener("pageshow", (event) => event.persisted && reconnect());
  addEventListener("online", reconnect);
  reconnect();
}

export function reconnect() {
  hangUp();
  // A hidden tab gives its connection back: a browser has only six for the site.
  if (document.hidden) return;
  source = new EventSource(`/api/events?page=1&tab=${TAB}`);
  source.onmessage = (event) => {
    heard();
    listeners.onPage(JSON.parse(event.data));
  };
  source.addEventListener("ping", heard);
  source.addEventListener("bell", listeners.onBell);
  source.addEventListener("replaced", () => {
    hangUp();
    listeners.onLink("replaced");
  });
  source.onerror = lost;
  timer = setTimeout(lost, SILENCE_MS / 3);
}

function heard() {
  if (failures) tableMovedOn();
  failures = 0;
  clearTimeout(timer);
  timer = setTimeout(lost, SILENCE_MS);
  listeners.onLink("open");
}

function lost() {
  hangUp();
  listeners.onLink("lost");
  timer = setTimeout(reconnect, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
}

function hangUp() {
  clearTimeout(timer);
  source?.close();
  source = null;
}

// Resolves to the table's answer, or to null once the player has been told why there is none.
export async function post(url, body) {
  const raw = body instanceof Blob;
  const giveUp = new AbortController();
  const waiting = setTimeout(() => giveUp.abort(), raw ? 6 * PATIENCE_MS : PATIENCE_MS);
  try {
    const response = await fetch(url, {
      method: "POST",
      headers: { "Content-Type": raw ? "application/octet-stream" : "application/json" },
      body: raw ? body : JSON.stringify(body),
      signal: giveUp.signal,
    });
    const answer = await response.json();
    if (response.ok) return answer;
    complain(answer.error);
  } catch {
    complain(sentence("no-answer"));
    reconnect();
  } finally {
    clearTimeout(waiting);
  }
  return null;
}
