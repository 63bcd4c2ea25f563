// A tap is meant for what its player saw. So a control ignores taps for a moment when it asks a new
// question, and when it has appeared, moved or grown under a finger that has just tapped.

export const SETTLE_MS = 400;
// The table may be slow to answer a tap, and an impatient finger is still there.
const FINGER_STAYS_MS = 1500;
const FINGER_PX = 24;
const CONTROLS = "button, a, summary, input[type=checkbox], input[type=radio]";

const holdFor = new Map();
// For each question on the page, and each control that came under the finger: when it starts to take taps.
let asked = new Map();
let arrived = new Map();
let finger = null;
let timer = 0;

export function holdBack(type, ms) {
  holdFor.set(type, ms);
}

const moveOf = (control) => JSON.parse(control.dataset.move ?? "{}");
export const isNeverHeld = (control) => holdFor.get(moveOf(control).type) === 0;

function identity(control) {
  const { move, post, body, sheet, card } = control.dataset;
  return JSON.stringify([move ?? post ?? sheet ?? control.textContent, body, card, control.name, control.value]);
}

// Each control near the finger, with where it is.
function underFinger() {
  const near = new Map();
  for (const control of (document.querySelector("dialog[open]") ?? document).querySelectorAll(CONTROLS)) {
    const box = (control.closest("label") ?? control).getBoundingClientRect();
    const across = Math.max(box.left - finger.x, finger.x - box.right);
    const down = Math.max(box.top - finger.y, finger.y - box.bottom);
    if (box.width && Math.max(across, down) <= FINGER_PX) near.set(identity(control), box);
  }
  return near;
}

const isSamePlace = (a, b) => ["left", "right", "top", "bottom"].every((side) => Math.abs(a[side] - b[side]) < 16);

function noteArrivals(now) {
  if (!finger || now - finger.at > FINGER_STAYS_MS) return;
  const near = underFinger();
  for (const [id, box] of near) {
    const before = finger.near.get(id);
    if (id !== finger.tapped && !(before && isSamePlace(before, box))) arrived.set(id, now + SETTLE_MS);
  }
  finger.near = near;
}

const questionOf = (control) => `${moveOf(control).type} ${moveOf(control).prompt}`;

function noteQuestions(now) {
  const before = asked;
  const types = new Set([...before.values()].map(({ type }) => type));
  asked = new Map();
  for (const button of document.querySelectorAll("button[data-move]")) {
    const { type } = moveOf(button);
    const ms = types.has(type) ? SETTLE_MS : (holdFor.get(type) ?? SETTLE_MS);
    const question = questionOf(button);
    asked.set(question, before.get(question) ?? { type, from: now + ms, long: ms > SETTLE_MS });
  }
}

function mark() {
  const now = performance.now();
  arrived = new Map([...arrived].filter(([, from]) => from > now));
  let any = false;
  for (const control of document.querySelectorAll(CONTROLS)) {
    const question = control.dataset.move && asked.get(questionOf(control));
    const held = !isNeverHeld(control) && (question?.from > now || arrived.has(identity(control)));
    if (held) control.setAttribute("aria-disabled", "true");
    else control.removeAttribute("aria-disabled");
    // A wait that is long enough to notice is shown.
    control.toggleAttribute("data-waiting", Boolean(held && question?.long));
    any ||= held;
  }
  clearTimeout(timer);
  if (any) timer = setTimeout(mark, 40);
}

// Call once everything else is in its place.
export function guard() {
  const now = performance.now();
  noteQuestions(now);
  noteArrivals(now);
  mark();
}

// A double tap sends once, even where the same button is still on offer.
export function rest(button) {
  arrived.set(identity(button), performance.now() + SETTLE_MS);
  mark();
}

document.addEventListener(
  "click",
  (event) => {
    const control = event.target.closest("label")?.control ?? event.target.closest(CONTROLS);
    // Enter in a field clicks its form's button, and is no stray finger.
    if (!control || (!event.detail && control.type === "submit")) return;
    if (control.getAttribute("aria-disabled") === "true") {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.detail) {
      finger = { x: event.clientX, y: event.clientY, at: performance.now(), tapped: identity(control) };
      finger.near = underFinger();
    }
  },
  true,
);
