// Keeps the page as the server would draw it now.

import { address, deadline } from "./api.js";
import { announceNews } from "./focus.js";
import { morphChildren, parse } from "./morph.js";
import { queue, shared } from "./pace.js";

const LONGEST_WAIT = 5000;
const banner = document.getElementById("offline");
const screen = document.getElementById("screen");

export const refresh = shared(queue(), draw);

async function draw() {
  const response = await fetch(location, { headers: { accept: "text/html" }, signal: deadline() });
  if (response.status >= 500) throw new TypeError(response.statusText);
  const fresh = parse(await response.text());
  // Access has ended, or the table is no longer the one that this page was drawn from.
  if (!response.ok || fresh.dataset.edition !== document.body.dataset.edition) return location.reload();
  holdingStill(() => morphChildren(screen, fresh.querySelector("#screen")));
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
export function show(parameters) {
  const url = new URL(location);
  const tab = url.searchParams.get("tab");
  for (const [name, value] of Object.entries(parameters)) {
    if (value === null) url.searchParams.delete(name);
    else url.searchParams.set(name, value);
  }
  if (parameters.q === null) for (const box of document.getElementsByName("q")) box.value = "";
  if (parameters.tab && parameters.tab !== tab) screen.querySelector("main").scrollTo(0, 0);
  history.replaceState(null, "", url);
  return refresh();
}

export function connect() {
  const url = address(`/api/v1/tables/${document.body.dataset.table}/socket`);
  url.protocol = url.protocol.replace("http", "ws");
  let socket, timer;
  let wait = 250;

  const catchUp = () => refresh().then(() => screen.dispatchEvent(new Event("news", { bubbles: true })), lost);

  function lost() {
    banner.hidden = false;
    clearTimeout(timer);
    timer = setTimeout(() => refresh().then(open, lost), wait);
    wait = Math.min(wait * 2, LONGEST_WAIT);
  }

  function open() {
    clearTimeout(timer);
    if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
    socket = new WebSocket(url);
    socket.onclose = lost;
    socket.onmessage = () => {
      banner.hidden = true;
      document.body.dataset.live = "";
      wait = 250;
      catchUp();
    };
  }

  // A phone that slept may hold a socket that looks open and is dead.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  addEventListener("offline", lost);
  open();
}
