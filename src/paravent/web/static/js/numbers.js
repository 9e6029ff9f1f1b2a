// The pages write "−2" and "1 000", so people type or paste them back.

export const plain = (typed) => typed.replace(/\s/g, "").replace(/[−–—]/, "-");

/** A browser's own number field would drop that minus, and keep the digits. */
export function mendNumberFields() {
  document.addEventListener("beforeinput", (event) => {
    if (event.target.type !== "number" || !event.data || plain(event.data) === event.data) return;
    event.preventDefault();
    document.execCommand("insertText", false, plain(event.data));
  });
}
