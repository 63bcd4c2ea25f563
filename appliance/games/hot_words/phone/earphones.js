// A screen reader would say the secret word to the whole room, so the word is kept from it until its user
// says that they have earphones in. The answer lasts until the page is loaded again.

import { afterRedraw } from "./kit.js";

let hasEarphones = false;

function show() {
  for (const secret of document.querySelectorAll("[data-secret]")) secret.setAttribute("aria-hidden", !hasEarphones);
  for (const question of document.querySelectorAll("[data-earphones]")) question.setAttribute("aria-pressed", hasEarphones);
  const words = hasEarphones ? [...document.querySelectorAll(".word")].map((word) => word.textContent).join(", ") : "";
  if (voice.textContent !== words) Object.assign(voice, { lang: document.querySelector(".word")?.lang ?? "", textContent: words });
}

// Outside what is redrawn, so that each word is announced once.
const voice = Object.assign(document.createElement("p"), { className: "unseen", translate: false });
voice.setAttribute("aria-live", "assertive");
document.querySelector("main").append(voice);

afterRedraw(show);
document.addEventListener("click", ({ target }) => {
  if (!target.closest("[data-earphones]")) return;
  hasEarphones = !hasEarphones;
  show();
});
