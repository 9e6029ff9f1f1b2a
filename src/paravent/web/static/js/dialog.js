// A dialog is drawn by the server from a draft. Each tap or key changes the draft, and has it drawn again.

import { command, request } from "./api.js";
import { coverBehind, returnTo } from "./focus.js";
import { morphChildren, parse } from "./morph.js";
import { attempt, complain } from "./toast.js";

const TYPING_PAUSE = 200;
const POLLING_PAUSE = 150;
const panel = document.getElementById("dialog");
const explanation = document.getElementById("explanation");

let draft = null;
let opener = null;
let explained = null;
let revision = 0;
let timer;

async function fetchDialog(body) {
  const response = await request("POST", `/tables/${document.body.dataset.table}/dialog`, body);
  return parse(await response.text());
}

export async function redraw() {
  clearTimeout(timer);
  if (!draft) return;
  const asked = ++revision;
  const fresh = await fetchDialog(draft);
  if (asked !== revision) return;
  morphChildren(panel, fresh);
  drawn();
}

function drawn() {
  draft = JSON.parse(panel.firstElementChild.dataset.draft);
  if (panel.querySelector("[data-poll]")) timer = setTimeout(() => redraw().catch(complain), POLLING_PAUSE);
}

function fill(holder, children) {
  holder.replaceChildren(...children);
  coverBehind([panel, explanation]);
}

export async function open(first, control) {
  const asked = ++revision;
  const fresh = await fetchDialog(first);
  if (asked !== revision) return;
  if (!panel.contains(control)) opener = control;
  fill(panel, fresh.children);
  panel.classList.add("untouched");
  drawn();
  const hasKeyboard = matchMedia("(hover: hover)").matches;
  ((hasKeyboard && panel.querySelector("[data-focus]")) || panel.querySelector("h2")).focus();
}

export async function explain(rule, control) {
  fill(explanation, (await fetchDialog({ dialog: "rule", rule })).children);
  explained = control;
  explanation.querySelector("h2").focus();
}

export function close(control) {
  const closesExplanation = control ? explanation.contains(control) : explanation.hasChildNodes();
  if (closesExplanation) {
    fill(explanation, []);
    return returnTo(explained);
  }
  revision++;
  draft = null;
  if (!panel.hasChildNodes()) return;
  fill(panel, []);
  returnTo(opener);
}

/** The object that holds the field at a dotted path, and the field's name. */
function locate(path) {
  const steps = path.split(".");
  const name = steps.pop();
  return [steps.reduce((node, step) => (node[step] ??= {}), draft), name];
}

function assign(changes) {
  revision++;
  panel.classList.remove("untouched");
  for (const [path, value] of Object.entries(changes)) {
    const [holder, name] = locate(path);
    holder[name] = value;
  }
}

export function set(changes) {
  assign(changes);
  return redraw();
}

export function append({ path, value }) {
  const [holder, name] = locate(path);
  return set({ [path]: [...(holder[name] ?? []), value] });
}

export function remove(path) {
  const [rows, index] = locate(path);
  rows.splice(index, 1);
  return redraw();
}

function valueOf(input) {
  if (input.type === "checkbox") return input.checked;
  if (input.value === "" && !("blank" in input.dataset)) return null;
  return "numeric" in input.dataset && /^[+-]?\d+$/.test(input.value) ? Number(input.value) : input.value;
}

export function type(input) {
  if (!input.name) return;
  assign({ [input.name]: valueOf(input) });
  clearTimeout(timer);
  timer = setTimeout(() => attempt(input, redraw), TYPING_PAUSE);
}

/** Draws once more first, so that the command holds the last key typed. Gives its card, if it was sent. */
export async function submit(submitter) {
  await redraw();
  const button = panel.querySelector(submitter?.id ? `#${CSS.escape(submitter.id)}` : "[data-sends]");
  if (!button?.dataset.sends || button.ariaDisabled === "true") {
    panel.classList.remove("untouched");
    panel.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
    return null;
  }
  const card = await command(JSON.parse(button.dataset.sends));
  // Another dialog may have taken its place meanwhile.
  if (button.isConnected) close(button);
  return card;
}

// What a dialog shows, such as a chance or who has joined, may follow from the news.
document.addEventListener("news", () => redraw().catch(() => {}));
