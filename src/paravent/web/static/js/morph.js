// Patches fresh markup into the page, sparing the focus, what is being typed and the panels that are open.

export function parse(html) {
  return new DOMParser().parseFromString(html, "text/html").body;
}

export function morphChildren(current, fresh) {
  const wanted = [...fresh.childNodes];
  const wantedIds = new Set(wanted.map((node) => node.id));
  // Moving an element would blur it, so the ones that go are taken out first.
  for (const child of [...current.children]) if (child.id && !wantedIds.has(child.id)) child.remove();
  let next = current.firstChild;
  for (const node of wanted) {
    const match = findMatch(next, node);
    if (!match) {
      current.insertBefore(node, next);
      continue;
    }
    while (next !== match && !next.id) next = removeAndAdvance(next);
    if (match === next) next = next.nextSibling;
    else current.insertBefore(match, next);
    morph(match, node);
  }
  while (next) next = removeAndAdvance(next);
}

function findMatch(from, node) {
  for (let candidate = from; candidate; candidate = candidate.nextSibling) {
    if (candidate.nodeName === node.nodeName && candidate.id === node.id) return candidate;
    if (!node.id && candidate instanceof Element) return null;
  }
  return null;
}

function removeAndAdvance(node) {
  const following = node.nextSibling;
  node.remove();
  return following;
}

function morph(current, fresh) {
  if (!(current instanceof Element)) {
    if (current.nodeValue !== fresh.nodeValue) current.nodeValue = fresh.nodeValue;
    return;
  }
  if (current.hasAttribute("data-keep") && fresh.hasAttribute("data-keep")) return;
  // What notes show is for notes.js to say. The page only tells it what is saved.
  if (current.matches("[data-saves]")) return morphChildren(current, fresh);
  const isField = current.matches("input, textarea, select");
  const { value, checked } = fresh;
  const isUntouched = isField && current.value === (current.defaultValue ?? current.value);
  copyAttributes(current, fresh);
  if (isField && current === document.activeElement) return;
  morphChildren(current, fresh);
  // Outside a dialog nothing but the field itself remembers what was typed.
  if (isField && (isUntouched || current.closest("[data-draft]"))) Object.assign(current, { value, checked });
}

function copyAttributes(current, fresh) {
  const isTheUsers = (name) =>
    (name === "open" && current.nodeName === "DETAILS") ||
    (["data-busy", "aria-disabled"].includes(name) && "busy" in current.dataset);
  for (const name of current.getAttributeNames()) {
    if (!fresh.hasAttribute(name) && !isTheUsers(name)) current.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (current.getAttribute(name) !== value && !isTheUsers(name)) current.setAttribute(name, value);
  }
}
