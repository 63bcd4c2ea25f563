// The first tap lifts a card and says what it would do. The second plays it.

import { prefers } from "./preferences.js";
import { afterRedraw } from "./redraw.js";
import { sentence } from "./sentences.js";

let lifted = null;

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
  const lines = up ? [prefers.teach ? up.dataset.tip : "", "move" in up.dataset ? sentence("tap-again") : ""] : [];
  const text = lines.join(" ").trim() || tip.dataset.rest;
  if (tip.textContent !== text) tip.textContent = text;
}

afterRedraw(showLifted);
