// Shortcuts go by the letter typed, not by the key's place, so they hold on AZERTY too.

import { close } from "./dialog.js";

export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    if (event.key === "Escape" && document.getElementById("dialog")) return close();
    const isTyping = event.target.closest("input, textarea, select");
    if (isTyping || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
    const control = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key.toUpperCase())}"]`);
    if (!control) return;
    event.preventDefault();
    if (control.matches("input")) control.focus();
    else control.click();
  });
}
