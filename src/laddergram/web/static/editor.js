// A page that edits a document. The form holds all of it, so to keep the document is to keep the form's fields.

import { print, save } from "./delivery.js";
import { begin, change, close, current, leaveBehind, markWorked, noteEdit, partFromOtherTabs, replace, turnTo } from "./document.js";
import { fieldsOf } from "./form.js";
import { ask, complain, enqueue, isShell, main, replaceRequest, show, whileHere, withdrawComplaint } from "./page.js";
import { markOf, takePictures } from "./pictures.js";
import { showRecent, showSteps } from "./recent.js";
import { say } from "./sentences.js";
import { keptSequence } from "./sequence.js";
import * as saved from "./saved.js";

const PAUSE_MS = 450;
const pressed = new Set(); // The buttons whose work is under way.
let inputs = 0; // How many there have been, and how many the page's sheets take in.
let inputsShown = 0;
let pauseEnds = 0;
let typingIn = null; // A field that has been typed in since it took the focus.
let replacedBy = null;
let cancelledAt = -1; // The count of inputs when she last cancelled.

const form = () => document.getElementById("document");
const isTyped = (field) => !field.matches("select, [type=checkbox], [type=radio], [type=file]");

const fields = () => fieldsOf(form());
const details = () => ({ fields: fields(), name: form().dataset.name, words: form().dataset.words });

async function post(values) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ ...values, ...keptSequence() })) body.set(name, value);
  const answer = await ask(location.pathname, { method: "POST", body, headers: { "Laddergram-Pictures": markOf(document) } });
  if (answer.fresh) takePictures(answer.fresh, document);
  return answer;
}

async function pauseInTyping() {
  while (performance.now() < pauseEnds) await new Promise((wake) => setTimeout(wake, pauseEnds - performance.now()));
}

// Typing 1 and then 0 is one change, and one Undo takes it back.
function record(sent, { isEdit } = {}) {
  const { replaced, worked } = form().dataset;
  if (!replaced || (typingIn && typingIn === replacedBy)) change(details());
  else replace(sent, details(), { isWhole: replaced === "all" });
  if (isEdit) markWorked();
  else if (worked !== undefined) change({ isWorked: true });
  if (replaced) replacedBy = typingIn;
  showRecent();
}

function unlessReplaced(error) {
  if (error.isReplaced) return {};
  if (error.isCancelled) {
    cancelledAt = inputs;
    form().toggleAttribute("data-stale", inputs !== inputsShown);
    showRecent();
  }
  throw error;
}

// An answer to a form that has since changed is dropped and asked for again, so no typing is ever overwritten.
async function exchange(extras = {}, deliver = save) {
  for (;;) {
    await pauseInTyping();
    withdrawComplaint();
    const [sent, inputsSent] = [fields(), inputs];
    const answer = await post({ ...sent, ...extras }).catch(unlessReplaced);
    if (answer.refusal) return complain(answer.refusal);
    if (inputs !== inputsSent) continue;
    if (answer.file) {
      deliver(answer.file);
      return markWorked();
    }
    inputsShown = inputs;
    show(answer);
    return record(sent, { isEdit: /^(word|art|heading)-/.test(extras.action ?? "") });
  }
}

async function catchUp() {
  if (inputsShown !== inputs) await exchange();
}

async function open(kept) {
  if (!kept) return;
  main.inert = true;
  try {
    const answer = await post(kept.fields);
    if (answer.refusal) return complain(answer.refusal);
    show(answer);
    turnTo(kept);
    [inputsShown, typingIn] = [inputs, null];
    record(kept.fields);
  } finally {
    main.inert = false;
  }
}

// Undo takes the last of `edits`, and leaves its opposite in `undone` for Redo.
async function retype(from, to) {
  const { sheet, name, text } = current[from].at(-1);
  if (fields().edited !== sheet) await exchange({ turn_to: sheet });
  const field = fields().edited === sheet && form().elements[name];
  change({ [from]: current[from].slice(0, -1) });
  if (!field) return showRecent();
  change({ [to]: [...(current[to] ?? []), { sheet, name, text: field.value }] });
  [field.value, typingIn] = [text, null];
  inputs += 1;
  await catchUp();
}

// Undo first takes back a setting that was refused or cancelled, then what she typed, and then whole sheets.
async function step(way) {
  const isStale = () => way === "previous" && form().matches("[data-stale]");
  if (!isStale()) await catchUp();
  if (isStale()) return exchange({ action: "put-back" });
  const [edits, opposite] = way === "previous" ? ["edits", "undone"] : ["undone", "edits"];
  if (current[edits]?.length) return retype(edits, opposite);
  const [from, to] = [current.id, saved.read(current[way])];
  await open(to);
  if (current.id === from) return;
  leaveBehind(from);
  if (way === "previous") change({ next: from });
  showRecent();
  document.getElementById(way === "previous" ? "redo" : "undo").focus();
}

function onInput({ target: field }) {
  if (field.type === "file") {
    const [file] = field.files;
    field.value = "";
    typingIn = null;
    return file && enqueue(() => exchange({ [field.name]: file }));
  }
  inputs += 1;
  replaceRequest();
  const isEdit = Boolean(field.closest("#editor"));
  if (isEdit && field !== typingIn) noteEdit(field.name);
  typingIn = isTyped(field) ? field : null;
  pauseEnds = typingIn ? performance.now() + PAUSE_MS : 0;
  change({ fields: fields() });
  if (isEdit) markWorked();
  showSteps();
  const latest = inputs;
  enqueue(() => latest === inputs && latest !== cancelledAt && catchUp());
}

// A download waits for the preview to catch up, and so holds what the preview shows.
function onSubmit(event) {
  event.preventDefault();
  const { submitter: button } = event;
  pauseEnds = 0;
  if (!button?.name) return enqueue(catchUp);
  if (pressed.has(button)) return;
  pressed.add(button);
  enqueue(async () => {
    if (button.id !== "put-back") await catchUp();
    typingIn = null;
    if (!button.isConnected || button.disabled) return;
    if (button.dataset.edits) noteEdit(button.dataset.edits);
    await exchange({ [button.name]: button.value }, button.id === "print" ? print : save);
  }).then(() => pressed.delete(button));
}

function onClick({ target }) {
  const { open: toOpen, remove, step: way } = target.closest("button")?.dataset ?? {};
  if (way) enqueue(() => step(way));
  if (toOpen) enqueue(() => open(saved.read(toOpen)));
  if (remove && confirm(say("confirmRemoval", { name: target.closest("li").querySelector("span").textContent }))) {
    saved.remove(remove);
    showRecent();
  }
}

// A clue wraps, but it is one line of text.
function onKey(event) {
  if (event.key !== "Enter" || !event.target.matches("#editor textarea")) return;
  event.preventDefault();
  form().requestSubmit();
}

function warnOfLoss(event) {
  if (saved.refused().some(({ isWorked }) => isWorked)) event.preventDefault();
}

// An address with settings in it asks for a new document. Once that is kept, a reload must not ask again.
async function start() {
  const kind = main.dataset.document;
  const kept = !location.search && saved.lastOpened(kind);
  if (kept) await open(kept);
  else {
    if (isShell()) show(await ask(location.href));
    begin({ ...details(), kind });
    history.replaceState(null, "", location.pathname);
    showRecent();
  }
  if (!current) return;
  document.body.classList.add("opened");
  for (const [type, listener] of Object.entries({ input: onInput, submit: onSubmit, click: onClick, keydown: onKey })) {
    main.addEventListener(type, listener);
  }
  main.addEventListener("focusin", () => (replacedBy = null));
  addEventListener("storage", partFromOtherTabs, whileHere());
  addEventListener("beforeunload", warnOfLoss);
}

export function openEditor() {
  const { signal } = whileHere();
  close();
  [inputsShown, typingIn, replacedBy] = [inputs, null, null];
  enqueue(start).then(() => signal.aborted || document.body.classList.toggle("unopened", !current));
}
