// Word packs: the table says what it understands of a list, and then the list can be saved. Editing, too.

import {
  afterRedraw,
  cameFrom,
  discard,
  fill,
  openSheet,
  post,
  returnAfterTheQuestion,
  sentence,
  takeOver,
  toast,
} from "./kit.js";

const MOST_BYTES = 1024 * 1024;
const LONGEST_NAME = 40;
const TYPING_PAUSE_MS = 600;
const DOUBLE_TAP_MS = 400;
// The table stores a change just after the ring that allows it.
const LOOKS_AFTER_A_RING_MS = [0, 400, 1200];
const byId = (id) => document.getElementById(id);
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);
const WORDS_A_PAGE = 200;
// The chosen file, while it and not the box is what the preview shows: { name, bytes }.
let file = null;
// The column that the host picked, if they did, and the words that they struck out.
let column = null;
let struck = new Set();
// The table's last reading of the list, and how many of its words have buttons.
let reading = null;
let listed = 0;
// The table reads one list at a time.
let checking = Promise.resolve();
let latest = 0;
let typingTimer = 0;
let saving = false;
// A change that waits for a ring: { pack, form, allowed, refused }.
let asked = null;

const currentList = () => file?.bytes ?? new Blob([byId("pasted").value]);

function query(values = {}) {
  const fields = new URLSearchParams({ ...values, ...(column && { column }), ...(!file && { typed: true }) });
  for (const word of struck) fields.append("strike", word);
  return fields;
}

function startAfresh(chosen) {
  [file, column, struck] = [chosen, null, new Set()];
  showFile();
}

// A file field cannot be filled in again once the sheet has been closed, so its name is shown below it.
function showFile() {
  if (!byId("file-kept")) return;
  if (!file) byId("file").value = "";
  byId("file-kept").hidden = !file || byId("file").files.length > 0;
  if (file) byId("file-kept").textContent = sentence("file-kept", { name: file.name });
}

function fits(list) {
  if (list.size > MOST_BYTES) toast(sentence("list-too-big"));
  return list.size <= MOST_BYTES;
}

async function chooseFile(chosen) {
  if (!chosen || !fits(chosen)) return;
  byId("pack").hidden = true;
  // A copy, so that what is saved is what was shown even if the file changes.
  const bytes = await chosen.arrayBuffer().catch(() => null);
  if (!byId("pack")) return;
  if (!bytes) return toast(sentence("file-unreadable"));
  startAfresh({ name: chosen.name, bytes: new Blob([bytes]) });
  const name = [...chosen.name.replace(/\.\w+$/, "")].slice(0, LONGEST_NAME).join("");
  if (byId("pack-name")) fill(byId("pack-name"), name);
  await showPreview();
}

// True if the preview now shows the current list.
async function preview() {
  clearTimeout(typingTimer);
  const mine = ++latest;
  await checking;
  if (mine !== latest || !byId("pack")) return false;
  const list = currentList();
  checking = fits(list) && post(`/api/packs/check?${query()}`, list);
  const answer = await checking;
  if (mine !== latest || !byId("pack")) return false;
  byId("pack").hidden = !answer;
  if (answer) draw(answer);
  return Boolean(answer);
}

function wordButton({ word: typed, course }) {
  const [first, ...others] = Object.hasOwn(reading.forms, typed) ? reading.forms[typed] : [typed];
  const word = others.length ? sentence("other-forms", { word: first, forms: others.join(", ") }) : first;
  const textContent = course ? sentence("word-in-course", { word, course }) : word;
  const button = element("button", { type: "button", dir: "auto", textContent });
  button.dataset.word = "";
  button.setAttribute("aria-pressed", struck.has(typed));
  button.addEventListener("click", () => {
    if (!struck.delete(typed)) struck.add(typed);
    button.setAttribute("aria-pressed", struck.has(typed));
    showCount();
  });
  return button;
}

function showCount() {
  const count = reading.words.filter(({ word }) => !struck.has(word)).length;
  byId("understood").textContent = sentence("words-understood", { count: count.toLocaleString(document.documentElement.lang) });
}

// Twice as many each time, so that the end of the longest list is a few taps away.
function listMore() {
  const more = reading.words.slice(listed, listed + Math.max(listed, WORDS_A_PAGE));
  byId("words").append(...more.map(wordButton));
  listed += more.length;
  byId("more-words").hidden = listed === reading.words.length;
}

function draw(answer) {
  const { skipped, note, toss_up: tossUp, choices, column: chosen } = answer;
  [reading, listed] = [answer, 0];
  byId("words").replaceChildren();
  listMore();
  showCount();
  byId("skipped").replaceChildren(...skipped.map((why) => element("li", { textContent: why })));
  Object.assign(byId("column-note"), { textContent: note, hidden: !note, className: tossUp ? "notice" : "" });
  byId("columns").hidden = !note;
  byId("columns").replaceChildren(...choices.map((choice) => columnButton(choice, chosen)));
  offerKnown(null);
}

function columnButton({ key, label, samples }, chosen) {
  const button = element("button", { type: "button" });
  button.append(element("bdi", { textContent: label }), element("small", { textContent: samples.join(", ") }));
  button.setAttribute("aria-pressed", key === chosen);
  button.addEventListener("click", () => pickColumn(key));
  return button;
}

async function pickColumn(key) {
  const before = column;
  column = key;
  if (await showPreview()) return;
  // That column holds no words. The refusal has said so, and the other choices must stay.
  column = before;
  await preview();
}

async function showPreview() {
  if (!(await preview())) return false;
  byId("understood").focus();
  byId("pack").scrollIntoView();
  return true;
}

function knownPack() {
  const name = byId("pack-name").value.trim().replace(/\s+/g, " ");
  const packs = [...document.querySelectorAll("[data-pack]")].map(({ dataset }) => dataset);
  return packs.find(({ pack }) => pack === name) ?? packs.find(({ pack }) => pack.toLowerCase() === name.toLowerCase());
}

function offerKnown(known) {
  if (!byId("known")) return;
  byId("known").hidden = !known;
  byId("save-pack").hidden = Boolean(known);
  if (!known) return;
  byId("known-name").textContent = sentence("name-known", { name: known.pack });
  // They appear where Save was, and must not take the second tap of a double tap.
  for (const button of byId("known").querySelectorAll("button")) {
    button.disabled = true;
    setTimeout(() => (button.disabled = false), DOUBLE_TAP_MS);
  }
  byId("known-name").focus();
  byId("known").scrollIntoView({ block: "nearest" });
}

async function saveList(url) {
  const list = currentList();
  if (saving || !fits(list)) return;
  clearTimeout(typingTimer);
  const forms = file ? [byId("pack")] : [byId("pack"), byId("list")];
  const next = cameFrom("hot-words") ? "hot-words" : "hot-words/packs";
  await save(url, list, { forms, next, sheet: "hot-words/packs", refused: showPreview });
}

// `sheet` is the one that is open now, and `next` the one to open once the pack is saved.
async function save(url, body, { forms, next, sheet, refused }) {
  const allowed = async (pack) => {
    forms.forEach(discard);
    if (refused) startAfresh(null);
    await openSheet(next);
    const tick = document.querySelector(`[name=packs][value="${pack.id}"]`);
    if (tick) fill(tick, true);
    toast(sentence("added" in pack ? "words-added" : "pack-saved", { name: pack.name, count: pack.added }));
  };
  saving = true;
  // Beforehand, since on a slow network the question may be over before this answer comes.
  returnAfterTheQuestion(sheet);
  await checking;
  const pack = await post(url, body);
  if (pack?.asked) {
    asked = { pack, form: forms[0], allowed, refused };
    settle();
  } else {
    returnAfterTheQuestion(null);
    if (pack) await allowed(pack);
  }
  saving = false;
}

// The sheet is back from a question. What was typed goes only if the pack now holds it.
async function settle() {
  if (!asked || asked.form.isConnected || !byId(asked.form.getAttribute("id"))) return;
  const { pack, form, allowed, refused } = asked;
  const reopened = byId(form.getAttribute("id"));
  asked = null;
  for (const pause of LOOKS_AFTER_A_RING_MS) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const stored = await fetch(`/api/packs/${pack.id}`)
      .then((response) => response.json())
      .catch(() => null);
    if (!reopened.isConnected) return;
    if (stored?.allowed === pack.version) return allowed(stored);
    if (!pause) refused?.();
  }
}

afterRedraw(settle);
afterRedraw(showFile);

const addTo = (id) => saveList(`/api/packs/${id}/add?${query()}`);
const saveAs = (replace) => saveList(`/api/packs?${query({ name: byId("pack-name").value, replace })}`);

takeOver("#list", () => {
  const [chosen] = byId("file").files;
  return chosen && !file ? chooseFile(chosen) : showPreview();
});

takeOver("#pack", ({ dataset: { to } }) => {
  if (to) return addTo(to);
  return knownPack() ? offerKnown(knownPack()) : saveAs(false);
});

takeOver("#edit-pack", (form) => {
  const { id, version } = form.dataset;
  const edit = { ...Object.fromEntries(new FormData(form)), version };
  const route = { forms: [form], next: "hot-words/packs", sheet: `hot-words/pack?id=${id}` };
  return saving || save(`/api/packs/${id}/edit`, edit, route);
});

document.addEventListener("click", ({ target }) => {
  if (target.closest("#more-words")) listMore();
  const how = target.closest("#known [data-save]")?.dataset.save;
  if (how === "add") addTo(knownPack().key);
  else if (how) saveAs(how === "replace");
});

document.addEventListener("change", ({ target }) => target.matches("#list #file") && chooseFile(target.files[0]));

// A correction is what gets saved, and the preview follows it.
document.addEventListener("input", ({ target }) => {
  if (target.id === "pack-name") offerKnown(null);
  if (target.id !== "pasted") return;
  if (file || !target.value.trim()) startAfresh(null);
  // The column that was picked may be gone from the new text.
  if (byId("pack").hidden) {
    column = null;
    return;
  }
  clearTimeout(typingTimer);
  if (target.value.trim()) typingTimer = setTimeout(preview, TYPING_PAUSE_MS);
  else byId("pack").hidden = true;
});
