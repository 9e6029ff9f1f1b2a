// Real dice on a keyboard: what a player calls out is typed, and Enter goes on to the next box.

import { Refusal, command, words } from "./api.js";
import { plain } from "./numbers.js";

const boxes = () => [...document.querySelectorAll(".call:not([data-busy]) input")];

/** One number is a total. From three dice up, no total has as many digits as there are dice, so faces may be run together. */
function read(typed, { count, sides }) {
  const numbers = typed.split(/[\s,;./+]+/).filter(Boolean).map(plain);
  if (!numbers.length || !numbers.every((number) => /^-?\d{1,9}$/.test(number))) throw new Refusal({ message: words.called });
  const [first] = numbers;
  if (numbers.length > 1) return { faces: numbers.map(Number) };
  if (count > 2 && sides < 10 && first.length === count && first[0] !== "-") return { faces: [...first].map(Number) };
  return { total: sides === 100 && first === "00" ? 100 : Number(first) };
}

const isFor = ({ who, count, sides }) => (prompt) =>
  prompt.dice?.count === count && prompt.dice.sides === sides && (prompt.who?.id ?? null) === who;

/** Gives the card as it then stands. */
export async function callOut(wanted, form) {
  const box = form.elements.called;
  const dice = read(box.value, wanted);
  const all = [...form.closest(".card")?.querySelectorAll(".call input") ?? []];
  all[all.indexOf(box) + 1]?.focus();
  const opened = wanted.command && (await command(wanted.command));
  const prompt = wanted.prompt ?? opened.prompts.find(isFor(wanted))?.id;
  if (!prompt) throw new Refusal({ message: words.uncalled });
  const card = await command({ type: "answer", prompt, ...dice });
  box.value = "";
  return card;
}

/** After a refusal, so that the next digits replace those that were wrong. */
export function turnToBoxOf(who) {
  const box = [...document.querySelectorAll(".call input")].find(({ form }) => JSON.parse(form.dataset.call).who === who);
  box?.focus();
  box?.select();
}

/** Whether there was a box to turn to. A screen with no keyboard would raise its own. */
export function turnToNextBox() {
  const { activeElement } = document;
  if (!matchMedia("(hover: hover)").matches || document.querySelector("[role=dialog]:not(:empty)")) return false;
  if (activeElement.matches("input, textarea") && !activeElement.closest(".call[data-busy]")) return true;
  const [next] = [...boxes().filter((box) => box.closest(".prompt")), ...boxes()];
  next?.focus();
  return Boolean(next);
}

/** The hand stays on the keyboard: Enter plays the foes, makes a hero's likeliest move or opens the next round. It never passes a turn. */
export function turnToWhatIsDue() {
  const due = document.querySelector("#turn .main") ?? document.querySelector("#turn #moves button");
  due?.focus({ preventScroll: true });
}
