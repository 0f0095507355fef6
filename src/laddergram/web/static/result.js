// What only the browser can do with a finished game: keep the streak, and copy the result.

const KEY = "laddergram-streak";
const DAY_MS = 24 * 60 * 60 * 1000;

function today() {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / DAY_MS;
}

// The days in a row with a win.
function streak(isWon) {
  const { day = 0, days = 0 } = JSON.parse(localStorage.getItem(KEY)) ?? {};
  const standing = today() - day <= 1 ? days : 0;
  if (!isWon || day === today()) return standing;
  localStorage.setItem(KEY, JSON.stringify({ day: today(), days: standing + 1 }));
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

export function showResult() {
  const review = document.getElementById("review");
  if (!review) return;
  document.getElementById("copy").onclick = copy;
  try {
    const days = streak(review.hasAttribute("data-won"));
    const textContent = `Streak: ${days} ${days === 1 ? "day" : "days"}`;
    Object.assign(document.getElementById("streak"), { textContent, hidden: !days });
  } catch {
    // Storage is turned off, so there is no streak.
  }
}
