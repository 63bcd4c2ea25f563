// Menus, help and settings: fetched when asked for, and shown over the game.
// An open sheet has one entry in the browser's history, so that Back closes it.

import { morph } from "./morph.js";
import { redrawn } from "./redraw.js";
import { complain, sentence } from "./sentences.js";

const dialog = document.getElementById("sheet");
const body = document.getElementById("sheet-body");
const REFRESH_MS = 150;
const LONGEST_STEP_BACK_MS = 1000;
let current = null;
let previous = null;
let ended = 0;
let awaited = null;
// Rises whenever a sheet is asked for or closed, so that a late answer can be told from a wanted one.
let ticket = 0;
let fetches = 0;
let drawn = 0;
let refreshTimer = 0;
// While our own step back in the history is under way: { done, finish }.
let leaving = null;

if (history.state?.sheet) history.replaceState(null, "");

addEventListener("popstate", ({ state }) => {
  if (leaving) leaving.finish();
  else if (state?.sheet) openSheet(state.sheet);
  else closeSheet();
});
dialog.addEventListener("close", () => !dialog.open && current !== null && closeSheet());
// A tap beside the sheet is a tap on its Close button.
dialog.addEventListener("click", ({ target }) => target === dialog && body.querySelector("[data-close]")?.click());

// Resolves to "empty" if the table has nothing to show under that name, and to "failed" if it did not answer.
export async function openSheet(name) {
  const mine = ++ticket;
  const { html, error } = await fetchSheet(name);
  if (html === "") return "empty";
  await leaving?.done;
  if (mine !== ticket) return;
  if (error) {
    complain(error);
    return "failed";
  }
  // A refresh of the sheet before this one may have set out meanwhile.
  ticket += 1;
  [previous, current] = [current, name];
  history[history.state?.sheet ? "replaceState" : "pushState"]({ sheet: name }, "");
  body.innerHTML = html;
  if (!dialog.open) dialog.showModal();
  body.querySelector(".sheet-text").focus();
  redrawn();
}

export const cameFrom = (name) => previous?.split("?")[0] === name;

// Resolves once the history is as it was.
export async function closeSheet() {
  ticket += 1;
  if (current !== null) {
    current = null;
    dialog.close();
    body.textContent = "";
    redrawn();
  }
  if (history.state?.sheet && !leaving) stepBack();
  await leaving?.done;
}

// The table has asked for a ring, which hides every sheet. This one comes back when that is over.
export function returnAfterTheQuestion(name = current, endedBefore = ended) {
  awaited = name;
  // On a slow network the ring can come before the answer to the request that asked for it.
  if (endedBefore !== ended) questionIsOver();
}

export const questionsEnded = () => ended;

export function questionIsOver() {
  ended += 1;
  // It is still open if this phone never saw the question.
  if (awaited && [null, awaited].includes(current)) openSheet(awaited);
  awaited = null;
}

export const openSheetName = () => current;

function stepBack() {
  leaving = {};
  leaving.done = new Promise((resolve) => {
    const timer = setTimeout(() => leaving.finish(), LONGEST_STEP_BACK_MS);
    leaving.finish = () => {
      clearTimeout(timer);
      leaving = null;
      resolve();
    };
  });
  history.back();
}

// Call when the table has changed. A sheet that shows its settings follows them as a live one does.
export function sheetIsStale() {
  if (refreshTimer || !body.querySelector("[data-live], [data-instant]")) return;
  refreshTimer = setTimeout(() => {
    refreshTimer = 0;
    refreshSheet();
  }, REFRESH_MS);
}

export async function refreshSheet() {
  if (current === null) return;
  const [mine, number] = [ticket, ++fetches];
  const { html } = await fetchSheet(current);
  if (!html || mine !== ticket || number < drawn) return;
  drawn = number;
  morph(body, html);
  redrawn();
}

async function fetchSheet(name) {
  try {
    const response = await fetch(`/sheet/${name}`);
    return response.ok ? { html: await response.text() } : { error: (await response.json()).error };
  } catch {
    return { error: sentence("no-answer") };
  }
}
