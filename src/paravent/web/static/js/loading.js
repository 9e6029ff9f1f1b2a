// The screen is hidden for as long as `#loading` is there, so nothing is tapped or typed before a script listens.

/** To be called by the page's first script. The others have run, or failed to come, by the time the document is loaded. */
export function showWhenLoaded() {
  let lacksAScript = false;
  addEventListener("error", ({ target }) => (lacksAScript ||= target instanceof HTMLScriptElement), true);
  addEventListener("DOMContentLoaded", () => {
    if (lacksAScript) return;
    document.getElementById("loading").remove();
    // The browser passed over it while it was hidden.
    document.querySelector("[autofocus]")?.focus();
  });
}
