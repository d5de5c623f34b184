// Taking seats, switching among them, leaving them, and carrying them into another browser.

import { post, postForReply, read } from "./connection.js";
import { button, element, fill, settle } from "./draw.js";
import { part, word, write } from "./parts.js";

/**
 * @typedef {{ name: string, taken: boolean, key?: string }} Seat
 * @typedef {{ locked: boolean, seats: Seat[] }} Seats
 * @typedef {{ active: string | null, you: string | null, yours: string[] }} Own
 * @typedef {{ showSections: () => void, send: (path: string, body: object) => Promise<boolean> }} Page
 */

const WATCHING = "#watch";

/** @type {Seats} */
let table = { locked: false, seats: [] };
let listed = "";
/** @type {Own} */
let own = { active: null, you: null, yours: [] };
let isAdding = false;
/** @type {Page} */
let page;

export function role() {
  if (own.you !== null) return isAdding ? "newcomer" : "player";
  return location.hash === WATCHING ? "display" : "newcomer";
}

/** @param {string[]} keys */
function address(keys) {
  return `${location.origin}${location.pathname}${keys.length > 0 ? `?seat=${keys.join(",")}` : ""}`;
}

/** Asking for the seats gets this browser its cookie. It then joins those whose keys are in the address. */
export async function join() {
  /** @type {Seats} */
  const { seats } = JSON.parse(await read("seats"));
  for (const key of new URLSearchParams(location.search).get("seat")?.split(",").reverse() ?? []) {
    if (seats.some((seat) => seat.key === key)) continue;
    const reply = await postForReply("seat", { key });
    if (reply.status === 404) write("seats-refusal", (await reply.json()).error);
    else if (!reply.ok) throw new Error(reply.statusText);
  }
}

/** @param {boolean} is */
function setAdding(is) {
  isAdding = is;
  settle();
  write("seats-refusal", "");
  showRole();
}

/** @param {string} name */
async function take(name) {
  const posted = post("seat", { name });
  settle(posted);
  const refusal = await posted;
  // The reply may be lost though the stream has brought the seat.
  if (refusal && own.you !== name) write("seats-refusal", refusal);
  else if (own.you === name) setAdding(false);
}

function showPicker() {
  const { locked, seats } = table;
  const choices = seats.map(({ name, taken, key }) => {
    const choice = button(name, "seat", () => take(name));
    choice.disabled = !navigator.cookieEnabled || (key === undefined && (taken || locked));
    if (taken) choice.append(element("span", "side", word(key === undefined ? "page-taken" : "page-yours")));
    return choice;
  });
  const note = locked ? word("page-locked") : seats.length === 0 ? word("page-no-seats") : "";
  write("seats-note", navigator.cookieEnabled ? note : word("page-no-cookies"));
  fill(part("seat-list"), ...choices);
}

/** In the order of the list, so that a switch moves no button. */
function showOwn() {
  const mine = table.seats.filter(({ key }) => key !== undefined);
  const switches = mine.map(({ name }) => {
    const one = button(name, "", () => page.send("seat", { name }));
    one.setAttribute("aria-pressed", String(name === own.you));
    return one;
  });
  part("yours").setAttribute("aria-label", word("page-your-characters"));
  fill(part("yours"), ...(switches.length > 1 ? switches : []));
  const key = mine.find(({ name }) => name === own.you)?.key;
  /** @type {HTMLInputElement} */ (part("seat-link")).value = address(key ? [key] : []);
}

function showRole() {
  part("seats").hidden = role() !== "newcomer";
  part("sit").hidden = role() !== "display";
  part("watch").hidden = isAdding;
  part("stay").hidden = !isAdding;
  page.showSections();
}

/** @param {string} text */
export function showSeats(text) {
  if (text === listed) return;
  listed = text;
  table = JSON.parse(text);
  // A scanner's browser hands its address over to the real one, and the seats go with it.
  history.replaceState(null, "", address(table.seats.flatMap(({ key }) => key ?? [])) + location.hash);
  showPicker();
  showOwn();
}

/**
 * The page turns to a character of its own as their phase begins.
 * @param {Own} now
 */
export function showSeated(now) {
  const { active, you, yours } = now;
  const earlier = own;
  own = now;
  if (you !== earlier.you || yours.length !== earlier.yours.length) {
    setAdding(false);
    showOwn();
  }
  showRole();
  if (active !== earlier.active && active !== null && active !== you && yours.includes(active))
    page.send("seat", { name: active });
}

/** @param {Page} shownOn */
export function offerSeats(shownOn) {
  page = shownOn;
  addEventListener("hashchange", () => setAdding(false));
  part("watch").addEventListener("click", () => location.assign(WATCHING));
  part("sit").addEventListener("click", () => location.assign("#"));
  part("sit-again").addEventListener("click", () => setAdding(true));
  part("stay").addEventListener("click", () => setAdding(false));
  part("leave").addEventListener("click", () => own.you !== null && page.send("leave", { name: own.you }));
  part("seat-link").addEventListener("click", () => /** @type {HTMLInputElement} */ (part("seat-link")).select());
}
