// The line to the GM: requests, the stream of states, and finding the way back when either fails.

import { learn, part, word, write } from "./parts.js";

/**
 * @typedef {object} Reader
 * @property {() => Promise<void>} join Comes before any stream, and is tried again until it goes through.
 * @property {(text: string) => void} state Is given each new state.
 * @property {(text: string) => void} seats Is given the list of seats, which may be the same again.
 */

/** A stream that has died can look just like a quiet one, so the page also asks. That tells the GM it is there, too. */
const CHECK_MS = 3000;

/** @type {Reader} */
let reader;
/** @type {Promise<void> | undefined} */
let joining;
/** @type {EventSource | undefined} */
let stream;
let received = "";

/**
 * @param {string} path
 * @param {RequestInit} options
 * @param {number} patience In milliseconds.
 */
function request(path, options, patience) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), patience);
  return fetch(path, { ...options, signal: controller.signal });
}

/** @param {string} path */
export function get(path) {
  return request(path, {}, CHECK_MS);
}

/**
 * For what the page cannot do without: a refusal is thrown.
 * @param {string} path
 */
export async function read(path) {
  const reply = await get(path);
  if (!reply.ok) throw new Error(reply.statusText);
  return reply.text();
}

/**
 * @param {string} path
 * @param {object} body
 */
export function postForReply(path, body) {
  const headers = { "Content-Type": "application/json" };
  return request(path, { method: "POST", headers, body: JSON.stringify(body) }, 2 * CHECK_MS);
}

/**
 * @param {string} path
 * @param {object} body
 * @returns {Promise<string>} Why it was refused, or nothing.
 */
export async function post(path, body) {
  try {
    const reply = await postForReply(path, body);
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

function hangUp() {
  stream?.close();
  stream = undefined;
}

/** A new stream begins with the present state, so this is also how the page catches up. */
function listen() {
  hangUp();
  if (document.hidden) return;
  stream = new EventSource("events?page");
  stream.addEventListener("seats", (event) => reader.seats(event.data));
  stream.addEventListener("message", ({ data }) => {
    showLoss("");
    if (data === received) return;
    received = data;
    reader.state(data);
  });
  // It may only have made way for another tab's, so the next check opens a new one, and not this.
  stream.addEventListener("error", () => {
    hangUp();
    ask();
  });
}

async function join() {
  learn(JSON.parse(await read("words")));
  await reader.join();
}

/** @returns {Promise<string | undefined>} The state, if the GM's tracker gives it. */
async function ask() {
  try {
    joining = joining ?? join();
    await joining.catch((error) => {
      joining = undefined;
      throw error;
    });
    const reply = await get("state");
    if (reply.status === 404) showLoss(word("page-void"));
    return reply.ok ? await reply.text() : undefined;
  } catch {
    showLoss(word("page-lost"));
    return undefined;
  }
}

async function check() {
  if (document.hidden) return;
  const text = await ask();
  if (text === undefined) return;
  if (text === received && stream?.readyState === EventSource.OPEN) showLoss("");
  else listen();
}

/** A stream seldom outlives a phone's sleep, and a tab that is out of sight has no use for one. */
function wake() {
  hangUp();
  check();
}

/** @param {Reader} page */
export function connect(page) {
  reader = page;
  document.addEventListener("visibilitychange", wake);
  addEventListener("pageshow", (event) => event.persisted && wake());
  addEventListener("online", wake);
  addEventListener("pagehide", hangUp);
  setInterval(check, CHECK_MS);
  check();
}
