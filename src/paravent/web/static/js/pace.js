// Fingers are quicker than the network. Here is what becomes of a tap that comes too soon.

/** Gives a function that runs its tasks one after the other, whether or not they fail. */
export function queue() {
  let last = Promise.resolve();
  return (task) => (last = last.then(task, task));
}

/** Calls that come while `task` waits for its turn share that one run. */
export function shared(inTurn, task) {
  let waiting = null;
  return () =>
    (waiting ??= inTurn(() => {
      waiting = null;
      return task();
    }));
}

let underWay = 0;

/** Whether the page has yet to show what one of its controls did. */
export const isActing = () => underWay > 0;

/** The control is off, and says so, until the page shows what it did: no roll is made twice. */
export async function once(control, action) {
  if ("busy" in control.dataset) return;
  control.dataset.busy = "";
  control.setAttribute("aria-disabled", "true");
  underWay++;
  try {
    await action();
  } finally {
    underWay--;
    delete control.dataset.busy;
    control.removeAttribute("aria-disabled");
  }
}
