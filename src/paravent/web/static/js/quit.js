// The page that stops Paravent.

import { request } from "./api.js";
import { once } from "./pace.js";
import { attempt } from "./toast.js";

const notBackedUp = document.getElementById("not-backed-up");

async function quit(backup) {
  try {
    await request("POST", `/quit?backup=${backup}`);
  } catch (error) {
    if (error.details?.code !== "cannot-back-up") throw error;
    notBackedUp.hidden = false;
    notBackedUp.firstElementChild.textContent = error.message;
    return;
  }
  document.getElementById("screen").replaceChildren(document.getElementById("farewell").content);
  document.querySelector("h1").focus();
}

for (const [id, backup] of [["quit-now", true], ["quit-anyway", false]]) {
  const button = document.getElementById(id);
  button.addEventListener("click", () => attempt(() => once(button, () => quit(backup))));
}
