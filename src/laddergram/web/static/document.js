// The document that this tab has open. Sheets are never replaced in place: a new document follows the old one.

import * as saved from "./saved.js";

export let current = null;

const MOST_EDITS = 50;
const isSame = ({ fields }, other) => Object.keys({ ...fields, ...other.fields }).every((name) => fields[name] === other.fields[name]);

function keep(kept) {
  current = { ...kept, savedAt: Date.now() };
  saved.write(current);
  saved.rememberForTab(current);
}

// If another tab has changed this document, ours goes on as a copy.
export function partFromOtherTabs() {
  const stored = current && saved.read(current.id);
  if (stored && !isSame(stored, current)) keep({ ...current, id: saved.newId() });
}

export function change(changes) {
  partFromOtherTabs();
  if (changes.isWorked && !current.isWorked) saved.askToPersist();
  keep({ ...current, ...changes });
}

export function begin(details) {
  keep({ ...details, id: saved.newId() });
  saved.tidy();
}

export function close() {
  current = null;
}

export function turnTo(kept) {
  keep({ ...kept, isLeft: false, isWorked: kept.isWorked || kept.hasHandedOn, hasHandedOn: false });
}

// After Undo or Redo. A version that only took over her work from another gives it back.
export function leaveBehind(id) {
  const left = saved.read(id);
  saved.write({ ...left, isLeft: true, ...(left.isHeir && { isWorked: false, hasHandedOn: true }) });
}

export function markWorked() {
  change({ isWorked: true, isHeir: false });
}

// Called as a title or a clue begins to change, while `current` still has its old text.
export function noteEdit(name) {
  const edit = { sheet: current.fields.edited, name, text: current.fields[name] ?? "" };
  change({ edits: [...(current.edits ?? []), edit].slice(-MOST_EDITS), undone: [] });
}

// `sent` is the form that asked for the replacement. Its `made_from` has the settings of the sheets that it carried.
export function replace(sent, details, { isWhole }) {
  const { isWorked, kind } = current;
  const id = saved.newId();
  const fields = { ...sent, ...JSON.parse(sent.made_from || "{}"), day: sent.edited };
  const isHeir = isWorked && !isWhole;
  change({ fields, next: id, undone: [], isLeft: true, isWorked: isWorked && isWhole, hasHandedOn: isHeir, isHeir: current.isHeir && isHeir });
  keep({ ...details, id, kind, previous: current.id, isWorked: isHeir, isHeir });
  saved.tidy();
}
