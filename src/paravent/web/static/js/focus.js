// Where the keyboard is, and what a screen reader hears.

const screen = document.getElementById("screen");
const announcer = document.getElementById("announcer");

/** On a phone, each open panel covers what comes before it, which is then out of reach. */
export function coverBehind(panels) {
  const layers = [screen, ...panels.filter((panel) => !screen.contains(panel))];
  const top = layers.map((layer) => layer.hasChildNodes()).lastIndexOf(true);
  layers.forEach((layer, index) => layer.toggleAttribute("inert", index < top));
}

/** Back to the control that opened a panel or, if it has gone, to the nearest thing that is left. */
export function returnTo(opener) {
  const menu = opener?.closest("details:not([open])")?.firstElementChild;
  for (const place of [opener, menu, document.querySelector("#dialog h2"), screen.querySelector("main")]) {
    place?.focus({ preventScroll: true });
    if (place === document.activeElement) return;
  }
}

/** To the question, not to one of its answers, so that a stray key answers nothing. */
export function turnToPrompt(card) {
  const own = card && screen.querySelector(`[id^="card-${CSS.escape(card.id)}-"] .prompt`);
  own?.scrollIntoView({ block: "nearest" });
  (own ?? screen.querySelector("#rising .prompt"))?.focus({ preventScroll: true });
}

const newsworthy = () => [screen.querySelector(".card[data-news]"), ...screen.querySelectorAll(".prompt, #dock")].filter(Boolean);
const identify = (element) => `${element.id} ${element.dataset.news}`;
const toldCards = new Set(newsworthy().filter((each) => each.matches(".card")).map(identify));
let onShow = new Set(newsworthy().map(identify));

/** Reads out the latest card and each new question. One takes the focus only if nothing holds it. */
export function announceNews() {
  const shown = newsworthy();
  const news = shown.filter((each) => !onShow.has(identify(each)) && !toldCards.has(identify(each)));
  onShow = new Set(shown.map(identify));
  if (!news.length) return;
  for (const each of news) if (each.matches(".card")) toldCards.add(identify(each));
  // New nodes, so that the same verdict twice is heard twice.
  announcer.replaceChildren(...new Set(news.map((each) => `${each.dataset.news} `)));
  if (document.activeElement === document.body && document.hasFocus()) turnToPrompt();
}
