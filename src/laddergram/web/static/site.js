import { goLive } from "./live.js";
import { showResult } from "./result.js";

const main = document.querySelector("main");

// In practice, the letters appear in the empty boxes as they are typed.
function showTyping() {
  const typed = [...(document.getElementById("guess")?.value.trim().toLowerCase() ?? "")];
  document.querySelectorAll(".open .box").forEach((box, i) => {
    if (typed[i]) box.dataset.typed = typed[i];
    else delete box.dataset.typed;
  });
}

// A letter typed anywhere but in a field is the start of a guess.
function catchTyping({ key, target, ctrlKey, metaKey, altKey }) {
  if (/^\p{L}$/u.test(key) && !(ctrlKey || metaKey || altKey) && !target.matches("input, select, textarea")) {
    document.getElementById("guess")?.focus();
  }
}

document.documentElement.classList.add("scripted");
document.addEventListener("keydown", catchTyping);
main.addEventListener("input", showTyping);
main.addEventListener("refreshed", showTyping);
main.addEventListener("refreshed", () => showResult({ isJustPlayed: true }));
goLive();
showResult({ isJustPlayed: false });
