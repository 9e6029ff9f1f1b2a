// The odds lab is a plain form. This sends it at each change, and patches the answer in.

import { words } from "./api.js";
import { morphChildren, parse } from "./morph.js";
import { queue, shared } from "./pace.js";

const TYPING_PAUSE = 250;
const form = document.getElementById("lab");
const toast = document.getElementById("toast");
const inTurn = queue();
let timer;
let unanswered = 0;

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

async function ask(button = "") {
  const problem = await draw(button).catch(() => words.unreachable);
  toast.firstElementChild.textContent = problem ?? "";
  toast.hidden = !problem;
}

const askAfterChange = shared(inTurn, () => ask());

/** One request at a time, each from the form as it then is. */
async function send(button) {
  clearTimeout(timer);
  form.ariaBusy = ++unanswered > 0;
  await (button ? inTurn(() => ask(button)) : askAfterChange());
  form.ariaBusy = --unanswered > 0;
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
