// Fills in the ratings on the GM's screen, one at a time, once play has paused for a moment.

import { request } from "./api.js";
import { morphChildren, parse } from "./morph.js";
import { queue, shared } from "./pace.js";

const PAUSE = 300;
const answered = new WeakMap();
let timer;

const questionOf = ({ dataset }) => dataset.seq + dataset.rated;

function isInView(element) {
  const { top, bottom } = element.parentElement.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

const isDue = (slot) => answered.get(slot.firstElementChild) !== questionOf(slot) && isInView(slot);

const rateNext = shared(queue(), async () => {
  const slot = [...document.querySelectorAll("[data-rated]")].find(isDue);
  if (!slot || document.hidden) return;
  const [question, holder] = [questionOf(slot), slot.firstElementChild];
  let html = "";
  try {
    const response = await request("POST", `/tables/${document.body.dataset.table}/danger`, JSON.parse(slot.dataset.rated));
    if (response.status === 202) return soon();
    html = await response.text();
  } catch {
    // No rating is better than an old one.
  }
  answered.set(holder, question);
  if (question === questionOf(slot)) morphChildren(holder, parse(html));
  rateNext();
});

function soon() {
  for (const slot of document.querySelectorAll("[data-rated]")) {
    slot.firstElementChild.firstElementChild?.classList.toggle("stale", answered.get(slot.firstElementChild) !== questionOf(slot));
  }
  clearTimeout(timer);
  timer = setTimeout(rateNext, PAUSE);
}

for (const name of ["drawn", "dialog-drawn", "visibilitychange"]) document.addEventListener(name, soon);
addEventListener("scroll", soon, { capture: true, passive: true });
soon();
