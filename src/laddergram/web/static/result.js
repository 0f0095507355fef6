// What only the browser can do with a finished game: keep the streak, and copy the result.

const KEY = "laddergram-streak";
const DAY_MS = 24 * 60 * 60 * 1000;

function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

// The days in a row with a win.
function streak(isWon) {
  const [day = 0, days = 0] = (localStorage.getItem(KEY) ?? "").match(/\d+/g)?.map(Number) ?? [];
  const standing = today() - day <= 1 ? days : 0;
  if (!isWon || day >= today()) return standing;
  localStorage.setItem(KEY, `${today()} ${standing + 1}`);
  return standing + 1;
}

async function copy() {
  const share = document.getElementById("share");
  share.select();
  try {
    await navigator.clipboard.writeText(share.value);
  } catch {
    document.execCommand("copy"); // A school's plain http address gets no clipboard.
  }
  document.getElementById("copied").textContent = "Copied.";
}

// An old win that is opened again, or a friend's, adds nothing to the streak.
export function showResult({ isJustPlayed }) {
  const review = document.getElementById("review");
  if (!review) return;
  document.getElementById("copy").onclick = copy;
  try {
    const days = streak(isJustPlayed && review.hasAttribute("data-won"));
    const textContent = `Streak: ${days} ${days === 1 ? "day" : "days"}`;
    Object.assign(document.getElementById("streak"), { textContent, hidden: !days });
  } catch {
    // Storage is turned off, so there is no streak.
  }
}
