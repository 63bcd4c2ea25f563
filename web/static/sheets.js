// Menus, help and settings: fetched when asked for, and shown over the game.

import { toast } from "./link.js";
import { morph } from "./morph.js";
import { dress, teaches } from "./taps.js";

const dialog = document.getElementById("sheet");
const body = document.getElementById("sheet-body");
const REFRESH_MS = 150;
let current = null;
let previous = null;
let latest = 0;
let refreshTimer = 0;

dialog.addEventListener("close", () => {
  if (!dialog.open) closeSheet();
});
dialog.addEventListener("click", (event) => event.target === dialog && closeSheet());

export async function openSheet(name) {
  const html = await fetchSheet(name);
  if (html === undefined) toast("The table did not answer. Check the Wi-Fi, and try again.");
  if (!html) return;
  previous = current;
  current = name;
  body.innerHTML = html;
  const teach = body.querySelector("[name=teach]");
  if (teach) teach.checked = teaches();
  if (!dialog.open) dialog.showModal();
  body.querySelector(".sheet-text").focus();
  dress();
}

export const cameFrom = (name) => previous === name;

export function closeSheet() {
  current = null;
  latest += 1;
  dialog.close();
  body.textContent = "";
}

export function refreshSheet() {
  if (refreshTimer || !body.querySelector("[data-live]")) return;
  refreshTimer = setTimeout(async () => {
    refreshTimer = 0;
    const name = current;
    const html = name && (await fetchSheet(name, latest));
    if (!html || name !== current) return;
    morph(body, html);
    dress();
  }, REFRESH_MS);
}

// Null if another sheet has been asked for meanwhile; undefined if the table did not answer.
async function fetchSheet(name, ticket = ++latest) {
  try {
    const response = await fetch(`/sheet/${name}`);
    const html = response.ok ? await response.text() : undefined;
    return ticket === latest ? html : null;
  } catch {
    return undefined;
  }
}
