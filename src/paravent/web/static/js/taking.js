// Files that are chosen, pasted or dropped: a portrait, images for a page, or a vault for the binder.

import { command, request, words } from "./api.js";
import * as dialog from "./dialog.js";
import { refresh } from "./live.js";
import { write } from "./writing.js";
import { zipped } from "./zip.js";

const api = `/api/v1/tables/${document.body.dataset.table}`;

export const isAnImage = (file) => file.type.startsWith("image/");

async function sendImage(file) {
  return (await request("POST", `${api}/images?${new URLSearchParams({ name: file.name })}`, file)).json();
}

async function sendVault(files) {
  const [[path, first]] = files;
  const isWanted = ([each]) => !each.split("/").some((step) => step.startsWith("."));
  const zip = files.length === 1 && /\.zip$/i.test(path) ? first : await zipped(files.filter(isWanted));
  const { pages, images, warnings } = await (await request("POST", `${api}/pages/import`, zip)).json();
  return [words.imported.replace("#", pages).replace("#", images), ...warnings];
}

/** `files` are pairs of a path and a file. */
export async function take(files, { portrait, into }, control) {
  if (!files.length) return;
  document.body.classList.add("is-taking");
  try {
    if (portrait) {
      await command({ type: "set_portrait", character: portrait, image: (await sendImage(files[0][1])).id });
    } else if (into === "page") {
      dialog.close();
      for (const [, file] of files) write({ text: `\n![[${(await sendImage(file)).name}]]` });
    } else {
      const areImages = files.every(([path, file]) => isAnImage(file) && !path.includes("/"));
      if (areImages) for (const [, file] of files) await sendImage(file);
      await dialog.open({ dialog: "binder", report: areImages ? [] : await sendVault(files) }, control);
    }
    await refresh();
  } finally {
    document.body.classList.remove("is-taking");
  }
}

export function takeChosen(input) {
  const files = [...input.files].map((file) => [file.webkitRelativePath || file.name, file]);
  // So that the same file can be chosen again.
  input.value = "";
  return take(files, JSON.parse(input.dataset.takes), input);
}
