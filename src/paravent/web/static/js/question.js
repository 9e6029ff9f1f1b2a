// What cannot be undone asks first: `data-confirm` holds the question.

const box = document.getElementById("question");

export const isAsking = () => box.open;

/** Whether the control may go on. The focus is on "no", and the answers are away from the finger. */
export function isApproved(control) {
  const question = control.dataset.confirm;
  if (!question) return Promise.resolve(true);
  if (box.open) return Promise.resolve(false);
  const { top, bottom } = control.getBoundingClientRect();
  box.dataset.place = top + bottom < innerHeight ? "low" : "high";
  box.querySelector("p").textContent = JSON.parse(question);
  box.returnValue = "";
  box.showModal();
  return new Promise((resolve) => box.addEventListener("close", () => resolve(box.returnValue === "yes"), { once: true }));
}
