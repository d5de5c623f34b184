// The players' page: it listens for states, shows the latest, and sends what the player taps.

import { connect, post } from "./connection.js";
import { element, row, sheetLine } from "./draw.js";
import { part, word, write } from "./parts.js";
import { card } from "./question.js";
import { join, offerSeats, role, showSeated, showSeats } from "./seats.js";

/**
 * @typedef {{ stage: string, turns: number[], modifier: string | null, sheet: import("./draw.js").Line[] }} Page
 * @typedef {{ turn: number, pass: number, active: string | null, next: string | null, you: string | null,
 *   combatants: import("./draw.js").Combatant[], questions: import("./question.js").Question[],
 *   yours: string[], log: string[], words: Page }} State
 */

/** @type {State | undefined} */
let state;
let tab = "order";
/** @type {number | undefined} */
let asked;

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

function showSections() {
  document.body.dataset.role = role();
  document.body.dataset.tab = tab;
  part("order").hidden = part("log").hidden = false;
  part("sheet").hidden = part("tabs").hidden = role() !== "player";
  for (const one of part("tabs").querySelectorAll("button"))
    one.setAttribute("aria-pressed", String(one.dataset.tab === tab));
}

/** @param {string} text */
function receive(text) {
  const earlier = state;
  /** @type {State} */
  const now = JSON.parse(text);
  state = now;
  for (const show of [showHead, showOrder, showSheet, showLog, showQuestion]) show(now);
  showSeated(now);
  if (now.active !== earlier?.active) {
    part("order-list").querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
    if (now.you !== null && now.active === now.you) navigator.vibrate?.(200);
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
  write("refusal", await post("done", { turn: state?.turn, pass: state?.pass, who: state?.active })),
);
offerSeats(showSections);
connect({ join, state: receive, seats: showSeats });
