// Writing a Jalapeño, and bringing some in from a file.

import { discard, openSheet, post, sentence, takeOver, toast } from "./kit.js";

let saving = false;

takeOver("#own-card", async (form) => {
  if (saving) return;
  saving = true;
  const { id, was } = form.dataset;
  const fields = Object.fromEntries(new FormData(form));
  const card = await (id ? post(`/api/jalapenos/${id}/edit`, { ...fields, was: JSON.parse(was) }) : post("/api/jalapenos", fields));
  if (card) {
    discard(form);
    await openSheet("hot-words/jalapenos");
    toast(sentence("pack-saved", { name: card.text }));
  }
  saving = false;
});

takeOver("#card-file", async (form) => {
  const field = form.querySelector("input");
  if (!field.files.length) return toast(sentence("choose-a-file"));
  const brought = await post("/api/jalapenos/import", field.files[0]);
  if (!brought) return;
  field.value = "";
  toast(sentence("cards-brought", brought));
});
