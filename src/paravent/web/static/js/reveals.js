// A reveal, a handout or a message asks the table to look, so a phone's Play tab turns to it wherever it was scrolled.

const reveals = () => [...document.querySelectorAll('.card:is([data-type="reveal"], [data-type="share"], [data-type="say"])[data-standing="in_force"]')];
const seen = new Set(reveals().map((card) => card.id));

document.addEventListener("drawn", () => {
  const fresh = reveals().filter((card) => !seen.has(card.id));
  for (const card of fresh) seen.add(card.id);
  if (fresh[0]?.closest("#tab-play")) fresh[0].scrollIntoView({ block: "nearest" });
});
