// Notes save themselves, a moment after the last key. Until they have, they are on the shelf as `{base, text}`:
// the server merges that change with whatever another tab has saved.

import { Refusal, request } from "./api.js";
import { refresh } from "./live.js";
import { queue, shared } from "./pace.js";
import { shelf } from "./shelf.js";
import { complain } from "./toast.js";

const PAUSE = 600;
const RETRY_PAUSE = 5000;
const { table, seat } = document.body.dataset;
const copies = shelf("notes");
let inherited = [];
let onShow = { text: "" };
let isLate = false;
let timer;

const unsavedKeys = () => [...inherited, copies.own].filter((key) => copies.read(key));

/** The caret stays by the word that it was at. */
function rewrite(field, text) {
  const { value, selectionStart, selectionEnd } = field;
  if (value === text) return;
  const moved = (place) => (text.startsWith(value.slice(0, place)) ? place : Math.max(place + text.length - value.length, 0));
  field.value = text;
  if (field === document.activeElement) field.setSelectionRange(moved(selectionStart), moved(selectionEnd));
}

function display() {
  const field = document.getElementById("notes");
  const key = unsavedKeys().pop();
  isLate &&= Boolean(key);
  document.body.classList.toggle("has-unsaved-notes", Boolean(key));
  document.body.classList.toggle("has-late-notes", isLate);
  if (!field) return;
  onShow = { key, text: key ? copies.read(key).text : field.defaultValue };
  rewrite(field, onShow.text);
}

async function send(key) {
  for (let copy; (copy = copies.read(key)) && copy.text !== copy.base; ) {
    // A save whose answer was lost goes again as it was: it may be the base of the next.
    const sent = copy.sent ?? copy.text;
    const settle = (changes) => copies.read(key)?.sent === sent && copies.write({ ...copies.read(key), ...changes, sent: null }, key);
    copies.write({ ...copy, sent }, key);
    try {
      await request("POST", `/api/v1/tables/${table}/seats/${seat}/notes`, { base: copy.base, text: sent });
    } catch (error) {
      if (error instanceof Refusal) settle({});
      throw error;
    }
    settle({ base: sent });
  }
}

async function sendAll() {
  const keys = unsavedKeys();
  if (!keys.length) return;
  for (const key of keys) await send(key);
  // The copies go only once the page holds what was saved, or the old text would flash back.
  await refresh();
  for (const key of keys) {
    const copy = copies.read(key);
    if (copy && copy.text === copy.base && !copy.sent) copies.remove(key);
  }
  isLate = false;
}

const save = shared(queue(), async () => {
  clearTimeout(timer);
  try {
    await sendAll();
  } catch (error) {
    isLate = true;
    if (error instanceof Refusal) complain(error);
    else timer = setTimeout(save, RETRY_PAUSE);
  }
  display();
});

export function noteTyped({ value }) {
  const { key, text } = onShow;
  const copy = (key && copies.read(key)) || { base: text };
  if (key) copies.remove(key);
  copies.write({ ...copy, text: value });
  display();
  clearTimeout(timer);
  timer = setTimeout(save, PAUSE);
}

function takeOver() {
  inherited = copies.others();
  display();
  save();
}

export function keepNotes() {
  document.addEventListener("drawn", display);
  document.addEventListener("connected", takeOver);
  for (const event of ["focusout", "visibilitychange"]) document.addEventListener(event, save);
  takeOver();
}
