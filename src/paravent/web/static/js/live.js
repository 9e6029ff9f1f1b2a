// Keeps the page as the server would draw it now.

import { fetchInTime } from "./api.js";
import { announceNews } from "./focus.js";
import { morphChildren, parse } from "./morph.js";
import { queue, shared } from "./pace.js";

const screen = document.getElementById("screen");

export const refresh = shared(queue(), draw);

async function draw() {
  const response = await fetchInTime(location, { headers: { accept: "text/html" } });
  if (response.status >= 500) throw new TypeError(response.statusText);
  const fresh = response.ok && parse(await response.text());
  // Access has ended, or the table is no longer the one that this page was drawn from.
  if (!fresh || fresh.dataset.edition !== document.body.dataset.edition) return location.reload();
  holdingStill(() => morphChildren(screen, fresh.querySelector("#screen")));
  document.dispatchEvent(new Event("drawn"));
  announceNews();
}

/** Scrolls so that new cards do not pull a button from under the mouse. */
function holdingStill(change) {
  const aimedAt = matchMedia("(hover: hover)").matches && screen.querySelector(".log footer button:hover");
  const before = aimedAt && aimedAt.getBoundingClientRect().top;
  change();
  if (aimedAt?.isConnected) aimedAt.closest(".scroll")?.scrollBy(0, aimedAt.getBoundingClientRect().top - before);
}

/** What the page shows (a tab, a selection, a search) lives in its address, so a reload keeps it. */
export async function show(parameters) {
  const url = new URL(location);
  const tab = url.searchParams.get("tab");
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  for (const box of document.querySelectorAll("[data-narrows]")) if (parameters[box.name] === null) box.value = "";
  if (parameters.tab && parameters.tab !== tab) screen.querySelector("main").scrollTo(0, 0);
  history.replaceState(null, "", url);
  await refresh();
  // On a phone, the page is far below the list that it was picked from.
  if (parameters.page) document.getElementById("scene")?.scrollIntoView({ block: "nearest" });
}
