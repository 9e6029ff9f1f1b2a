// Talking to the server.

const { table, player, preview, display, edition } = document.body.dataset;
const RETRY_DELAYS = [300, 1000, 3000];
const LATE = 4500;
const LONGEST_SILENCE = 30_000;

export const words = document.getElementById("words").dataset;

export class Refusal extends Error {
  constructor(details) {
    super(details.message);
    this.details = details;
  }
}

/** One browser can hold both the GM's cookie and a player's, so a player's page says which it means. */
export function address(path) {
  const url = new URL(path, location);
  if (player !== undefined && preview === undefined) url.searchParams.set("as", "player");
  if (display !== undefined) url.searchParams.set("as", "display");
  return url;
}

/** The way to give up each request that is late. */
export const overdue = new Set();

/** A request on a dead connection never ends by itself, and would hold up those that wait behind it. */
export async function fetchInTime(url, options) {
  const asking = new AbortController();
  const report = () => document.dispatchEvent(new Event("lateness"));
  const timer = setTimeout(() => {
    overdue.add(asking);
    report();
  }, LATE);
  setTimeout(() => asking.abort(), LONGEST_SILENCE);
  try {
    return await fetch(url, { ...options, signal: asking.signal });
  } finally {
    clearTimeout(timer);
    if (overdue.delete(asking)) report();
  }
}

export async function request(method, path, body) {
  if (preview !== undefined) throw new Refusal({ message: words.preview });
  const isFile = body instanceof Blob;
  const headers = { "content-type": isFile ? "application/octet-stream" : "application/json", "paravent-edition": edition };
  // Files take long, and so do the jobs away from a table: importing, backing up, restoring.
  const ask = table && !isFile ? fetchInTime : fetch;
  const response = await ask(address(path), { method, headers, body: isFile ? body : body && JSON.stringify(body) });
  if (response.ok) return response;
  if ((response.headers.get("paravent-edition") ?? edition) !== edition) location.reload();
  throw new Refusal(await response.json().catch(() => ({ message: words.failed })));
}

// Plain HTTP on a local network has no crypto.randomUUID.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/** Sent again under the same id if the network drops it: the server counts it once. */
export async function command(body) {
  const identified = { ...body, id: newId() };
  for (const delay of [...RETRY_DELAYS, null]) {
    try {
      return await (await request("POST", `/api/v1/tables/${table}/commands`, identified)).json();
    } catch (error) {
      if (error instanceof Refusal) error.command = body;
      if (error instanceof Refusal || delay === null) throw error;
      await new Promise((resolve) => setTimeout(resolve, delay));
    }
  }
}
