// Makes an element's children match new HTML in place, so that focus, typed text, open details and a
// finger that is already on a button all survive an update.

export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  matchChildren(element, template.content);
}

function matchChildren(element, wanted) {
  const olds = [...element.childNodes];
  const news = [...wanted.childNodes];
  news.forEach((fresh, at) => {
    const old = olds[at];
    if (!old) element.append(fresh);
    else if (old.nodeName !== fresh.nodeName || keyOf(old) !== keyOf(fresh)) old.replaceWith(fresh);
    else if (old.nodeType === Node.ELEMENT_NODE) matchElement(old, fresh);
    else if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue;
  });
  olds.slice(news.length).forEach((old) => old.remove());
}

function matchElement(old, fresh) {
  for (const name of old.getAttributeNames()) {
    if (name !== "open" && !fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  matchChildren(old, fresh);
}

const keyOf = (node) => node.dataset?.key ?? node.getAttribute?.("name");
