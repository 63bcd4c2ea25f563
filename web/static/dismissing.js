// Suggestions and reveals that this phone has waved away.

import { afterRedraw, redrawn } from "./redraw.js";
import { forGood } from "./storage.js";

const MOST_REMEMBERED = 200;
let dismissed = forGood.read("dismissed", []);

export function dismiss(key) {
  dismissed = [...dismissed, key].slice(-MOST_REMEMBERED);
  forGood.write("dismissed", dismissed);
  redrawn();
}

afterRedraw(() => {
  for (const element of document.querySelectorAll("[data-dismissable]")) {
    if (dismissed.includes(element.dataset.dismissable)) element.hidden = true;
  }
});
