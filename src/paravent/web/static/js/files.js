// Files, to and from a dialog.

import { request } from "./api.js";
import { currentDraft, set } from "./dialog.js";

const SAVING_TIME = 60_000;

/** A file made from the open dialog, with what was typed there and not yet saved. */
export async function download(url) {
  const response = await request("POST", url, await currentDraft());
  const [, name] = response.headers.get("content-disposition").match(/filename="(.*)"/);
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), SAVING_TIME);
}

/** It goes to the server as bytes: only there is its encoding worked out. */
export async function fileChosen(input) {
  const [file] = input.files;
  if (!file) return;
  // One byte past the limit is enough for it to be refused.
  const bytes = new Uint8Array(await file.slice(0, Number(input.dataset.largest) + 1).arrayBuffer());
  // So that the same file can be chosen again once it is mended.
  input.value = "";
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  await set({ filename: file.name, content, pasted: null, parts: {}, shown: {}, opened: null, view: null, table: null, arrives_as: null, values: {} });
}
