// The phone page. The table renders every screen; this shows what it pushes and posts what is tapped.
// kit.js lists the attributes that it acts on.

import { tapCard } from "./cards.js";
import { dismiss } from "./dismissing.js";
import { holdsTyping, phaseChanged } from "./drafts.js";
import "./keyboard.js";
import { follow, reconnect } from "./link.js";
import { morph } from "./morph.js";
import { flash, tell } from "./news.js";
import { redrawn } from "./redraw.js";
import { sendButton, sendChange, sendForm } from "./sending.js";
import { sentence, tableMovedOn, toast } from "./sentences.js";
import { closeSheet, openSheet, questionIsOver, sheetIsStale } from "./sheets.js";

const byId = (id) => document.getElementById(id);
const HURRY_MS = 10000;
let page = null;
let shownAt = 0;

// A scene is "generation.awaits_ring.lessons".
const awaitsRing = ({ scene }) => scene.split(".")[1] === "True";

function onPage(next) {
  if (next.build !== document.documentElement.dataset.build) return location.reload();
  const focused = document.activeElement.closest("#hand");
  if (["scene", "phase", "paused"].some((fact) => next[fact] !== page?.[fact])) tableMovedOn();
  if (page && next.scene !== page.scene) interrupt();
  if (page && !awaitsRing(next) && (awaitsRing(page) || next.questions_over !== page.questions_over)) questionIsOver();
  for (const [name, html] of Object.entries(next.regions)) morph(byId(name), html);
  if (next.phase !== page?.phase) {
    byId("board").scrollTop = 0;
    phaseChanged();
  }
  page = next;
  shownAt = performance.now();
  document.body.dataset.version = page.version;
  document.documentElement.classList.toggle("calm", page.calm);
  showClock();
  redrawn();
  tell(page.notes);
  sheetIsStale();
  // Someone on a keyboard keeps their place when the button that they pressed goes.
  if (focused && document.activeElement === document.body) focused.querySelector("button")?.focus();
}

function interrupt() {
  const typing = holdsTyping(byId("sheet"));
  closeSheet();
  if (typing) toast(sentence("draft-kept"));
}

function showClock() {
  if (page?.remaining_ms == null) return;
  const left = page.remaining_ms - (page.paused ? 0 : performance.now() - shownAt);
  const seconds = String(Math.max(0, Math.ceil(left / 1000)));
  for (const clock of document.querySelectorAll("[data-clock]")) {
    if (clock.textContent !== seconds) clock.textContent = seconds;
    clock.classList.toggle("hurry", left <= HURRY_MS);
  }
}

function onLink(state) {
  morph(byId("link"), byId(`link-${state}`)?.innerHTML ?? "");
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button[type=button]");
  if (!button) return;
  const data = button.dataset;
  if ("card" in data && !tapCard(button)) return;
  if ("move" in data || "post" in data) sendButton(button);
  else if ("sheet" in data) openSheet(data.sheet);
  else if ("close" in data) closeSheet();
  else if ("reconnect" in data) reconnect();
  if ("dismiss" in data) dismiss(data.dismiss);
});

document.addEventListener("submit", (event) => {
  event.preventDefault();
  sendForm(event.target, event.submitter);
});

document.addEventListener("change", ({ target }) => {
  if (target.form && "instant" in target.form.dataset) sendChange(target);
});

// By now the games' scripts have run too.
addEventListener("DOMContentLoaded", () => {
  setInterval(showClock, 100);
  redrawn();
  follow({ onPage, onLink, onBell: () => flash(sentence("ding")) });
});
