// The players' page: it listens for states, shows the latest, and sends what the player taps.

import { strip } from "./chase.js";
import { connect, post } from "./connection.js";
import { element, fill, row, settle, sheetLine } from "./draw.js";
import { chart, hasFloor, scene } from "./map.js";
import { part, word, write } from "./parts.js";
import { proposer } from "./propose.js";
import { blank, card, isSameRoll, receipt } from "./question.js";
import { join, offerSeats, role, showSeated, showSeats } from "./seats.js";

/**
 * @typedef {{ stage: string, turns: number[], status: string | null, modifier: string | null,
 *   sheet: import("./draw.js").Line[] }} Page
 * @typedef {{ turn: number, pass: number, active: string | null, next: string | null, you: string | null,
 *   combatants: import("./draw.js").Combatant[], questions: import("./question.js").Question[],
 *   yours: string[], answers: import("./question.js").Answer[], log: string[], words: Page,
 *   chase: import("./chase.js").Chase | null }
 *   & import("./propose.js").Agenda & import("./map.js").Floor} State
 */

/** How long a refusal stays, or the receipt of an answer that ended a command. */
const NOTICE_MS = 6000;

/** @type {State | undefined} */
let state;
let tab = "order";
/** @type {import("./question.js").Question | undefined} */
let asked;
let jotted = blank();
/** @type {import("./question.js").Answer | undefined} The latest answer, unless the state has listed it. */
let sent;
let receiptsShown = "[]";
let phaseShown = "";
let refusalTimer = 0;
let isFollowingLog = true;
let actorShown = "";
let sceneShown = "";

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
  fill(part("order-list"), ...rows);
}

/** @param {State} now */
function showSheet({ you, words: { status, modifier, sheet } }) {
  write("you", you ?? "");
  const fallen = status === null ? [] : [element("p", "status", status)];
  fill(part("sheet-lines"), ...fallen, element("p", "modifier", modifier ?? ""), ...sheet.map(sheetLine));
}

/** @param {State} now */
function showLog({ log, words: { turns } }) {
  const list = part("log-list");
  // A reader who has scrolled back is left there.
  isFollowingLog = list.scrollHeight - list.scrollTop - list.clientHeight < list.clientHeight / 4 + 1;
  const { scrollTop } = list;
  fill(list, ...log.map((line, place) => element("li", turns.includes(place) ? "turn" : "", line)));
  list.scrollTop = scrollTop;
  write("spoken", log.slice(-3).join(" "));
}

/** Scrolls to the latest line of the log, and to whoever acts. */
function showLatest() {
  if (isFollowingLog) part("log-list").scrollTop = part("log-list").scrollHeight;
  // A reader may look down the order, until someone else acts or the room for it changes.
  const shown = JSON.stringify([state?.active, state?.combatants.length, tab, part("order").parentElement?.clientHeight]);
  if (shown !== actorShown) part("order-list").querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  actorShown = shown;
}

/**
 * It was true when it was said, so it goes when the fight moves, or soon.
 * @param {string} why
 */
function showRefusal(why) {
  if (part("refusal").textContent !== why) settle();
  write("refusal", why);
  clearTimeout(refusalTimer);
  if (why) refusalTimer = setTimeout(() => showRefusal(""), NOTICE_MS);
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<boolean>} False if it was refused.
 */
async function send(path, body) {
  const posted = post(path, body);
  settle(posted);
  const refusal = await posted;
  showRefusal(refusal);
  return !refusal;
}

function showReceipts() {
  const answers = state?.answers ?? [];
  if (answers.some(({ id }) => id === sent?.id)) sent = undefined;
  const listed = answers.map(({ id, text }) => receipt(text, word, () => send("retract", { id })));
  const receipts = sent ? [...listed, receipt(sent.text, word)] : listed;
  const shown = JSON.stringify([...answers, ...(sent ? [sent] : [])]);
  if (shown === receiptsShown) return;
  receiptsShown = shown;
  fill(part("receipts"), ...receipts);
  settle();
}

/** @param {import("./question.js").Answer} answer */
function showSent(answer) {
  sent = answer;
  showReceipts();
  setTimeout(() => {
    if (sent === answer) sent = undefined;
    showReceipts();
  }, NOTICE_MS);
}

/**
 * One at a time. A card that is still open is left alone.
 * @param {State} now
 */
function showQuestion({ questions: [question] }) {
  if (question?.id === asked?.id) return;
  const isAnother = !isSameRoll(question, asked);
  if (isAnother) jotted = blank();
  asked = question;
  document.body.classList.toggle("asked", question !== undefined);
  fill(part("questions"));
  settle();
  if (question === undefined) return;
  const { id } = question;
  const made = card(question, jotted, word, {
    async answer(value, label) {
      if (await send("answer", { id, value })) showSent({ id, text: `${question.words.title} → ${label}` });
    },
    spend: (value) => send("spend", { id, value }),
  });
  part("questions").append(made);
  made.querySelector("h2")?.focus();
  if (isAnother) navigator.vibrate?.([120, 60, 120]);
}

/** @param {State} now */
function showDone({ turn, pass, active, you, questions }) {
  const isOffered = you !== null && active === you && questions.length === 0;
  const phase = { turn, pass, who: active };
  const shown = isOffered ? JSON.stringify(phase) : "";
  if (shown === phaseShown) return;
  phaseShown = shown;
  part("done").hidden = !isOffered;
  part("done").onclick = () => send("done", phase);
  settle();
}

const { showAgenda, mover } = proposer({
  picker: part("picker"),
  slips: part("proposals"),
  word,
  send,
  reveal: () => showTab("act"),
  chart: (route, go) => (state ? [chart(state, route, go)] : []),
});

/**
 * The tab is there only while there is something to draw. A chase takes the place of the map.
 * @param {State} now
 */
function showScene(now) {
  const drawn = now.chase ? strip(now.chase, now) : hasFloor(now) ? scene(now, mover(now.you)) : [];
  for (const title of [part("map-title"), part("map-tab")]) {
    title.dataset.word = now.chase ? "page-chase" : "page-map";
    write(title.id, word(title.dataset.word));
  }
  const shown = JSON.stringify([now.you, drawn.map((one) => one.outerHTML)]);
  if (shown === sceneShown) return;
  sceneShown = shown;
  fill(part("scene"), ...drawn);
  part("map").hidden = part("map-tab").hidden = drawn.length === 0;
  if (part("map").hidden && tab === "map") showTab("order");
}

/** @param {string} id */
function showTab(id) {
  tab = id;
  showSections();
  part(tab).parentElement?.scrollTo(0, 0);
  isFollowingLog = true;
  actorShown = "";
  showLatest();
}

function showSections() {
  document.body.dataset.role = role();
  document.body.dataset.tab = tab;
  for (const one of document.querySelectorAll("main > section")) one.classList.toggle("current", one.id === tab);
  part("order").hidden = part("log").hidden = false;
  part("act").hidden = part("sheet").hidden = part("tabs").hidden = role() !== "player";
  for (const one of part("tabs").querySelectorAll("button"))
    one.setAttribute("aria-pressed", String(one.dataset.tab === tab));
}

/** @param {string} text */
function receive(text) {
  const earlier = state;
  /** @type {State} */
  const now = JSON.parse(text);
  state = now;
  showRefusal("");
  for (const show of [showHead, showOrder, showSheet, showLog, showQuestion, showReceipts, showDone, showAgenda])
    show(now);
  showScene(now);
  showSeated(now);
  showLatest();
  if (now.active !== earlier?.active && now.you !== null && now.active === now.you) navigator.vibrate?.(200);
}

for (const one of part("tabs").querySelectorAll("button"))
  one.addEventListener("click", () => showTab(one.dataset.tab ?? tab));
offerSeats({ showSections, send });
connect({ join, state: receive, seats: showSeats });
