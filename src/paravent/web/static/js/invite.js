// Inviting from afar: lines to copy, and the tunnel's address to paste.

import { request } from "./api.js";
import { redraw } from "./dialog.js";
import { refresh } from "./live.js";

const SHOWN_FOR = 2000;

/** By way of the selection, since plain HTTP on a local network has no navigator.clipboard. */
export function copy({ id, done }, control) {
  getSelection().selectAllChildren(document.getElementById(id));
  const label = control.lastElementChild;
  const usual = label.textContent;
  if (!document.execCommand("copy") || usual === done) return;
  label.textContent = document.getElementById("announcer").textContent = done;
  setTimeout(() => (label.textContent = usual), SHOWN_FOR);
}

export async function openTunnel(fieldId) {
  const field = document.getElementById(fieldId);
  // If it is refused, the next paste replaces it.
  field.select();
  await request("POST", "/tunnel", { pasted: field.value });
  await Promise.all([refresh(), redraw()]);
  document.getElementById("copy-invite-link")?.focus();
}
