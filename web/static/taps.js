// What a tap may do: not on a question that has only just appeared, and not on a card until it is lifted.

const SETTLE_MS = 400;
// The bell is never held back. Confirm appears at time-up just where a late "Got it" or ring will land.
const SETTLE_MS_FOR = { ring: 0, confirm: 1200 };
const firstSeen = new Map();
let lifted = null;
let settleTimer = 0;

// Call after every change to the page.
export function dress() {
  guardFreshPrompts();
  showLifted();
}

// The second tap of a double tap would land on whatever is asked next.
function guardFreshPrompts() {
  const now = performance.now();
  const present = new Set();
  let fresh = false;
  for (const button of document.querySelectorAll("button[data-move]")) {
    const { type, prompt } = JSON.parse(button.dataset.move);
    const key = `${type} ${prompt}`;
    present.add(key);
    if (!firstSeen.has(key)) firstSeen.set(key, now);
    const waiting = now - firstSeen.get(key) < (SETTLE_MS_FOR[type] ?? SETTLE_MS);
    if (waiting) button.setAttribute("aria-disabled", "true");
    else button.removeAttribute("aria-disabled");
    fresh ||= waiting;
  }
  for (const key of firstSeen.keys()) if (!present.has(key)) firstSeen.delete(key);
  clearTimeout(settleTimer);
  if (fresh) settleTimer = setTimeout(guardFreshPrompts, 40);
}

// A card stays lifted only for the question under which it was lifted.
const identity = (card) => `${card.dataset.card} ${card.dataset.move}`;

// True if the tap should go on to play the card.
export function tapCard(card) {
  const again = lifted === identity(card);
  lifted = again ? null : identity(card);
  showLifted();
  return again && "move" in card.dataset;
}

function showLifted() {
  const cards = [...document.querySelectorAll("[data-card]")];
  const up = cards.find((card) => identity(card) === lifted);
  if (!up) lifted = null;
  cards.forEach((card) => card.setAttribute("aria-pressed", card === up));
  const tip = document.querySelector("#tip[data-rest]");
  if (!tip) return;
  const lines = up ? [teaches() ? up.dataset.tip : "", "move" in up.dataset ? "Tap again to play." : ""] : [];
  const text = lines.join(" ").trim() || tip.dataset.rest;
  if (tip.textContent !== text) tip.textContent = text;
}

// Storage can be forbidden, and then the choice lasts until the page is closed.
let teaching = true;
try {
  teaching = localStorage.getItem("teach") !== "false";
} catch {
  teaching = true;
}

export const teaches = () => teaching;

export function setTeaching(on) {
  teaching = on;
  showLifted();
  try {
    localStorage.setItem("teach", on);
  } catch {
    // See above.
  }
}
