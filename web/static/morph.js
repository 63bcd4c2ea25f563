// Makes an element's children match new HTML in place, so that focus, the keyboard, open details and a
// finger that is already on a button all survive an update.

import { aboutToChange } from "./taps.js";

export function morph(element, html) {
  aboutToChange();
  const template = document.createElement("template");
  template.innerHTML = html;
  matchChildren(element, template.content);
}

const keyOf = (node) => node.dataset?.key ?? node.getAttribute?.("name") ?? node.getAttribute?.("id") ?? null;
const isTwin = (a, b) => a.nodeName === b.nodeName && keyOf(a) === keyOf(b);
// A node that is moved loses the focus, so these stay put while their neighbours come and go.
const isAnchor = (node) => keyOf(node) !== null || node.nodeName === "FORM";

function matchChildren(element, wanted) {
  const olds = [...element.childNodes];
  const news = [...wanted.childNodes];
  while (news.length) {
    const fresh = news.shift();
    const ahead = isAnchor(fresh) ? olds.findIndex((old) => isTwin(old, fresh)) : 0;
    olds.splice(0, Math.max(ahead, 0)).forEach((old) => old.remove());
    const [old] = olds;
    if (old && isTwin(old, fresh)) matchNode(olds.shift(), fresh);
    else if (!old) element.append(fresh);
    else if (isAnchor(old) && news.some((later) => isTwin(old, later))) old.before(fresh);
    else olds.shift().replaceWith(fresh);
  }
  olds.forEach((old) => old.remove());
}

function matchNode(old, fresh) {
  if (old.nodeType !== Node.ELEMENT_NODE) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (name !== "open" && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  if (old.nodeName === "TEMPLATE") matchChildren(old.content, fresh.content);
  else matchChildren(old, fresh);
}
