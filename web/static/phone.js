// The phone page. The table renders every screen; this shows what it pushes and posts what is tapped.

import { follow, post, reconnect } from "./link.js";
import { morph } from "./morph.js";
import { checkList, savePack } from "./packs.js";
import { closeSheet, openSheet, refreshSheet } from "./sheets.js";
import { dress, setTeaching, tapCard } from "./taps.js";

const byId = (id) => document.getElementById(id);
const FLASH_GAP_MS = 400;
const CATCH_UP_MS = 1500;
let page = null;
let shownAt = 0;
let flashedAt = -Infinity;
let lastNote = null;

function onPage(next) {
  if (next.build !== document.documentElement.dataset.build) return location.reload();
  const focused = document.activeElement.closest("#hand");
  if (next.scene !== page?.scene && page) closeSheet();
  for (const [name, html] of Object.entries(next.regions)) morph(byId(name), html);
  if (next.phase !== page?.phase) byId("board").scrollTop = 0;
  page = next;
  shownAt = performance.now();
  document.body.dataset.version = page.version;
  document.documentElement.classList.toggle("calm", page.calm);
  dress();
  showClock();
  tell(page.notes);
  refreshSheet();
  // Someone on a keyboard keeps their place when the button that they pressed goes.
  if (focused && document.activeElement === document.body) focused.querySelector("button")?.focus();
}

function showClock() {
  const clock = document.querySelector("[data-clock]");
  if (!clock || page?.remaining_ms == null) return;
  const left = page.remaining_ms - (page.paused ? 0 : performance.now() - shownAt);
  const seconds = String(Math.max(0, Math.ceil(left / 1000)));
  if (clock.textContent !== seconds) clock.textContent = seconds;
  clock.classList.toggle("hurry", left <= 10000);
}

function tell(notes) {
  const log = byId("said");
  for (const [number, kind, text] of notes) {
    if (lastNote === null || number <= lastNote) continue;
    log.append(Object.assign(document.createElement("p"), { textContent: text }));
    if (["ring", "referee", "time_up"].includes(kind)) flash(kind === "time_up" ? "Time’s up!" : "Ding!");
  }
  lastNote = notes.at(-1)?.[0] ?? 0;
  while (log.children.length > 8) log.firstChild.remove();
}

// For players who cannot hear the bell.
function flash(word) {
  if (performance.now() - flashedAt < FLASH_GAP_MS) return;
  flashedAt = performance.now();
  const burst = Object.assign(document.createElement("b"), { textContent: word });
  byId("flash").replaceChildren(burst);
  setTimeout(() => burst.remove(), 800);
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(120);
}

function onLink(state) {
  const said = {
    open: "",
    lost: '<p class="strip">Reconnecting… Your seat is safe.</p>',
    replaced: '<button type="button" class="go" data-reconnect>Open in another tab. Play here instead</button>',
  };
  morph(byId("link"), said[state]);
}

const sending = new Set();

async function send(source, fields = {}) {
  const { move, post: url = "/api/move", body = "{}" } = source.dataset;
  const filled = move && source.matches("form") && !("text" in fields) ? { options: fields } : fields;
  const message = { ...JSON.parse(move ?? body), ...filled };
  let then = source.closest("[data-then]")?.dataset.then;
  if (then === "clear" && !source.matches("form")) then = undefined;
  const once = url + JSON.stringify(message);
  if (sending.has(once) && message.type !== "ring") return;
  sending.add(once);
  // Cleared at once, so that a fast typist's next guess is not wiped by this one's answer.
  if (then === "clear") source.reset();
  const answer = await post(url, message);
  sending.delete(once);
  if (!answer) {
    if (then === "clear") source.elements.text.value ||= fields.text;
    return;
  }
  if (then === "close" || then === "reconnect") closeSheet();
  if (then === "reconnect") reconnect();
  // A move that the stream does not echo shows that the stream is dead.
  else setTimeout(() => answer.version > (page?.version ?? 0) && reconnect(), CATCH_UP_MS);
}

function fieldsOf(elements) {
  const fields = {};
  for (const { name, type, value, checked, dataset } of elements) {
    if (!name) continue;
    if ("list" in dataset) fields[name] = [...(fields[name] ?? []), ...(checked ? [value] : [])];
    else if (type === "checkbox") fields[name] = checked;
    else fields[name] = "number" in dataset ? Number(value) : value;
  }
  return fields;
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[type=button]");
  if (!button || button.getAttribute("aria-disabled") === "true") return;
  const data = button.dataset;
  if ("card" in data && !tapCard(button)) return;
  if ("sheet" in data) openSheet(data.sheet);
  else if ("close" in data) closeSheet();
  else if ("reconnect" in data) reconnect();
  else send(button);
});

// A tap on a button must not take the focus from the guess box, or the keyboard would close.
document.addEventListener("mousedown", (event) => {
  if (document.activeElement.closest("#entry") && event.target.closest("#entry button, #hand button")) {
    event.preventDefault();
  }
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  const form = event.target;
  if (form.id === "list") checkList(false);
  else if (form.id === "pack") savePack();
  else send(form, fieldsOf(form.elements));
});

document.addEventListener("change", ({ target }) => {
  if (target.id === "file") checkList(true);
  else if (target.name === "teach") setTeaching(target.checked);
  else if (target.form && "instant" in target.form.dataset) send(target.form, fieldsOf([target]));
});

setInterval(showClock, 100);
dress();
follow({ onPage, onLink, onBell: () => flash("Ding!") });
