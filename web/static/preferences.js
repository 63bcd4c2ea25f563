// What this phone's owner has ticked for it alone, under Settings.

import { afterRedraw, redrawn } from "./redraw.js";
import { forGood } from "./storage.js";

export const prefers = { teach: forGood.read("teach", true), large: forGood.read("large", false) };

const ticks = () => [...document.querySelectorAll("[data-preferences] input")];

document.addEventListener("change", ({ target }) => {
  if (!ticks().includes(target)) return;
  prefers[target.name] = target.checked;
  forGood.write(target.name, target.checked);
  redrawn();
});

afterRedraw(() => {
  document.documentElement.classList.toggle("large", prefers.large);
  for (const tick of ticks()) tick.checked = prefers[tick.name];
});
