// Notes save themselves, a moment after the last key, and again once a lost connection is back.

import { request } from "./api.js";
import { complain } from "./toast.js";

const PAUSE = 600;
let unsaved = null;
let timer;

async function save() {
  clearTimeout(timer);
  const field = unsaved;
  if (!field) return;
  const { name, value } = field;
  await request("PATCH", JSON.parse(field.dataset.saves), { [name]: value });
  if (unsaved === field && field.value === value) unsaved = null;
}

export function noteTyped(field) {
  unsaved = field;
  clearTimeout(timer);
  timer = setTimeout(() => save().catch(complain), PAUSE);
}

for (const event of ["focusout", "visibilitychange", "news"]) {
  document.addEventListener(event, () => save().catch(() => {}));
}
addEventListener("beforeunload", (event) => unsaved && event.preventDefault());
