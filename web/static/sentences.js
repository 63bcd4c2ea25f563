// What the script has to say. The words come from the page, in its language.

import { afterRedraw } from "./redraw.js";

// Kept, because the sheet that brought a sentence may have closed by the time that it is said.
const sentences = new Map();
let toastTimer = 0;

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

export function toast(text) {
  const clear = () => document.querySelectorAll(".toast").forEach((each) => (each.textContent = ""));
  clear();
  (document.querySelector("dialog[open] .toast") ?? document.querySelector(".toast")).textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clear, 2500 + 45 * text.length);
}
