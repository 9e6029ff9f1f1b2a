// On the picture, the GM drags a token to another place, or a place's name to where it belongs.

import { command } from "./api.js";
import { refresh } from "./live.js";
import { attempt } from "./toast.js";

const SLIP = 6;
let held = null;

const pointOn = (map, { clientX, clientY }) => new DOMPoint(clientX, clientY).matrixTransform(map.getScreenCTM().inverse());
const pinOf = (spot) => ({ x: spot.x.baseVal.value, y: spot.y.baseVal.value });
const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);

function order({ what, map, spot, from }, to) {
  if (what.characters) {
    const [nearest] = [...map.querySelectorAll(".spot")].sort((one, other) => distance(pinOf(one), to) - distance(pinOf(other), to));
    return nearest !== spot && { type: "act", action: "put", values: { place: JSON.parse(nearest.dataset.place), targets: what.characters } };
  }
  const { width, height } = map.viewBox.baseVal;
  const shares = [(pinOf(spot).x + to.x - from.x) / width, (pinOf(spot).y + to.y - from.y) / height];
  const at = shares.every((share) => share >= 0 && share <= 1) ? shares.map((share) => Math.round(100 * share)) : null;
  return { type: "pin_place", image: map.dataset.image, place: what.place, at };
}

function letGo() {
  held?.element.style.removeProperty("transform");
  held = null;
}

addEventListener("pointerdown", (event) => {
  const element = event.target.closest("[data-drags]");
  if (!element || event.button) return;
  event.preventDefault();
  const map = element.closest(".map");
  const start = element.transform.baseVal.consolidate()?.matrix ?? { e: 0, f: 0 };
  held = { element, map, start, what: JSON.parse(element.dataset.drags), spot: element.closest(".spot"), from: pointOn(map, event) };
});

addEventListener("pointermove", (event) => {
  if (!held?.map.isConnected) return;
  const [{ start, from }, to] = [held, pointOn(held.map, event)];
  held.element.style.setProperty("transform", `translate(${start.e + to.x - from.x}px, ${start.f + to.y - from.y}px)`);
});

addEventListener("pointerup", (event) => {
  const to = held?.map.isConnected && pointOn(held.map, event);
  const body = to && distance(to, held.from) > SLIP && order(held, to);
  letGo();
  if (body) attempt(() => command(body).then(refresh));
});

addEventListener("pointercancel", letGo);
