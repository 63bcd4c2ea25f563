// Adding a word pack: the table says what it understood, and only then is the same list saved.

import { post, toast } from "./link.js";
import { cameFrom, openSheet } from "./sheets.js";

const MOST_BYTES = 1024 * 1024;
const byId = (id) => document.getElementById(id);
let checked = null;

export async function checkList(fromFile) {
  const file = fromFile || !byId("pasted").value.trim() ? byId("file").files[0] : null;
  const source = file ?? new Blob([byId("pasted").value]);
  byId("pack").hidden = true;
  if (source.size > MOST_BYTES) return toast("That list is too big: 1 MB is the most.");
  // A copy, so that what is saved is what was shown even if the file changes.
  const bytes = await source.arrayBuffer().catch(() => null);
  if (!bytes) return toast("That file could not be read. Save a copy on this phone, and choose that.");
  const list = new Blob([bytes]);
  const reading = await post("/api/packs/check", list);
  if (!reading || !byId("pack")) return;
  checked = list;
  const count = reading.words.length;
  byId("understood").textContent = `${count.toLocaleString("en")} ${count === 1 ? "word" : "words"}`;
  byId("words").textContent = reading.words
    .map(({ word, course }) => (course ? `${word} (course ${course})` : word))
    .join(" · ");
  byId("skipped").replaceChildren(
    ...reading.skipped.map((why) => Object.assign(document.createElement("li"), { textContent: why })),
  );
  if (file) byId("pack-name").value = [...file.name.replace(/\.\w+$/, "")].slice(0, 40).join("");
  byId("pack").hidden = false;
  byId("understood").focus();
  byId("pack").scrollIntoView();
}

export async function savePack() {
  const list = checked;
  if (!list) return;
  checked = null;
  const pack = await post(`/api/packs?${new URLSearchParams({ name: byId("pack-name").value })}`, list);
  if (!pack) {
    checked = list;
    return;
  }
  await openSheet(cameFrom("hot-words") ? "hot-words" : "packs");
  document.querySelector(`[name=packs][value="${pack.id}"]`)?.click();
  toast(`Saved “${pack.name}”.`);
}
