// A dialog is drawn by the server from a draft. Each tap or key changes the draft, and has it drawn again.

import { Refusal, command, request } from "./api.js";
import { coverBehind, returnTo } from "./focus.js";
import { morphChildren, parse } from "./morph.js";
import { plain } from "./numbers.js";
import { queue, shared } from "./pace.js";
import { isApproved } from "./question.js";
import { attempt, complain } from "./toast.js";
import { Work } from "./work.js";

const TYPING_PAUSE = 200;
const POLLING_PAUSE = 150;
const panel = document.getElementById("dialog");
const explanation = document.getElementById("explanation");
// Taps, news and sending take turns, so that none undoes or overtakes another.
const inTurn = queue();

let draft = null;
let work = null;
let opener = null;
let explained = null;
let revision = 0;
let drawnRevision = 0;
let timer;
const lastTyped = new Map();

async function fetchDialog(body) {
  const response = await request("POST", `/tables/${document.body.dataset.table}/dialog`, body);
  return parse(await response.text());
}

async function draw() {
  clearTimeout(timer);
  if (!draft) return;
  const asked = revision;
  const fresh = await fetchDialog(draft);
  // The draft changed meanwhile, and this answer would put it back.
  if (asked !== revision) return;
  morphChildren(panel, fresh);
  drawn();
}

export const redraw = shared(inTurn, draw);

async function catchUp() {
  while (draft && drawnRevision !== revision) await draw();
}

function drawn() {
  const form = panel.firstElementChild;
  const hasChanged = drawnRevision !== revision;
  drawnRevision = revision;
  draft = JSON.parse(form.dataset.draft);
  if ("keptBySeat" in form.dataset) work.end();
  if (hasChanged) work.drawn(draft);
  document.dispatchEvent(new Event("dialog-drawn"));
  if (panel.querySelector("[data-poll]")) timer = setTimeout(() => redraw().catch(complain), POLLING_PAUSE);
}

function fill(holder, children) {
  holder.replaceChildren(...children);
  coverBehind([panel, explanation]);
}

/** The first of these drafts that the server takes, drawn. */
async function fetchAny([wish, ...others]) {
  try {
    return [wish, await fetchDialog(wish)];
  } catch (error) {
    if (error instanceof Refusal && others.length) return fetchAny(others);
    throw error;
  }
}

async function start(first) {
  const next = new Work(first);
  const [taken, fresh] = await fetchAny([...next.resume(), first]);
  revision++;
  work = next;
  if (taken === first) work.pause();
  fill(panel, fresh.children);
  panel.classList.toggle("untouched", taken === first);
  panel.classList.toggle("resumed", taken !== first);
  drawn();
  const hasKeyboard = matchMedia("(hover: hover)").matches;
  ((hasKeyboard && panel.querySelector("[data-focus]")) || panel.querySelector("h2")).focus();
}

export function open(first, control) {
  const isFromPage = !panel.contains(control);
  return inTurn(async () => {
    await start(first);
    if (isFromPage) opener = control;
  });
}

export function discard() {
  return inTurn(() => {
    work.end();
    return start(work.first);
  });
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

/** Tells one opening of a dialog from the next. */
export const opening = () => work;

/** Closes a dialog whose work was sent, unless another has been opened while it was on its way. */
export function finish(control, sentFrom) {
  if (work !== sentFrom) return;
  if (draft) work.end();
  close(control);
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
  work.changed(draft);
}

const begin = () => work.begin(draft);

export function set(changes) {
  assign(changes);
  return redraw();
}

const toBeSent = () => panel.querySelector("[data-sends]")?.dataset.sends;
const labelOf = (control) => control.getAttribute("aria-label") ?? control.firstChild.textContent.trim();

/** A quick second tap builds on the first: it waits until that one is drawn, and asks its button again. */
export function tap(changes, control) {
  const { form } = control;
  const label = labelOf(control);
  const tapped = revision;
  const wasTypedSince = (path) => lastTyped.get(path) > tapped;
  return inTurn(async () => {
    // This tap may be what mends a draft that the server refuses.
    await catchUp().catch(() => {});
    if (!form?.isConnected) return;
    const now = JSON.parse(control.dataset.set ?? "{}");
    const hasSameJob = labelOf(control) === label && String(Object.keys(now)) === String(Object.keys(changes));
    const before = toBeSent();
    assign(Object.fromEntries(Object.entries(hasSameJob ? now : changes).filter(([path]) => !wasTypedSince(path))));
    // Enter in a search box taps what it found, and a redraw spares the field that has the focus.
    if (draft.search === null && form.elements.search) form.elements.search.value = "";
    // The taps that pick a check are soon made again, and would be a trap at the next one. An editor's are work,
    // unless they only unfold something.
    const begunAt = form.matches(".editor, .prepared") && !work.isBegun && revision;
    if (begunAt) begin();
    await draw();
    if (begunAt === revision && toBeSent() === before) work.end();
  });
}

export function append({ path, value }) {
  begin();
  const [holder, name] = locate(path);
  return set({ [path]: [...(holder[name] ?? []), value] });
}

export function remove(path) {
  const [rows, index] = locate(path);
  begin();
  rows.splice(index, 1);
  return set({});
}

function valueOf(input) {
  if (input.type === "checkbox") return input.checked;
  if ("list" in input.dataset) return input.value.split(/[,;]/).map((word) => word.trim()).filter(Boolean);
  if ("unit" in input.dataset) return `${input.value} ${input.dataset.unit}`;
  if (input.value === "" && !("blank" in input.dataset)) return null;
  const digits = plain(input.value);
  return "numeric" in input.dataset && /^[+-]?\d+$/.test(digits) ? Number(digits) : input.value;
}

export function type(input) {
  if (!input.name) return;
  begin();
  assign({ ...JSON.parse(input.dataset.clears ?? "{}"), [input.name]: valueOf(input) });
  lastTyped.set(input.name, revision);
  clearTimeout(timer);
  timer = setTimeout(() => attempt(redraw), TYPING_PAUSE);
}

export function currentDraft() {
  return inTurn(async () => {
    await catchUp();
    return draft;
  });
}

/** Sends the command that holds the last tap and the last key typed. Gives its card, if it was sent. */
export function submit(form, submitter) {
  return inTurn(async () => {
    await catchUp();
    if (!form.isConnected) return null;
    const button = form.querySelector(submitter?.id ? `#${CSS.escape(submitter.id)}` : "[data-sends]");
    if (!button?.dataset.sends || button.ariaDisabled === "true") {
      panel.classList.remove("untouched");
      form.querySelector(".problem")?.scrollIntoView({ block: "nearest" });
      return null;
    }
    if (!(await isApproved(button))) return null;
    const card = await command(JSON.parse(button.dataset.sends));
    work.end();
    close(form);
    return card;
  });
}

// What a dialog shows, such as a chance or who has joined, may follow from the news.
document.addEventListener("news", () => redraw().catch(() => {}));
