// The editor's toolbar. It types as a hand would, so that the browser's own undo still works.

export const editor = () => document.querySelector("textarea.page-text");

function type(field, start, end, text) {
  field.focus();
  field.setSelectionRange(start, end);
  document.execCommand("insertText", false, text);
}

/** What is needed before and after a block for it to stand alone. A secret would swallow the line that follows it. */
function apart(value, start, end) {
  const lacking = (breaks) => "\n".repeat(Math.max(2 - breaks[0].length, 0));
  return [start ? lacking(value.slice(0, start).match(/\n*$/)) : "", lacking(value.slice(end).match(/^\n*/))];
}

function insert(field, text) {
  const { value, selectionStart: start, selectionEnd: end } = field;
  const [before, after] = text.startsWith("\n") ? apart(value, start, end) : ["", ""];
  type(field, start, end, before + text.trim() + after);
}

function surround(field, { around, sample }) {
  const { value, selectionStart, selectionEnd } = field;
  const chosen = value.slice(selectionStart, selectionEnd);
  // A mark holds only if it touches its word, and a double click takes the space too.
  const start = selectionStart + chosen.length - chosen.trimStart().length;
  const words = chosen.trim() || sample;
  type(field, start, start + chosen.trim().length, around + words + around);
  field.setSelectionRange(start + around.length, start + around.length + words.length);
}

function markLines(field, { head, before, sample }) {
  const { value, selectionStart, selectionEnd } = field;
  const start = selectionStart ? value.lastIndexOf("\n", selectionStart - 1) + 1 : 0;
  const end = `${value}\n`.indexOf("\n", Math.max(selectionEnd - 1, selectionStart));
  const lines = value.slice(start, end) || sample;
  const [above, below] = apart(value, start, end);
  const marked = above + head + lines.replace(/^/gm, before);
  type(field, start, end, marked + below);
  field.setSelectionRange(start + marked.length - (start === end ? sample.length : 0), start + marked.length);
}

export function write(what) {
  const field = editor();
  if (!field) return;
  if ("text" in what) insert(field, what.text);
  else if ("around" in what) surround(field, what);
  else markLines(field, what);
}
