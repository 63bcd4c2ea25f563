// What the script has to say. The words come from the page, in its language.

let toastTimer = 0;

export function sentence(name, values = {}) {
  const text = document.querySelector(`template[data-sentence="${name}"]`).content.textContent;
  return text.replace(/\{(\w+)\}/g, (whole, key) => values[key] ?? whole);
}

export function toast(text) {
  const clear = () => document.querySelectorAll(".toast").forEach((each) => (each.textContent = ""));
  clear();
  (document.querySelector("dialog[open] .toast") ?? document.querySelector(".toast")).textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(clear, 2500 + 45 * text.length);
}
