// Adding a word pack: the table says what it understands of a list, and then the list can be saved.

import { cameFrom, discard, fill, openSheet, post, sentence, takeOver, toast } from "./kit.js";

const MOST_BYTES = 1024 * 1024;
const LONGEST_NAME = 40;
const TYPING_PAUSE_MS = 600;
const byId = (id) => document.getElementById(id);
// The chosen file's bytes, while it and not the box is what the preview shows.
let fromFile = null;
let latest = 0;
let typingTimer = 0;
let saving = false;

const currentList = () => fromFile ?? new Blob([byId("pasted").value]);

function fits(list) {
  if (list.size > MOST_BYTES) toast(sentence("list-too-big"));
  return list.size <= MOST_BYTES;
}

async function chooseFile(file) {
  byId("pack").hidden = true;
  if (!file || !fits(file)) return;
  // A copy, so that what is saved is what was shown even if the file changes.
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!byId("pack")) return;
  if (!bytes) return toast(sentence("file-unreadable"));
  fromFile = new Blob([bytes]);
  fill(byId("pack-name"), [...file.name.replace(/\.\w+$/, "")].slice(0, LONGEST_NAME).join(""));
  await showPreview();
}

// True if the preview now shows the current list.
async function preview() {
  clearTimeout(typingTimer);
  if (!byId("pack")) return false;
  const [mine, list] = [++latest, currentList()];
  const reading = fits(list) && (await post("/api/packs/check", list));
  if (mine !== latest || !byId("pack")) return false;
  byId("pack").hidden = !reading;
  if (!reading) return false;
  const count = reading.words.length.toLocaleString(document.documentElement.lang);
  byId("understood").textContent = sentence("words-understood", { count });
  byId("words").textContent = reading.words
    .map(({ word, course }) => (course ? sentence("word-in-course", { word, course }) : word))
    .join(" · ");
  byId("skipped").replaceChildren(
    ...reading.skipped.map((why) => Object.assign(document.createElement("li"), { textContent: why })),
  );
  return true;
}

async function showPreview() {
  if (!(await preview())) return;
  byId("understood").focus();
  byId("pack").scrollIntoView();
}

async function save(form) {
  const [list, listForm] = [currentList(), byId("list")];
  if (saving || !fits(list)) return;
  clearTimeout(typingTimer);
  saving = true;
  const pack = await post(`/api/packs?${new URLSearchParams({ name: byId("pack-name").value })}`, list);
  if (pack) {
    discard(form);
    if (!fromFile) discard(listForm);
    await openSheet(cameFrom("hot-words") ? "hot-words" : "hot-words/packs");
    const tick = document.querySelector(`[name=packs][value="${pack.id}"]`);
    if (tick) fill(tick, true);
    toast(sentence("pack-saved", { name: pack.name }));
  }
  saving = false;
}

takeOver("#list", () => {
  const [file] = byId("file").files;
  if (file && !byId("pasted").value.trim()) return chooseFile(file);
  fromFile = null;
  return showPreview();
});
takeOver("#pack", save);

document.addEventListener("change", ({ target }) => target.matches("#list #file") && chooseFile(target.files[0]));

// A correction is what gets saved, and the preview follows it.
document.addEventListener("input", ({ target }) => {
  if (target.id !== "pasted" || byId("pack").hidden) return;
  fromFile = null;
  clearTimeout(typingTimer);
  if (target.value.trim()) typingTimer = setTimeout(preview, TYPING_PAUSE_MS);
  else byId("pack").hidden = true;
});
