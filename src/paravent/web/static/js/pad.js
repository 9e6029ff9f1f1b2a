// Real dice: one tap a face, then one to send. The pad is a form whose command is filled in here.

const entered = new WeakMap();

/** `face` is a number, `{tens}` or `{units}` for half of a d100, or null to take the last die back. */
export function pressPad(control, face) {
  const pad = control.closest(".pad");
  if (!entered.has(pad)) entered.set(pad, { faces: [], halves: {} });
  const state = entered.get(pad);
  const slots = [...pad.querySelectorAll(".slot")];
  if (face === null) state.faces.pop();
  const whole = face === null ? null : wholeFace(state, face, control);
  if (whole !== null) state.faces.splice(Math.min(state.faces.length, slots.length - 1), 1, whole);
  slots.forEach((slot, index) => (slot.textContent = state.faces[index] ?? ""));
  for (const half of pad.querySelectorAll("[aria-pressed]")) {
    const [[name, value]] = Object.entries(JSON.parse(half.dataset.face));
    half.ariaPressed = String(state.halves[name] === value);
  }
  pad.dataset.command = JSON.stringify({ ...JSON.parse(pad.dataset.command), faces: state.faces });
  pad.querySelector("[type=submit]").disabled = state.faces.length < slots.length;
}

function wholeFace(state, face, control) {
  if (face === "typed") return control.previousElementSibling.valueAsNumber || null;
  if (typeof face === "number") return face;
  const { tens, units } = Object.assign(state.halves, face);
  if (tens === undefined || units === undefined) return null;
  state.halves = {};
  return tens + units || 100;
}
