// Refusals, with the way round them where there is one.

import { Refusal, command, words } from "./api.js";

const SHOWN_FOR = 9000;
const toast = document.getElementById("toast");
const [message, remedyButton] = toast.children;
let timer;

function remedy({ details, command: refused }) {
  if (details.blocking) return [words.cascade, { type: "undo", entry: details.entry, cascade: true }];
  if (details.rule && refused && "gm" in document.body.dataset) return [words.override, { ...refused, override: true }];
  return [];
}

function tell(text, [label, instead] = []) {
  message.textContent = text;
  remedyButton.textContent = label ?? "";
  remedyButton.hidden = !label;
  remedyButton.onclick = () => attempt(() => command(instead));
  toast.hidden = false;
  clearTimeout(timer);
  if (!label) timer = setTimeout(() => (toast.hidden = true), SHOWN_FOR);
}

export function complain(error) {
  if (error instanceof Refusal) return tell(error.message, remedy(error));
  tell(words.unreachable);
  // What a fetch throws when it fails, or is given up. Anything else is a fault of ours.
  if (!["TypeError", "TimeoutError", "AbortError"].includes(error.name)) throw error;
}

export async function attempt(action) {
  toast.hidden = true;
  try {
    await action();
  } catch (error) {
    complain(error);
  }
}

toast.lastElementChild.addEventListener("click", () => (toast.hidden = true));
