// The odds lab is a plain form. This sends it at each change, and patches the answer in.

import { words } from "./api.js";
import { morphChildren, parse } from "./morph.js";

const TYPING_PAUSE = 250;
const form = document.getElementById("lab");
const toast = document.getElementById("toast");
const presses = [];
let timer;
let isDrawing = false;

const state = () => String(new URLSearchParams(new FormData(form)));

async function draw(button) {
  const typed = state();
  const response = await fetch(`${form.action}?${typed}&do=${encodeURIComponent(button)}`);
  if (!response.ok) return (await response.json()).message;
  const fresh = parse(await response.text()).querySelector("#lab");
  // The form changed meanwhile, and this answer would put it back.
  if (!button && typed !== state()) return;
  morphChildren(form, fresh);
  history.replaceState(null, "", response.url);
}

/** One request at a time, each from the form as it then is. */
async function send(button = "") {
  clearTimeout(timer);
  if (button || !presses.length) presses.push(button);
  if (isDrawing) return;
  form.ariaBusy = isDrawing = true;
  while (presses.length) {
    const problem = await draw(presses.shift()).catch(() => words.unreachable);
    toast.firstElementChild.textContent = problem ?? "";
    toast.hidden = !problem;
    form.ariaBusy = isDrawing = presses.length > 0;
  }
}

form.addEventListener("submit", (event) => {
  if (event.submitter?.hasAttribute("formaction")) return;
  event.preventDefault();
  send(event.submitter?.value);
});

form.addEventListener("input", ({ target }) => {
  clearTimeout(timer);
  timer = setTimeout(send, target.matches("select, [type=checkbox]") ? 0 : TYPING_PAUSE);
});

form.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-step]");
  if (!button) return;
  button.parentElement.querySelector("input").stepUp(Number(button.dataset.step));
  send();
});
