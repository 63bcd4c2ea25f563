// Sends what a button or a form stands for, and does what its attributes ask for afterwards.

import { moveWhenBegun, snapshot } from "./drafts.js";
import { post, reconnect } from "./link.js";
import { sentence, toast } from "./sentences.js";
import { closeSheet, openSheet, openSheetName, questionsEnded, refreshSheet, returnAfterTheQuestion } from "./sheets.js";
import { isBell } from "./taps.js";

const CATCH_UP_MS = 1500;
const takenOver = new Map();
const underWay = new Set();
let changes = Promise.resolve();

export function takeOver(selector, handler) {
  takenOver.set(selector, handler);
}

export async function sendButton(button) {
  const request = requestOf(button);
  // A form's own sequel is not for the other buttons that stand in it.
  const sequel = sequelOf(button, ":not(form)");
  const answer = await (isBell(button) ? post(...request) : once(request));
  if (answer) await follow(sequel, answer);
}

export async function sendForm(form, submitter) {
  for (const [selector, handler] of takenOver) if (form.matches(selector)) return handler(form);
  const request = "upload" in form.dataset ? uploadOf(form) : requestOf(form, fieldsOf(form.elements, submitter));
  if (!request) return;
  const [sequel, typed] = [sequelOf(form), snapshot(form)];
  const question = form.dataset.askFirst && `${form.dataset.askFirst}&${new URLSearchParams(new FormData(form))}`;
  // Cleared at once, so that a fast typist's next line is not wiped by this one's answer.
  if (sequel.then === "clear") typed.discard();
  const asked = question ? await openSheet(question) : "empty";
  const answer = asked === "empty" ? await once(request) : undefined;
  if (asked === "failed" || answer === null) typed.putBack();
  if (!answer) return;
  const followed = follow(sequel, answer);
  if (sequel.then !== "clear") typed.discard();
  await followed;
}

// One field of a form that has no button. Whatever the answer, the field ends up as the table has it.
export function sendChange(field) {
  const group = [...field.form.elements].filter(({ name }) => name === field.name);
  const request = requestOf(field.form, fieldsOf(group));
  const [sequel, chosen] = [sequelOf(field), snapshot(field.form)];
  // In order, so that the last of several quick changes is the one that stands.
  changes = changes.then(async () => {
    const answer = await post(...request);
    if (answer) await follow(sequel, answer).then(refreshSheet);
    chosen.discard();
  });
}

function requestOf(source, fields) {
  const { move, post: url = "/api/move", body = "{}" } = source.dataset;
  const filled = move && fields && !("text" in fields) ? { options: fields } : fields;
  return [url, { ...(move ? moveWhenBegun(source) : JSON.parse(body)), ...filled }];
}

function uploadOf(form) {
  const [file] = form.querySelector("input[type=file]").files;
  if (!file) toast(sentence("choose-a-file"));
  return file && [form.dataset.upload, file];
}

function fieldsOf(elements, submitter) {
  const fields = {};
  for (const element of elements) {
    const { name, type, value, checked, dataset } = element;
    if (!name || (type === "radio" && !checked) || (element.matches("button") && element !== submitter)) continue;
    if ("list" in dataset) fields[name] = [...(fields[name] ?? []), ...(checked ? [value] : [])];
    else if (type === "checkbox") fields[name] = checked;
    else fields[name] = "number" in dataset ? Number(value) : value;
  }
  return fields;
}

// As `post`, but undefined if the very same request is still on its way.
async function once(request) {
  const key = JSON.stringify(request);
  if (underWay.has(key)) return undefined;
  underWay.add(key);
  return post(...request).finally(() => underWay.delete(key));
}

// Read before the request goes, because a redraw may change the element meanwhile.
function sequelOf(source, only = "") {
  const then = source.closest(`[data-then]${only}`)?.dataset.then;
  const reload = Boolean(source.closest(`[data-reload]${only}`));
  return { then, sheet: openSheetName(), ended: questionsEnded(), reload };
}

async function follow({ then, sheet, ended, reload }, answer) {
  if (reload) return closeSheet().then(() => location.reload());
  if (then === "close" || then === "reconnect") closeSheet();
  if (then === "return") returnAfterTheQuestion(sheet, ended);
  if (then === "reconnect") return reconnect();
  // A move that the stream does not echo shows that the stream is dead.
  setTimeout(() => answer.version > Number(document.body.dataset.version ?? 0) && reconnect(), CATCH_UP_MS);
}
