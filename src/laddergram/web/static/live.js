// Send a form without leaving the page. The server decides everything; every form also works without this.

import { morph } from "./morph.js";

const PAUSE_MS = 450;
const main = document.querySelector("main");
const typedSinceSending = new Set();
let queue = Promise.resolve();
let unfinished = 0;
let timer = null;
let isChangeWaiting = false;

function save(blob, disposition) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = disposition.split("filename=")[1];
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function complain(form, message) {
  document.getElementById("alert").textContent = message;
  for (const upload of form.querySelectorAll("[type=file]")) upload.value = "";
}

async function send(form, extras) {
  const data = new FormData(form);
  for (const [name, value] of Object.entries(extras)) data.set(name, value);
  typedSinceSending.clear();
  isChangeWaiting = false;
  const address = form.getAttribute("action");
  const response = await (form.method === "post"
    ? fetch(address, { method: "POST", body: data })
    : fetch(`${address}?${new URLSearchParams(data)}`));
  const disposition = response.headers.get("Content-Disposition");
  if (disposition) {
    document.getElementById("alert").textContent = "";
    return save(await response.blob(), disposition);
  }
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const fresh = page.querySelector("main");
  if (fresh.className !== main.className) return complain(form, page.getElementById("alert").textContent);
  morph(main, fresh, (field) => field.id === "guess" || typedSinceSending.has(field.name) || isElsewhere(field, form));
  if (main.dataset.address) history.replaceState(null, "", main.dataset.address);
  if (form.method === "get") main.querySelector("[autofocus]")?.focus();
  main.dispatchEvent(new Event("refreshed"));
}

function isElsewhere(field, form) {
  return field.form && field.form !== form;
}

// One at a time and in order, since each request must carry what the last one brought back.
function enqueue(form, extras = {}) {
  unfinished += 1;
  main.parentElement.classList.add("busy");
  queue = queue
    .then(() => form.isConnected && send(form, extras))
    .catch(() => complain(form, "That did not get through. Check that Laddergram is running, and that no file is too large."))
    .finally(() => main.parentElement.classList.toggle("busy", --unfinished > 0));
}

// The form is read when its turn comes, so one waiting request carries every change made until then.
function sendChanges(form) {
  clearTimeout(timer);
  timer = null;
  if (!isChangeWaiting) enqueue(form);
  isChangeWaiting = true;
}

export function goLive() {
  main.addEventListener("submit", (event) => {
    const { target: form, submitter } = event;
    if (!form.matches("[data-live]")) return;
    event.preventDefault();
    if (timer) sendChanges(form);
    const extras = submitter?.name ? { [submitter.name]: submitter.value } : {};
    const guess = form.elements.guess;
    if (guess) [extras.guess, guess.value] = [guess.value, ""];
    enqueue(form, extras);
  });
  main.addEventListener("input", ({ target: field }) => {
    typedSinceSending.add(field.name);
    if (!field.form?.matches("[data-follows]")) return;
    clearTimeout(timer);
    const isTyping = !field.matches("select, [type=checkbox], [type=radio], [type=file]");
    timer = setTimeout(() => sendChanges(field.form), isTyping ? PAUSE_MS : 0);
  });
}
