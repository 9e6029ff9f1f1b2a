// What was typed in a dialog outlives it, until it is sent or discarded. It belongs to the button that opened the dialog.

import { shelf } from "./shelf.js";

const inOrder = (_, value) =>
  value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => a.localeCompare(b))) : value;

export class Work {
  #copies;
  isBegun = false;
  #drawn;

  constructor(first) {
    this.first = first;
    this.#copies = shelf(JSON.stringify(first, inOrder));
  }

  /** The drafts to try, best first: the server may refuse the last keys typed, but not what it had drawn before them. */
  resume() {
    const key = this.#copies.read() ? this.#copies.own : this.#copies.others().pop();
    if (!key) return [];
    const kept = this.#copies.read(key);
    this.#copies.remove(key);
    this.#copies.write(kept);
    this.isBegun = true;
    return [kept.draft, kept.drawn];
  }

  /** The server refused what was kept. It stays there, unless new work takes its place. */
  pause() {
    this.isBegun = false;
  }

  begin(draft) {
    this.isBegun = true;
    this.changed(draft);
  }

  changed(draft) {
    if (this.isBegun) this.#copies.write({ draft, drawn: this.#drawn });
  }

  drawn(draft) {
    this.#drawn = structuredClone(draft);
    this.changed(draft);
  }

  end() {
    if (this.isBegun) this.#copies.remove();
    this.isBegun = false;
  }
}
