// Answers that Python gave earlier, so that a page need not wait for it to start: those that the build recorded
// (site/ready.py), and the last page of each kind of document.

import { fieldsOf } from "./form.js";
import { READY } from "./manifest.js";
import { ROOT, store } from "./packs.js";
import { parsed } from "./page.js";
import { markOf, picturesLeftOut, takePictures } from "./pictures.js";

const { lang } = document.documentElement;
const pageOf = (url) => url.pathname.slice(ROOT.pathname.length).split("/")[0];
const keyOf = (name, url) => new URL(`${name}-${lang}-${pageOf(url)}`, import.meta.url); // No other release will look there.
const isPage = (response) => response.ok && !response.headers.has("Content-Disposition");

// As fields.preferred_language, from the build's table.
function languageOf(cookies) {
  const chosen = cookies.match(/laddergram-language=([\w-]+)/)?.[1];
  const tags = navigator.languages.flatMap((tag) => [tag.toLowerCase(), tag.toLowerCase().split("-")[0]]);
  return Object.values(READY.languages).includes(chosen) ? chosen : [...tags, ""].map((tag) => READY.languages[tag]).find(Boolean);
}

// A page was recorded with its sentences in the language of its words.
async function recorded(name) {
  const isReadable = name.split("/")[1].split("-")[0] === lang;
  const response = isReadable && READY.files.includes(name) && (await fetch(new URL(`${READY.folder}/${name}`, ROOT)));
  return response.status === 200 ? response : null;
}

// The page as it would be on opening, or after a change that replaces its sheets.
function answerWith(page, replaced = "") {
  page.getElementById("document").dataset.replaced = replaced;
  return new Response(page.documentElement.outerHTML);
}

// A page, and the names of the fields in which a form differs from it.
async function compared(response, sent) {
  if (!response) return {};
  const page = parsed(await response.text());
  const shown = fieldsOf(page.getElementById("document"));
  return { page, changed: Object.keys({ ...shown, ...sent }).filter((name) => shown[name] !== sent[name]).join() };
}

const kept = async (name, url) => (await store())?.match(keyOf(name, url));

// The last answer may have left out pictures that came with an earlier one.
async function withPictures(page, url) {
  if (!picturesLeftOut(page).length) return answerWith(page);
  const whole = parsed(await (await kept("whole", url)).text());
  if (markOf(whole) !== markOf(page)) return null;
  takePictures(page, whole);
  return answerWith(page);
}

async function answerToForm(url, sent) {
  const last = await compared((await kept("brief", url)) ?? (await kept("whole", url)), sent);
  if (last.changed === "") return withPictures(last.page, url);
  const { language = sent.language, grade } = JSON.parse(sent.made_from || "{}");
  const stem = (stage) => `${pageOf(url)}/${language}/${stage ?? "first"}`;
  const { page, changed } = await compared(await recorded(`${stem(grade)}.html`), sent);
  if (changed === "") return answerWith(page);
  if (changed === "grade") return answerWith(parsed(await (await recorded(`${stem(sent.grade)}.html`)).text()), "all");
  if (changed !== "download" || sent.download !== "pdf") return null;
  const name = READY.files.find((one) => one.startsWith(`${stem(grade)}/`));
  const headers = { "Content-Type": "application/pdf", "Content-Disposition": `attachment; filename=${name.split("/").pop()}` };
  return new Response(await (await recorded(name)).blob(), { headers });
}

// It gives nothing, or throws, where there is no such answer.
export async function readyAnswer(url, { body, headers }, cookies) {
  if (body) return answerToForm(url, Object.fromEntries(body));
  if (!["", "?daily=1"].includes(url.search)) return null;
  return recorded(`${pageOf(url)}/${languageOf(cookies)}/${headers?.["Laddergram-Today"] ?? "first"}.html`);
}

export function remember(url, response) {
  if (!isPage(response)) return;
  const [copy, brief] = [response.clone(), keyOf("brief", url)];
  const keep = (cache) => (copy.headers.has("Laddergram-Pictures") ? cache.put(brief, copy) : Promise.all([cache.delete(brief), cache.put(keyOf("whole", url), copy)]));
  store().then(keep).catch(() => null);
}
