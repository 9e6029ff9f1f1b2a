// What was typed and is not yet with the server stays in the browser, where it outlives the tab.

import { newId } from "./api.js";

const { table, seat } = document.body.dataset;
const thisTab = newId();
// What the browser had no room for lasts at least as long as the page.
const overflow = new Map();

/** The copies of one thing. Each tab writes under a key of its own, so that none wipes another's. */
export function shelf(thing) {
  const prefix = `paravent ${table} ${seat} ${thing} `;
  const own = prefix + thisTab;
  const read = (key = own) => JSON.parse(overflow.get(key) ?? localStorage.getItem(key));
  const isOthers = (key) => key.startsWith(prefix) && key !== own;
  return {
    own,
    read,
    /** The keys that other tabs have left, oldest first. */
    others: () => Object.keys(localStorage).filter(isOthers).sort((a, b) => read(a).time - read(b).time),
    write(value, key = own) {
      const written = JSON.stringify({ ...value, time: Date.now() });
      try {
        localStorage.setItem(key, written);
        overflow.delete(key);
      } catch {
        overflow.set(key, written);
      }
    },
    remove(key = own) {
      overflow.delete(key);
      localStorage.removeItem(key);
    },
  };
}

/** The things that have a copy, of those whose name begins so. */
export function shelved(start) {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(`paravent ${table} ${seat} ${start}`));
  return new Set(keys.map((key) => key.split(" ")[3]));
}
