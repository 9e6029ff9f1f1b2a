// Two taps at one place within half a second are one, whatever lies under the finger by then. So is a key pressed twice.

const HALF_A_SECOND = 500;
const FINGER_WIDTH = 24;
// Kept with the tab, since the first tap may have loaded another page.
const LAST_TAP = "paravent-tap";
const CONTROLS = "button, a[href], summary, [type=checkbox], [type=radio], [type=file]";
const COUNTERS = ".stepper button, [data-step], [data-repeats]";

let lastControl = null;

const timeOf = (event) => Date.now() - performance.now() + event.timeStamp;
const lastTap = () => JSON.parse(sessionStorage.getItem(LAST_TAP)) ?? {};
const isTooSoon = (event, last) => Math.abs(timeOf(event) - last.time) < HALF_A_SECOND;

function count(event, control, place) {
  lastControl = control;
  sessionStorage.setItem(LAST_TAP, JSON.stringify({ time: timeOf(event), ...place }));
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Steppers and the faces of the dice pad are meant to be tapped fast. */
function repeats(control) {
  if (!control || !lastControl) return false;
  if ("face" in control.dataset) return "face" in lastControl.dataset && control.form === lastControl.form;
  return control === lastControl && control.matches(COUNTERS);
}

function isSecondTap(event) {
  const control = event.target.closest(CONTROLS);
  const last = lastTap();
  const distance = Math.hypot(event.clientX - last.x, event.clientY - last.y);
  const isSamePlace = distance < FINGER_WIDTH || (control && control === lastControl);
  return isSamePlace && isTooSoon(event, last) && !repeats(control);
}

function tapped(event) {
  // Keys and scripts click too, from no place.
  if (!event.detail) return;
  const { clientX: x, clientY: y } = event;
  const control = event.target.closest(CONTROLS);
  if (!isSecondTap(event)) return control && count(event, control, { x, y });
  drop(event);
  // The redraw has moved a stepper from under the finger that is still tapping it.
  if (lastControl?.isConnected && lastControl.matches(COUNTERS)) {
    count(event, lastControl, { x, y });
    lastControl.click();
  }
}

function acts({ key, target, ctrlKey, metaKey, altKey }) {
  if (key === "Escape") return true;
  if (ctrlKey || metaKey || altKey || target.matches("textarea")) return false;
  if (key === "Enter") return true;
  if (key === " ") return target.matches(CONTROLS);
  // A browser that fills in a field presses no key.
  return key?.length === 1 && !target.matches("input, select");
}

function pressed(event) {
  const { key } = event;
  const control = event.target.closest(CONTROLS);
  const last = lastTap();
  const isAgain = key && key === last.key && (event.repeat || isTooSoon(event, last));
  if (isAgain && !(["Enter", " "].includes(key) && repeats(control))) drop(event);
  else if (acts(event)) count(event, control, { key });
  else sessionStorage.removeItem(LAST_TAP);
}

export function guardTaps() {
  addEventListener("click", tapped, true);
  // It would otherwise still move the focus, or select a word.
  addEventListener("mousedown", (event) => isSecondTap(event) && event.preventDefault(), true);
  addEventListener("keydown", pressed, true);
}
