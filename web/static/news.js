// What has just happened, for those who cannot see the table or cannot hear it.

import { afterRedraw } from "./redraw.js";
import { toast } from "./sentences.js";

const FLASH_GAP_MS = 400;
const FLASH_MS = 800;
const LINES_KEPT = 8;
let flashedAt = -Infinity;
let lastNote = null;
let yourTurn = false;

export function tell(notes) {
  const log = document.getElementById("said");
  for (const [number, , text, word, urgent] of notes) {
    if (lastNote === null || number <= lastNote) continue;
    // The line on the screen knows which of its words are in another language.
    const shown = [...document.querySelectorAll(".news li")].find((line) => line.textContent === text);
    log.appendChild(document.createElement("p")).append(...(shown?.cloneNode(true).childNodes ?? [text]));
    if (word) flash(word);
    if (urgent) toast(text);
  }
  lastNote = notes.at(-1)?.[0] ?? 0;
  while (log.children.length > LINES_KEPT) log.firstChild.remove();
}

export function flash(word) {
  if (performance.now() - flashedAt < FLASH_GAP_MS) return;
  flashedAt = performance.now();
  const burst = Object.assign(document.createElement("b"), { textContent: word });
  document.getElementById("flash").replaceChildren(burst);
  setTimeout(() => burst.remove(), FLASH_MS);
  buzz(120);
}

// A browser allows it only once the page has been touched, and an iPhone never.
function buzz(pattern) {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}

afterRedraw(() => {
  const before = yourTurn;
  yourTurn = Boolean(document.querySelector("[data-your-turn]"));
  document.body.classList.toggle("your-turn", yourTurn);
  if (yourTurn && !before) buzz([70, 70, 70]);
});
