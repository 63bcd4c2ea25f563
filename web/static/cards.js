// The first tap lifts a card and says what it would do. The second plays it.

import { afterRedraw } from "./redraw.js";
import { sentence } from "./sentences.js";
import { forGood } from "./storage.js";

let lifted = null;
let teaching = forGood.read("teach", true);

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
  const lines = up ? [teaching ? up.dataset.tip : "", "move" in up.dataset ? sentence("tap-again") : ""] : [];
  const text = lines.join(" ").trim() || tip.dataset.rest;
  if (tip.textContent !== text) tip.textContent = text;
}

document.addEventListener("change", ({ target }) => {
  if (!target.matches("input[name=teach]")) return;
  teaching = target.checked;
  forGood.write("teach", teaching);
  showLifted();
});

afterRedraw(() => {
  showLifted();
  const tick = document.querySelector("input[name=teach]");
  if (tick) tick.checked = teaching;
});
