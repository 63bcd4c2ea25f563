// Nothing typed or chosen is thrown away. A field of a form shows its draft, however often it leaves the
// page and comes back, until the form is sent. A field with no draft shows what the table says.

import { afterRedraw } from "./redraw.js";
import { forThisTab } from "./storage.js";

// One change of phase may be an interruption, which the game comes back from. Two mean that it has moved on.
const PHASES_OUTLIVED = 1;
// Each key to { value, missed, move }. `missed` counts the phases that went by unseen, and is null in a
// sheet. `move` is the one that its form had when the text was begun.
const drafts = new Map(forThisTab.read("drafts", []));

const isTick = (field) => field.type === "checkbox" || field.type === "radio";
const valueOf = (field) => (isTick(field) ? field.checked : field.value);
const isKept = (field) =>
  field.form && field.matches("input, select, textarea") && !["password", "file", "hidden"].includes(field.type);
const keptIn = (root) => [...root.querySelectorAll("input, select, textarea")].filter(isKept);

// The prompt changes with every question, and the draft must outlast that. A named one outlasts the fields too.
const purposeOf = (move, draft) => (draft ? [move.type, move.by] : { ...move, prompt: null });

function keyOf(field) {
  const { move, post, draft } = field.form.dataset;
  const purpose = move ? purposeOf(JSON.parse(move), draft) : (post ?? field.form.getAttribute("id"));
  return JSON.stringify([purpose, draft, field.name || field.id, isTick(field) && field.value]);
}

function usualFor(field) {
  if (isTick(field)) return field.defaultChecked;
  if (!field.options) return field.defaultValue;
  return ([...field.options].find((option) => option.defaultSelected) ?? field.options[0])?.value;
}

function show(field) {
  let value = drafts.get(keyOf(field))?.value ?? usualFor(field);
  if (field.options && ![...field.options].some((option) => option.value === value)) value = usualFor(field);
  // Setting even the same text would move the caret.
  if (valueOf(field) !== value) field[isTick(field) ? "checked" : "value"] = value;
  showIfLate(field);
}

function showIfLate(field) {
  const { move } = field.form.dataset;
  const late = move && field.value && JSON.stringify(moveWhenBegun(field.form)) !== JSON.stringify(JSON.parse(move));
  field.toggleAttribute("data-late", Boolean(late));
}

const showAll = () => keptIn(document).forEach(show);

function keep(field) {
  if (!isKept(field)) return;
  // Choosing one radio button unchooses the rest, and they get no event.
  const changed = field.type === "radio" ? keptIn(field.form).filter(({ name }) => name === field.name) : [field];
  for (const each of changed) {
    const move = drafts.get(keyOf(each))?.move ?? each.form.dataset.move;
    drafts.set(keyOf(each), { value: valueOf(each), missed: each.closest("dialog") ? null : 0, move });
    showIfLate(each);
  }
}

// Typed text belongs to what it was begun for, such as a word that has been guessed since.
export function moveWhenBegun(source) {
  const now = JSON.parse(source.dataset.move);
  const begun = source.elements?.text && drafts.get(keyOf(source.elements.text))?.move;
  return begun ? { ...JSON.parse(begun), prompt: now.prompt } : now;
}

// Typing into an empty field, or over all of it, begins a new text.
function begin({ target }) {
  const draft = isKept(target) && drafts.get(keyOf(target));
  if (draft && target.selectionEnd - target.selectionStart === target.value.length) delete draft.move;
}

export function fill(field, value) {
  field[isTick(field) ? "checked" : "value"] = value;
  keep(field);
}

// The drafts of a form as they are now. What is typed afterwards is touched by neither method.
export function snapshot(form) {
  const taken = keptIn(form)
    .map((field) => [keyOf(field), drafts.get(keyOf(field))])
    .filter(([, draft]) => draft);
  return {
    discard() {
      for (const [key, draft] of taken) if (drafts.get(key)?.value === draft.value) drafts.delete(key);
      showAll();
    },
    putBack() {
      for (const [key, draft] of taken) if (!drafts.get(key)?.value) drafts.set(key, draft);
      showAll();
    },
  };
}

export const discard = (form) => snapshot(form).discard();

export const holdsTyping = (root) =>
  keptIn(root).some((field) => !isTick(field) && !field.options && field.value !== usualFor(field));

export function phaseChanged() {
  const present = new Set(keptIn(document).map(keyOf));
  for (const [key, draft] of drafts) {
    if (draft.missed === null) continue;
    draft.missed = present.has(key) ? 0 : draft.missed + 1;
    if (draft.missed > PHASES_OUTLIVED) drafts.delete(key);
  }
}

// A phone may reload the page, or drop it while it is out of sight. A change that is sent at once is no draft.
function store() {
  const sent = keptIn(document).filter((field) => "instant" in field.form.dataset).map(keyOf);
  forThisTab.write("drafts", [...drafts].filter(([key]) => !sent.includes(key)));
}

// A quick typist is ahead of the script on a slow network.
keptIn(document).filter((field) => valueOf(field) !== usualFor(field)).forEach(keep);
for (const name of ["input", "change"]) document.addEventListener(name, ({ target }) => keep(target), true);
document.addEventListener("beforeinput", begin, true);
document.addEventListener("visibilitychange", store);
addEventListener("pagehide", store);
afterRedraw(showAll);
