// Notes and pages save themselves, a moment after the last key. Until they have, they are on the shelf as
// `{base, text}`: the server merges that change with whatever another tab has saved.

import { Refusal, request } from "./api.js";
import { refresh } from "./live.js";
import { queue, shared } from "./pace.js";
import { shelf, shelved } from "./shelf.js";
import { complain } from "./toast.js";

const PAUSE = 600;
const RETRY_PAUSE = 5000;
// A text goes on being saved once its field has left the screen.
const texts = new Map();

/** The caret stays by the word that it was at. */
function rewrite(field, text) {
  const { value, selectionStart, selectionEnd } = field;
  if (value === text) return;
  const moved = (place) => (text.startsWith(value.slice(0, place)) ? place : Math.max(place + text.length - value.length, 0));
  field.value = text;
  if (field === document.activeElement) field.setSelectionRange(moved(selectionStart), moved(selectionEnd));
}

function keeper({ shelf: name, url }, fieldId) {
  const copies = shelf(name);
  const text = { isLate: false, unsavedKeys: () => [...inherited, copies.own].filter((key) => copies.read(key)) };
  let inherited = copies.others();
  let onShow = { text: "" };
  let timer;

  text.display = () => {
    const field = document.getElementById(fieldId);
    const key = text.unsavedKeys().pop();
    text.isLate &&= Boolean(key);
    if (!field) return;
    onShow = { key, text: key ? copies.read(key).text : field.defaultValue };
    rewrite(field, onShow.text);
  };

  async function send(key) {
    for (let copy; (copy = copies.read(key)) && copy.text !== copy.base; ) {
      // A save whose answer was lost goes again as it was: it may be the base of the next.
      const sent = copy.sent ?? copy.text;
      const settle = (changes) => copies.read(key)?.sent === sent && copies.write({ ...copies.read(key), ...changes, sent: null }, key);
      copies.write({ ...copy, sent }, key);
      try {
        await request("POST", url, { base: copy.base, text: sent });
      } catch (error) {
        if (error instanceof Refusal) settle({});
        throw error;
      }
      settle({ base: sent });
    }
  }

  async function sendAll() {
    const keys = text.unsavedKeys();
    if (!keys.length) return;
    for (const key of keys) await send(key);
    // The copies go only once the page holds what was saved, or the old text would flash back.
    await refresh();
    for (const key of keys) {
      const copy = copies.read(key);
      if (copy && copy.text === copy.base && !copy.sent) copies.remove(key);
    }
    text.isLate = false;
  }

  text.save = shared(queue(), async () => {
    clearTimeout(timer);
    try {
      await sendAll();
    } catch (error) {
      text.isLate = true;
      if (error instanceof Refusal) complain(error);
      else timer = setTimeout(text.save, RETRY_PAUSE);
    }
    display();
  });

  text.typed = (value) => {
    const { key, text: base } = onShow;
    const copy = (key && copies.read(key)) || { base };
    if (key) copies.remove(key);
    copies.write({ ...copy, text: value });
    display();
    clearTimeout(timer);
    timer = setTimeout(text.save, PAUSE);
  };

  text.takeOver = () => {
    inherited = copies.others();
    text.save();
  };

  return text;
}

function adopt(saves, fieldId) {
  if (texts.has(fieldId)) return;
  texts.set(fieldId, keeper(saves, fieldId));
  texts.get(fieldId).save();
}

function display() {
  for (const field of document.querySelectorAll("[data-saves]")) adopt(JSON.parse(field.dataset.saves), field.id);
  const all = [...texts.values()];
  for (const text of all) text.display();
  document.body.classList.toggle("has-unsaved-notes", all.some((text) => text.unsavedKeys().length));
  document.body.classList.toggle("has-late-notes", all.some((text) => text.isLate));
}

export const noteTyped = ({ id, value }) => texts.get(id).typed(value);

/** What another tab left unsaved is sent even if its field is not on this screen. */
function takeOver() {
  const { table, seat } = document.body.dataset;
  const api = `/api/v1/tables/${table}`;
  adopt({ shelf: "notes", url: `${api}/seats/${seat}/notes` }, "notes");
  for (const name of shelved("page-")) {
    const id = name.slice("page-".length);
    adopt({ shelf: name, url: `${api}/pages/${id}/text` }, `text-${id}`);
  }
  for (const text of texts.values()) text.takeOver();
  display();
}

export function keepNotes() {
  document.addEventListener("drawn", display);
  document.addEventListener("connected", takeOver);
  for (const event of ["focusout", "visibilitychange"]) {
    document.addEventListener(event, () => texts.forEach((text) => text.save()));
  }
  takeOver();
}
