// The players' page: it listens for states, shows the latest, and sends what the player taps.

import { element, row, sheetLine } from "./draw.js";
import { button, card } from "./question.js";

/**
 * @typedef {{ stage: string, turns: number[], modifier: string | null, sheet: import("./draw.js").Line[] }} Page
 * @typedef {{ turn: number, pass: number, active: string | null, next: string | null, you: string | null,
 *   combatants: import("./draw.js").Combatant[], questions: import("./question.js").Question[],
 *   log: string[], words: Page }} State
 * @typedef {{ locked: boolean, seats: { name: string, taken: boolean }[] }} Seats
 */

/** A stream that has died can look just like a quiet one, so the page also asks. */
const CHECK_MS = 3000;
const WATCHING = "#watch";

/** @type {Record<string, string>} */
let words = {};
/** @type {State | undefined} */
let state;
let received = "";
let seatsShown = "";
let tab = "order";
/** @type {EventSource | undefined} */
let stream;
/** @type {number | undefined} */
let asked;

/** @param {string} key */
const word = (key) => words[key] ?? "";

/** @param {string} id */
function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * A screen reader speaks a live region each time that it is set, so it is set only to something new.
 * @param {string} id
 * @param {string} text
 */
function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}

/** @param {string} path */
function get(path) {
  return fetch(path, { signal: AbortSignal.timeout(CHECK_MS) });
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<string>} Why it was refused, or nothing.
 */
async function post(path, body) {
  try {
    const headers = { "Content-Type": "application/json" };
    const reply = await fetch(path, {
      method: "POST",
      headers,
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(2 * CHECK_MS),
    });
    return reply.ok ? "" : ((await reply.json()).error ?? word("page-not-sent"));
  } catch {
    return word("page-not-sent");
  }
}

/** @param {string} why Nothing while all is well. */
function showLoss(why) {
  write("lost", why);
  part("lost").hidden = !why;
  document.body.classList.toggle("stale", Boolean(why));
}

/** @param {State} now */
function showHead({ active, next, you, words: { stage } }) {
  write("stage", stage);
  write("now", active === null ? word("page-waiting") : active === you ? word("page-your-phase") : active);
  write("next", next === null ? "" : next === you ? word("page-you-next") : `${word("page-then")} ${next}`);
  document.body.classList.toggle("acting", you !== null && active === you);
  document.body.classList.toggle("up-next", you !== null && next === you);
}

/** @param {State} now */
function showOrder({ combatants, active, next, you }) {
  const rows = combatants.map((one) => {
    const item = row(one, one.name === active ? word("page-acting") : one.name === next ? word("page-next") : "");
    item.classList.toggle("own", one.name === you);
    if (one.name === active) item.setAttribute("aria-current", "true");
    return item;
  });
  part("order-list").replaceChildren(...rows);
}

/** @param {State} now */
function showSheet({ you, words: { modifier, sheet } }) {
  write("you", you ?? "");
  part("sheet-lines").replaceChildren(element("p", "modifier", modifier ?? ""), ...sheet.map(sheetLine));
}

/**
 * The latest line comes first, so that it is always in sight.
 * @param {State} now
 */
function showLog({ log, words: { turns } }) {
  const lines = log.map((line, place) => element("li", turns.includes(place) ? "turn" : "", line));
  part("log-list").replaceChildren(...lines.reverse());
  write("spoken", log.slice(-3).join(" "));
}

/**
 * One at a time. A card that is still open is left alone, with its glitch and what is typed in it.
 * @param {State} now
 */
function showQuestion({ questions: [question], active, you }) {
  part("done").hidden = you === null || active !== you || question !== undefined;
  if (question?.id === asked) return;
  asked = question?.id;
  write("refusal", "");
  part("questions").replaceChildren();
  if (question === undefined) return;
  const made = card(question, word, async (path, value) => {
    made.inert = true;
    const refusal = await post(path, { id: question.id, value });
    made.inert = false;
    if (asked === question.id) write("refusal", refusal);
  });
  part("questions").append(made);
  made.querySelector("h2")?.focus();
  navigator.vibrate?.([120, 60, 120]);
}

async function showSeats() {
  const text = await (await get("seats")).text();
  if (text === seatsShown) return;
  seatsShown = text;
  /** @type {Seats} */
  const { locked, seats } = JSON.parse(text);
  const choices = seats.map(({ name, taken }) => {
    const choice = button(name, "seat", async () => {
      write("seats-note", await post("seat", { name }));
      listen();
    });
    choice.disabled = taken || locked;
    if (taken) choice.append(element("span", "side", word("page-taken")));
    return choice;
  });
  write("seats-note", locked ? word("page-locked") : seats.length === 0 ? word("page-no-seats") : "");
  part("seat-list").replaceChildren(...choices);
}

function showSections() {
  const isSeated = Boolean(state?.you);
  const isChoosing = !isSeated && location.hash !== WATCHING;
  document.body.dataset.role = isSeated ? "player" : isChoosing ? "newcomer" : "display";
  document.body.dataset.tab = tab;
  part("seats").hidden = !isChoosing;
  part("order").hidden = part("log").hidden = false;
  part("sheet").hidden = part("tabs").hidden = !isSeated;
  part("sit").hidden = isSeated || isChoosing;
  for (const one of part("tabs").querySelectorAll("button"))
    one.setAttribute("aria-pressed", String(one.dataset.tab === tab));
  if (isChoosing) showSeats().catch(() => showLoss(word("page-lost")));
}

/** @param {string} text */
function receive(text) {
  showLoss("");
  if (text === received) return;
  received = text;
  const earlier = state;
  /** @type {State} */
  const now = JSON.parse(text);
  state = now;
  for (const show of [showHead, showOrder, showSheet, showLog, showQuestion]) show(now);
  showSections();
  if (now.active !== earlier?.active) {
    part("order-list").querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    if (now.you !== null && now.active === now.you) navigator.vibrate?.(200);
  }
}

function listen() {
  stream?.close();
  stream = new EventSource("events");
  stream.addEventListener("message", (event) => receive(event.data));
  stream.addEventListener("error", () => showLoss(word("page-lost")));
}

async function learnWords() {
  const wording = await (await get("words")).json();
  words = wording.words;
  document.documentElement.lang = wording.lang;
  for (const one of document.querySelectorAll("[data-word]"))
    one.textContent = word(one.getAttribute("data-word") ?? "");
}

async function check() {
  try {
    if (!word("page-lost")) await learnWords();
    const reply = await get("state");
    if (reply.status === 404) return showLoss(word("page-void"));
    if (!reply.ok) return;
    if ((await reply.text()) !== received || stream?.readyState !== EventSource.OPEN) return listen();
    showLoss("");
    showSections();
  } catch {
    showLoss(word("page-lost"));
  }
}

for (const one of part("tabs").querySelectorAll("button")) {
  one.addEventListener("click", () => {
    tab = one.dataset.tab ?? tab;
    showSections();
    part(tab).parentElement?.scrollTo(0, 0);
  });
}
part("done").addEventListener("click", async () =>
  write("refusal", await post("done", { turn: state?.turn, pass: state?.pass })),
);
part("watch").addEventListener("click", () => location.assign(WATCHING));
part("sit").addEventListener("click", () => location.assign("#"));
addEventListener("hashchange", showSections);
addEventListener("online", check);
document.addEventListener("visibilitychange", check);
setInterval(check, CHECK_MS);
check();
