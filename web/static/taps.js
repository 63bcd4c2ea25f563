// A tap does what the player saw. A control that has just appeared, or whose meaning has changed, takes
// no tap until it has faded in. Sliding into another's place is appearing, and being used is a change.

const FADE_MS = 800;
// Half of the smallest control.
const SLACK_PX = 24;
const CONTROLS = "button, a, summary, input[type=checkbox], input[type=radio]";

const holdFor = new Map();
// Each meaning on the screen, to its fade.
let fades = new Map();
// While the page is being changed: each meaning, to where it was.
let places = null;

export function holdBack(type, ms) {
  holdFor.set(type, ms);
}

const typeOf = (control) => JSON.parse(control.dataset.move ?? "{}").type;
// A bell means the same for as long as it is there.
export const isBell = (control) => holdFor.get(typeOf(control)) === 0;
const frameOf = (control) => control.closest("label") ?? control;

function meaningOf(control) {
  const { move, post, body, sheet, card } = control.dataset;
  const what = move ?? post ?? sheet ?? card ?? frameOf(control).textContent;
  return isBell(control) ? typeOf(control) : JSON.stringify([what, body, card, control.defaultChecked]);
}

// Each control that a finger can get at, by its meaning, with where it is.
function onScreen() {
  const found = new Map();
  for (const control of (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS)) {
    const folded = control.closest("details:not([open]) > :not(summary)");
    if (control.disabled || folded || !control.getClientRects().length) continue;
    let meaning = meaningOf(control);
    while (found.has(meaning)) meaning += "+";
    found.set(meaning, { control, box: frameOf(control).getBoundingClientRect() });
  }
  return found;
}

const gainsGround = (was, is) =>
  Math.max(was.top - is.top, is.bottom - was.bottom, was.left - is.left, is.right - was.right) > SLACK_PX;

function guard(used) {
  const before = fades;
  fades = new Map();
  for (const [meaning, { control, box }] of onScreen()) {
    const was = !isBell(control) && places?.get(meaning)?.box;
    let fade = before.get(meaning);
    if (!fade || control === used || (was && gainsGround(was, box))) {
      const duration = Math.max(FADE_MS, holdFor.get(typeOf(control)) ?? 0);
      fade = frameOf(control).animate({ opacity: [0.3, 1] }, { duration, easing: "ease-in" });
      fade.finished.then(guardSoon);
      places?.delete(meaning);
    }
    fades.set(meaning, fade);
    if (fade.playState === "finished") control.removeAttribute("aria-disabled");
    else control.setAttribute("aria-disabled", "true");
  }
}

let due = null;
function guardSoon() {
  due ??= Promise.resolve().then(() => ((due = null), guard()));
}

// Call before changing the page. Places are compared across that change only, so scrolling moves nothing.
export function aboutToChange() {
  if (!places) setTimeout(() => (places = null));
  places ??= onScreen();
  guardSoon();
}

const attributeFilter = ["hidden", "open", "disabled", "data-move"];
new MutationObserver(guardSoon).observe(document.body, { subtree: true, childList: true, attributeFilter });

document.addEventListener(
  "click",
  (event) => {
    // A tap on a label comes again as one on its field.
    const control = event.target.closest(CONTROLS);
    // Enter in a field clicks its form's button, and is no stray finger.
    if (!control || (!event.detail && control.type === "submit")) return;
    if (control.getAttribute("aria-disabled") === "true") {
      event.preventDefault();
      event.stopPropagation();
      return;
    }
    aboutToChange();
    // Lifting a card and playing it is one gesture.
    if (!isBell(control) && !("card" in control.dataset)) guard(control);
  },
  true,
);
