// Shortcuts go by the letter typed, not by the key's place, so they hold on AZERTY too.

import { close } from "./dialog.js";
import { isAsking } from "./question.js";

function escape() {
  const menu = document.querySelector("details.menu[open]");
  if (menu) {
    menu.open = false;
    menu.firstElementChild.focus();
  } else if (document.getElementById("dialog")) close();
}

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    if (isAsking() || !event.key) return;
    if (event.key === "Escape") return escape();
    if (document.querySelector("[role=dialog]:not(:empty)")) return;
    // A box for dice takes no letters, and holds the focus for much of a fight.
    const isTyping = event.target.closest("input, textarea, select") && !(event.target.closest(".call") && /^[a-z]$/i.test(event.key));
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`);
    if (!control) return;
    event.preventDefault();
    if (control.matches("input")) control.focus();
    else control.click();
  });
}
