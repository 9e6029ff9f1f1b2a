// Calls a player whose phone lies on the table: once for each turn, and for each question.

import { isActing } from "./pace.js";

const BUZZ = [180, 90, 180];
const NOTES = [659, 880];
const BEAT = 0.16;
const CHIME = "paravent chime";
// The tab remembers, so that a reload does not call again.
const HEARD = `paravent ${document.body.dataset.table} heard`;
const plainTitle = document.title;

let audio = null;

const wantsChime = () => localStorage.getItem(CHIME) !== null;
const showChoice = () => document.getElementById("chime").setAttribute("aria-pressed", wantsChime());

/** A browser lets a page make sounds only after a tap. */
function wakeAudio() {
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
}

function chime() {
  NOTES.forEach((frequency, index) => {
    const start = audio.currentTime + index * BEAT;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.4, start + 0.01).exponentialRampToValueAtTime(0.001, start + 4 * BEAT);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 4 * BEAT);
  });
}

function call() {
  navigator.vibrate?.(BUZZ);
  // Notes given to a context that sleeps would sound at the next tap.
  if (wantsChime() && audio?.state === "running") chime();
}

function listen() {
  const sign = document.getElementById("your-turn");
  const open = JSON.parse(document.getElementById("bar").dataset.occasions);
  const heard = JSON.parse(sessionStorage.getItem(HEARD) ?? "[]").filter((each) => open.includes(each));
  document.title = sign ? `▶ ${sign.textContent} · ${plainTitle}` : plainTitle;
  // Whoever has just tapped has the phone in hand.
  if (sign && open.some((each) => !heard.includes(each)) && !isActing()) call();
  sessionStorage.setItem(HEARD, JSON.stringify(sign ? open : heard));
}

document.addEventListener("click", ({ target }) => {
  const isChoosing = target.closest("#chime");
  if (isChoosing && wantsChime()) localStorage.removeItem(CHIME);
  else if (isChoosing) localStorage.setItem(CHIME, "");
  showChoice();
  if (wantsChime()) wakeAudio();
  if (wantsChime() && isChoosing) chime();
});
document.addEventListener("drawn", listen);
showChoice();
listen();
