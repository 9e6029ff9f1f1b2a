// What is wrong with the way a part of the page is drawn, and the words that a person can read or hear in it.
(selector) => {
  const root = document.querySelector(selector);
  const name = (control) => (control.ariaLabel || control.textContent || control.name || "").trim().slice(0, 40) || control.outerHTML.slice(0, 120);
  const folded = [...root.querySelectorAll("details:not([open], .menu)")];
  for (const each of folded) each.open = true;

  function isInReach(control) {
    const isHit = () => {
      const [box] = control.getClientRects();
      if (!box || Math.min(box.width, box.height) < 12 || box.left < -1 || box.right > innerWidth + 1) return false;
      const hit = document.elementFromPoint(box.left + box.width / 2, box.top + box.height / 2);
      return control.contains(hit);
    };
    if (isHit()) return true;
    control.scrollIntoView({ block: "center", inline: "nearest" });
    // A script can scroll a box that a finger cannot.
    for (let box = control.parentElement; box; box = box.parentElement) {
      if (box.scrollLeft && getComputedStyle(box).overflowX === "hidden") return false;
    }
    return isHit();
  }

  const ASIDE = "[inert] *, [hidden][aria-keyshortcuts], .unseen, .menu nav *, #dialog:not(.resumed) .resumption *, #screen .card [data-rule]";
  // The modifier among the further options gives any other total.
  const REDUNDANT = '[data-game=simulacres] [id$=".difficulty"] .stepper *';
  const controls = [...root.querySelectorAll("button, a[href], input, select, textarea, summary")];
  const unreachable = controls.filter((each) => !each.matches(`${ASIDE}, ${REDUNDANT}`) && !isInReach(each)).map(name);

  const broken = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  const lines = () => new Set([...range.getClientRects()].map((box) => box.top)).size;
  while (walker.nextNode()) {
    const node = walker.currentNode;
    range.selectNodeContents(node);
    if (lines() < 2 || node.parentElement.closest("a") || getComputedStyle(node.parentElement).hyphens === "auto") continue;
    for (const word of node.data.matchAll(/\p{L}{2,}/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      if (lines() > 1) broken.push(`${word[0]}, in ${node.parentElement.closest("[id]").id}`);
    }
  }

  const attributes = (attribute) => [...root.querySelectorAll(`[${attribute}]`)].map((each) => each.getAttribute(attribute));
  const typed = [...root.querySelectorAll("input:not([type=checkbox], [type=file]), textarea")].map((each) => each.value);
  const suggested = [...root.querySelectorAll("datalist option")].map((each) => each.value);
  const words = [...root.innerText.split(/[\n\t]/), ...["aria-label", "title", "placeholder"].flatMap(attributes), ...typed, ...suggested];
  for (const each of folded) each.open = false;
  return { unreachable, broken, words: [...new Set(words)], openers: [...root.querySelectorAll("[data-dialog]:not([inert] *, :disabled)")].map((each) => each.dataset.dialog) };
}
