// A chosen file goes to the server as bytes: only there is its encoding worked out.

import { set } from "./dialog.js";

export async function fileChosen(input) {
  const [file] = input.files;
  if (!file) return;
  // One byte past the limit is enough for it to be refused.
  const bytes = new Uint8Array(await file.slice(0, Number(input.dataset.largest) + 1).arrayBuffer());
  // So that the same file can be chosen again once it is mended.
  input.value = "";
  const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  await set({ filename: file.name, content, table: null, values: {} });
}
