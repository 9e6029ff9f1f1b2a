// The socket that says when to redraw, and the banner that shows while the server is out of reach.

import { address, overdue } from "./api.js";
import { refresh } from "./live.js";

const HEARTBEAT = 10_000;
const LONGEST_ANSWER = 5000;
const LONGEST_HANDSHAKE = 10_000;
const FIRST_WAIT = 250;
const LONGEST_WAIT = 5000;
const banner = document.getElementById("offline");

let socket = null;
let isLost = false;
let isAwaiting = false;
let wait = FIRST_WAIT;
// One thing is always due: the next heartbeat, giving up on an answer, or trying again.
let timer;

const announce = (name) => document.dispatchEvent(new Event(name));

function after(delay, action) {
  clearTimeout(timer);
  timer = setTimeout(action, delay);
}

function showBanner() {
  banner.hidden = !isLost && !overdue.size;
  document.body.classList.toggle("is-offline", !banner.hidden);
}

function hangUp() {
  if (socket) Object.assign(socket, { onclose: null, onmessage: null }).close();
  socket = null;
}

function lost() {
  hangUp();
  isLost = true;
  showBanner();
  after(wait, () => {
    // A socket that is refused does not say why. If access has ended, the page does.
    refresh().catch(() => {});
    open();
  });
  wait = Math.min(wait * 2, LONGEST_WAIT);
}

function expectAnswer(delay) {
  isAwaiting = true;
  after(delay, lost);
}

/** A network that drops without a word leaves the socket looking open. */
function beat() {
  if (!socket || isAwaiting) return;
  socket.send("heartbeat");
  expectAnswer(LONGEST_ANSWER);
}

async function catchUp(isFirst) {
  const asking = socket;
  // These went out on a connection that died, and hold up the ones behind them.
  if (isLost && isFirst) for (const late of overdue) late.abort();
  try {
    await refresh();
  } catch {
    if (asking === socket) lost();
    return;
  }
  if (asking !== socket) return;
  isLost = false;
  wait = FIRST_WAIT;
  showBanner();
  if (isFirst) announce("connected");
  announce("news");
}

function open() {
  const url = address(`/api/v1/tables/${document.body.dataset.table}/socket`);
  url.protocol = url.protocol.replace("http", "ws");
  let heard = 0;
  hangUp();
  socket = new WebSocket(url);
  expectAnswer(LONGEST_HANDSHAKE);
  socket.onclose = lost;
  socket.onmessage = ({ data }) => {
    isAwaiting = false;
    after(HEARTBEAT, beat);
    document.body.dataset.live = "";
    if (!JSON.parse(data).heartbeat) catchUp(!heard++);
  };
}

export function connect() {
  document.addEventListener("lateness", () => {
    showBanner();
    beat();
  });
  // A phone that slept may hold a socket that is dead.
  document.addEventListener("visibilitychange", () => document.hidden || open());
  addEventListener("online", open);
  addEventListener("offline", lost);
  open();
}
