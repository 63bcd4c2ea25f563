// What the script has to say. The words come from the page, in its language.

import { afterRedraw } from "./redraw.js";

// Kept, because the sheet that brought a sentence may have closed by the time that it is said.
const sentences = new Map();
let toastTimer = 0;
let complaining = false;

function collect() {
  for (const { dataset, content } of document.querySelectorAll("template[data-sentence]")) {
    sentences.set(dataset.sentence, content.textContent);
  }
}

collect();
afterRedraw(collect);

export function sentence(name, values = {}) {
  return sentences.get(name).replace(/\{(\w+)\}/g, (whole, key) => values[key] ?? whole);
}

function clear() {
  for (const each of document.querySelectorAll(".toast:not(:empty)")) each.textContent = "";
}

export function toast(text) {
  clear();
  complaining = false;
  (document.querySelector("dialog[open] .toast") ?? document.querySelector(".toast")).textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clear, 2500 + 45 * text.length);
}

// Says why a request failed. That holds only until the table or the player moves on.
export function complain(text) {
  toast(text);
  complaining = true;
}

export const tableMovedOn = () => complaining && clear();

for (const name of ["input", "submit"]) document.addEventListener(name, clear, true);
document.body.addEventListener("click", ({ target }) => target.closest("button") && clear(), true);
