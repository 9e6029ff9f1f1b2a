// Markup says what a control does, in data attributes that hold JSON. This module makes it so.

import { Refusal, command, request } from "./api.js";
import { callOut, turnToBoxOf, turnToNextBox, turnToWhatIsDue } from "./calls.js";
import { connect } from "./connection.js";
import * as dialog from "./dialog.js";
import { download, fileChosen } from "./files.js";
import { turnToPrompt } from "./focus.js";
import { copy, openTunnel } from "./invite.js";
import { listenForKeys } from "./keys.js";
import { refresh, show } from "./live.js";
import { showWhenLoaded } from "./loading.js";
import { keepNotes, noteTyped } from "./notes.js";
import { mendNumberFields } from "./numbers.js";
import { once } from "./pace.js";
import { pressPad } from "./pad.js";
import { isApproved } from "./question.js";
import { takeChosen } from "./taking.js";
import { guardTaps } from "./taps.js";
import { attempt } from "./toast.js";
import { write } from "./writing.js";

const PAGE_LOAD = 10_000;

/** A phone turns to the dice if there are any. After a purchase, it stays on the sheet. */
async function showResult(card) {
  const hasDice = card.seq === null || card.visibility === "blind" || card.lines.some((line) => line.kind === "roll");
  if ("player" in document.body.dataset) await show(hasDice ? { tab: "play" } : {});
  else await show({ q: null });
  // An undo or a reveal is aimed at an older card, which should stay in view.
  if (card.seq !== null && !["undo", "reveal"].includes(card.type)) document.getElementById("log-scroll")?.scrollTo(0, 0);
  if (card.seq === null && card.prompts.length && !card.prompts.some((each) => each.dice ?? each.dice_ahead)) {
    if (!document.activeElement.matches("input, textarea")) turnToPrompt(card);
  } else if (!turnToNextBox() && card.seq === null) turnToPrompt(card);
}

async function called(wanted, form) {
  if (!form.elements.called.value.trim()) return;
  try {
    await showResult(await callOut(wanted, form));
  } catch (error) {
    if (error instanceof Refusal) await refresh().then(() => turnToBoxOf(wanted.who));
    throw error;
  }
  if (document.activeElement === document.body) turnToWhatIsDue();
}

async function send(body, control) {
  const isAMove = control.closest("#turn :is(#moves, #lead-move)");
  await showResult(await command(body));
  // The button that was pressed now stands for someone else's move.
  if (isAMove && document.activeElement.matches("body, #turn button")) turnToWhatIsDue();
}

async function answerAll(prompts) {
  for (const prompt of prompts) {
    await command({ type: "answer", prompt }).catch((error) => {
      // Its player was quicker, which is no reason to leave the others waiting.
      if (error.details?.code !== "prompt-closed") throw error;
    });
  }
  document.getElementById("log-scroll")?.scrollTo(0, 0);
}

async function call({ method, url, body, file, opens, shows }, control) {
  const typed = control instanceof HTMLFormElement ? Object.fromEntries(new FormData(control)) : {};
  const response = await request(method, url, file ?? (body && { ...body, ...typed })).catch(async (error) => {
    // A refusal can change what the page must offer.
    if (error instanceof Refusal) await refresh();
    throw error;
  });
  const answer = await response.json();
  if (opens) location.assign(opens.replace("{id}", answer.id));
  else if (shows) await showAnswer(shows, answer);
  else await Promise.all([refresh(), dialog.redraw()]);
}

async function showAnswer(parameters, { id, text }) {
  await show({ ...parameters, page: parameters.page && id });
  const title = document.querySelector(".page-title");
  if (title && !text) title.select();
}

function remember(cookies) {
  for (const [name, value] of Object.entries(cookies)) {
    document.cookie = `${name}=${value}; path=/; max-age=31536000; samesite=lax`;
  }
  location.reload();
}

// A control with several of these runs them in this order.
const BEHAVIOURS = {
  request: call,
  command: send,
  answers: answerAll,
  call: called,
  dialog: dialog.open,
  rule: dialog.explain,
  set: dialog.tap,
  append: dialog.append,
  remove: dialog.remove,
  download,
  copies: copy,
  tunnel: openTunnel,
  discard: dialog.discard,
  close: (_, control, said) => ("command" in said || "request" in said ? dialog.finish(control, said.opening) : dialog.close(control)),
  writes: write,
  face: (face, control) => pressPad(control, face),
  view: (parameters) => show({ q: null, ...parameters }),
  jump: (selector) => document.querySelector(selector)?.focus(),
  remember,
};
const CONTROLS = Object.keys(BEHAVIOURS).map((name) => `button[data-${name}]`).join();

const NOT_TWICE = ["request", "command", "answers", "call", "remove", "download", "tunnel"];

function perform(control) {
  // Read now: a redraw may give this element another job before the last of them runs.
  const said = { ...control.dataset, opening: dialog.opening() };
  async function behave() {
    if (said.confirm && !(await isApproved(control))) return;
    for (const [name, behaviour] of Object.entries(BEHAVIOURS)) {
      if (name in said) await behaviour(JSON.parse(said[name] || "null"), control, said);
    }
  }
  attempt(NOT_TWICE.some((name) => name in said) ? () => once(control, behave) : behave);
}

async function submit(form, submitter) {
  const card = await dialog.submit(form, submitter);
  if (card) await showResult(card);
}

let approved = null;

/** For a link, or the button of a form: what the browser itself acts on. */
async function askThenClick(control) {
  const { confirm } = control.dataset;
  if (!(await isApproved(control)) || control.dataset.confirm !== confirm) return;
  approved = control;
  control.click();
  approved = null;
}

/** The next page may be slow to come, and posting twice would take two seats. */
function postOnce(form, event) {
  if ("busy" in form.dataset) return event.preventDefault();
  once(form, () => new Promise((resolve) => {
    setTimeout(resolve, PAGE_LOAD);
    addEventListener("pagehide", resolve, { once: true });
  }));
}

document.addEventListener("click", (event) => {
  // The player view has no player's cookie to follow a link with.
  if ("preview" in document.body.dataset && event.target.closest("a")) event.preventDefault();
  for (const menu of document.querySelectorAll("details.menu[open]")) {
    menu.open = menu.firstElementChild.contains(event.target);
  }
  const control = event.target.closest(CONTROLS);
  const asking = event.target.closest("a[data-confirm], button[data-confirm]:not([data-sends])");
  if (!control && (!asking || asking === approved)) return;
  event.preventDefault();
  if (control) perform(control);
  else askThenClick(asking);
});

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.getAttribute("method") === "post") postOnce(form, event);
  if (form.hasAttribute("method")) return;
  event.preventDefault();
  if ("draft" in form.dataset) attempt(() => once(form, () => submit(form, event.submitter)));
  else if (form.matches("[role=search]")) form.querySelector(".found button")?.click();
  else perform(form);
});

async function upload(input) {
  const { url, opens } = JSON.parse(input.dataset.uploads);
  const [file] = input.files;
  // So that the same file can be chosen again, once mended.
  input.value = "";
  if (file) await call({ method: "POST", url, opens, file });
}

document.addEventListener("input", ({ target }) => {
  if ("uploads" in target.dataset) attempt(() => once(target, () => upload(target)));
  else if ("takes" in target.dataset) attempt(() => takeChosen(target));
  else if (target.type === "file") attempt(() => fileChosen(target));
  else if (target.closest("[data-draft]")) dialog.type(target);
  else if ("saves" in target.dataset) noteTyped(target);
  else if ("narrows" in target.dataset) show({ [target.name]: target.value || null });
});

document.addEventListener("change", ({ target }) => {
  if (target.form?.hasAttribute("data-at-change") && target.value.trim()) perform(target.form);
});

const pressedUnprompted = new Set();

document.addEventListener("drawn", () => {
  const button = document.querySelector("[data-unprompted]");
  if (!button || pressedUnprompted.has(button.id)) return;
  pressedUnprompted.add(button.id);
  button.click();
});

showWhenLoaded();
guardTaps();
listenForKeys();
mendNumberFields();
if (document.body.dataset.table) connect();
if (document.body.dataset.seat) keepNotes();
