// Taking seats, switching among them, leaving them, and carrying them into another browser.

import { post, read, send } from "./connection.js";
import { element } from "./draw.js";
import { part, word, write } from "./parts.js";
import { button } from "./question.js";

/**
 * @typedef {{ name: string, taken: boolean, key?: string }} Seat
 * @typedef {{ locked: boolean, seats: Seat[] }} Seats
 * @typedef {{ active: string | null, you: string | null, yours: string[] }} Own
 */

const WATCHING = "#watch";
/** A second tap this soon and this near is the other half of a double tap. */
const DOUBLE_TAP = { ms: 450, pixels: 32 };

/** @type {Seats} */
let table = { locked: false, seats: [] };
let listed = "";
/** @type {Own} */
let own = { active: null, you: null, yours: [] };
let isAdding = false;
/** @type {MouseEvent | undefined} */
let lastTap;
/** Tells the page that its role may have changed. */
let onRole = () => {};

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
    const reply = await send("seat", { key });
    if (reply.status === 404) write("seats-refusal", (await reply.json()).error);
    else if (!reply.ok) throw new Error(reply.statusText);
  }
}

/** @param {boolean} is */
function setAdding(is) {
  isAdding = is;
  write("seats-refusal", "");
  showRole();
}

/** @param {string} name */
async function take(name) {
  const refusal = await post("seat", { name });
  // The reply may be lost though the stream has brought the seat.
  if (refusal && own.you !== name) write("seats-refusal", refusal);
  else if (own.you === name) setAdding(false);
}

/** @param {string} name */
async function switchTo(name) {
  write("refusal", await post("seat", { name }));
}

function showPicker() {
  const { locked, seats } = table;
  const choices = seats.map(({ name, taken, key }) => {
    const choice = button(name, "seat once", () => take(name));
    choice.disabled = !navigator.cookieEnabled || (key === undefined && (taken || locked));
    if (taken) choice.append(element("span", "side", word(key === undefined ? "page-taken" : "page-yours")));
    return choice;
  });
  const note = locked ? word("page-locked") : seats.length === 0 ? word("page-no-seats") : "";
  write("seats-note", navigator.cookieEnabled ? note : word("page-no-cookies"));
  part("seat-list").replaceChildren(...choices);
}

/** In the order of the list, so that a switch moves no button. */
function showOwn() {
  const mine = table.seats.filter(({ key }) => key !== undefined);
  const switches = mine.map(({ name }) => {
    const one = button(name, "", () => switchTo(name));
    one.setAttribute("aria-pressed", String(name === own.you));
    return one;
  });
  part("yours").setAttribute("aria-label", word("page-your-characters"));
  part("yours").replaceChildren(...(switches.length > 1 ? switches : []));
  const key = mine.find(({ name }) => name === own.you)?.key;
  /** @type {HTMLInputElement} */ (part("seat-link")).value = address(key ? [key] : []);
}

function showRole() {
  part("seats").hidden = role() !== "newcomer";
  part("sit").hidden = role() !== "display";
  part("watch").hidden = isAdding;
  part("stay").hidden = !isAdding;
  onRole();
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
  if (active !== earlier.active && active !== null && active !== you && yours.includes(active)) switchTo(active);
}

/**
 * A tap on a `once` button changes what is under the finger, so the second of a double tap must reach nothing.
 * @param {MouseEvent} tap
 */
function dropSecondTap(tap) {
  const isSoon = lastTap && tap.timeStamp - lastTap.timeStamp < DOUBLE_TAP.ms;
  const isNear = lastTap && Math.hypot(tap.clientX - lastTap.clientX, tap.clientY - lastTap.clientY) < DOUBLE_TAP.pixels;
  if (isSoon && isNear) {
    tap.preventDefault();
    tap.stopPropagation();
  } else if (tap.target instanceof Element && tap.target.closest(".once")) {
    lastTap = tap;
  }
}

/** @param {() => void} roleChanged */
export function offerSeats(roleChanged) {
  onRole = roleChanged;
  addEventListener("click", dropSecondTap, true);
  addEventListener("hashchange", showRole);
  part("watch").addEventListener("click", () => location.assign(WATCHING));
  part("sit").addEventListener("click", () => location.assign("#"));
  part("sit-again").addEventListener("click", () => setAdding(true));
  part("stay").addEventListener("click", () => setAdding(false));
  part("leave").addEventListener("click", async () => {
    const name = own.you;
    if (name === null) return;
    const refusal = await post("leave", { name });
    if (own.yours.includes(name)) write("refusal", refusal);
  });
  part("seat-link").addEventListener("click", () => /** @type {HTMLInputElement} */ (part("seat-link")).select());
}
