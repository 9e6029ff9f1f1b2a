// What is dropped or pasted on the GM's screen goes to the page being written, or else to the binder.

import { isAnImage, take } from "./taking.js";
import { attempt } from "./toast.js";
import { editor } from "./writing.js";

const sign = document.getElementById("drop-here");
const bringsFiles = ({ dataTransfer, target }) => dataTransfer.types.includes("Files") && !target.closest?.("[type=file]");
const asked = (ask) => new Promise(ask);

async function filesUnder(entry) {
  if (entry.name.startsWith(".")) return [];
  if (entry.isFile) return [[entry.fullPath.slice(1), await asked((...then) => entry.file(...then))]];
  const [reader, found] = [entry.createReader(), []];
  // A folder is listed a hundred entries at a time.
  for (let some; (some = await asked((...then) => reader.readEntries(...then))).length; ) {
    for (const each of some) found.push(...(await filesUnder(each)));
  }
  return found;
}

function bring(files) {
  const areForThePage = editor() && files.every(([path, file]) => isAnImage(file) && !path.includes("/"));
  return take(files, { into: areForThePage ? "page" : "binder" }, document.getElementById("binder"));
}

addEventListener("dragover", (event) => {
  if (!bringsFiles(event)) return;
  event.preventDefault();
  sign.hidden = false;
});

addEventListener("dragleave", ({ relatedTarget }) => (sign.hidden ||= !relatedTarget));

addEventListener("drop", (event) => {
  sign.hidden = true;
  if (!bringsFiles(event)) return;
  event.preventDefault();
  // Read now: the browser forgets them once this returns.
  const dropped = [...event.dataTransfer.items].filter(({ kind }) => kind === "file").map((item) => [item.webkitGetAsEntry(), item.getAsFile()]);
  attempt(async () => {
    const lists = await Promise.all(dropped.map(([entry, file]) => (entry?.isDirectory ? filesUnder(entry) : [[file.name, file]])));
    await bring(lists.flat());
  });
});

addEventListener("paste", (event) => {
  const images = [...event.clipboardData.files].filter(isAnImage);
  // A word processor copies a picture of its text along with it.
  if (!images.length || event.target !== editor() || event.clipboardData.getData("text/plain").trim()) return;
  event.preventDefault();
  attempt(() => bring(images.map((file) => [file.name, file])));
});
