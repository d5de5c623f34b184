// Turns parts of the state into elements. Every name goes in as text, never as markup.

/**
 * @typedef {{ label: string, filled: number, size: number, stun: boolean }} Track
 * @typedef {{ side: string, health: string, effects: string[], links: string[], tracks: Track[] }} Worded
 * @typedef {[number, number]} Point
 * @typedef {{ name: string, side: string, health: string, at: Point | null, body: Point | null,
 *   aboard: string | null, driver: string | null, words: Worded }} Combatant
 * @typedef {{ track: Track, row: number, marks: string[] }} Monitor
 * @typedef {{ kind: "heading" | "text", text: string }
 *   | { kind: "gauge", track: Track, stock: boolean, caption: string }
 *   | { kind: "monitors", monitors: Monitor[] }} Line
 */

/** A longer track is a bar. */
const MOST_BOXES = 24;
/** An item of a list, such as "Agility 4", is kept on one line up to this length. */
const SHORT_ITEM = 24;
/** Longer than the gap in a double tap, and shorter than it takes to read a card. */
const SETTLE_MS = 500;
/** Each health has a shape of its own, so that no fact rests on color. */
const SIGNS = new Map([
  ["unhurt", "●"],
  ["hurt", "◕"],
  ["badly hurt", "◔"],
  ["out", "✕"],
]);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} classes
 * @param {...(Node | string)} children
 */
export function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children);
  return made;
}

/**
 * @param {HTMLElement} parent
 * @param {...(Node | string)} children In place of those that it had.
 */
export function fill(parent, ...children) {
  parent.textContent = "";
  parent.append(...children);
}

/**
 * @param {string} label
 * @param {string} classes
 * @param {() => void} pressed
 * @param {string | null} [detail] In small print, under the label.
 */
export function button(label, classes, pressed, detail) {
  const made = element("button", classes, label, ...(detail ? [element("small", "", detail)] : []));
  made.type = "button";
  made.addEventListener("click", pressed);
  return made;
}

/**
 * @param {string} label
 * @param {boolean} isOn
 * @param {() => void} pressed
 * @param {string} [detail]
 */
export function toggle(label, isOn, pressed, detail) {
  const made = button(label, "toggle", pressed, detail);
  made.setAttribute("aria-pressed", String(isOn));
  return made;
}

/**
 * @param {string} label
 * @param {string} classes
 * @param {HTMLElement[]} buttons
 */
export function group(label, classes, buttons) {
  return element("fieldset", "", element("legend", "", label), element("div", classes, ...buttons));
}

let unsettled = 0;

/**
 * Makes the page ignore taps until `work` is done, and for a moment more. So the second half of a double tap never
 * lands on what the first half, or the GM, has just put under the finger.
 * @param {Promise<unknown>} [work]
 */
export async function settle(work) {
  unsettled += 1;
  document.body.classList.add("settling");
  try {
    await work;
  } finally {
    setTimeout(() => {
      unsettled -= 1;
      document.body.classList.toggle("settling", unsettled > 0);
    }, SETTLE_MS);
  }
}

/** @param {HTMLElement} picture */
function decorative(picture) {
  picture.setAttribute("aria-hidden", "true");
  return picture;
}

/** @param {Track} track */
function figures(track) {
  return element("span", "figures", `${track.filled}/${track.size}`);
}

/** @param {Track} track */
function bar(track) {
  const filling = element("span", "filling");
  filling.style.width = `${Math.min(100, (100 * track.filled) / Math.max(1, track.size))}%`;
  return decorative(element("span", track.stun ? "bar stun" : "bar", filling));
}

/**
 * @param {Track} track
 * @param {number} from
 * @param {number} to
 */
function boxes(track, from, to) {
  const length = Math.max(0, Math.min(to, track.size) - from);
  return Array.from({ length }, (_, place) => element("span", from + place < track.filled ? "box filled" : "box"));
}

/** @param {Combatant} combatant */
export function standing({ health, words }) {
  const made = element("span", "health", decorative(element("span", "", SIGNS.get(health) ?? "")), words.health);
  made.dataset.health = health;
  return made;
}

/**
 * @param {Combatant} combatant
 * @param {string} mark What the turn has for them, if anything.
 */
export function row(combatant, mark) {
  const { name, side, health, aboard, words } = combatant;
  const marks = [...(mark ? [element("span", "mark", mark)] : []), element("span", "side", words.side)];
  const tracks = words.tracks.map((track) => element("span", "track", track.label, bar(track), figures(track)));
  const effects = [...words.links, ...words.effects].map((effect) => element("span", "chip", effect));
  const item = element(
    "li",
    `row ${side}`,
    element("div", "who", element("strong", "name", name), ...marks, standing(combatant)),
    element("div", "details", ...tracks, ...effects),
  );
  item.classList.toggle("out", health === "out");
  item.classList.toggle("aboard", aboard !== null);
  return item;
}

/** @param {Monitor} monitor */
function monitor({ track, row: length, marks }) {
  const title = element("h3", "", track.label, " ", figures(track));
  if (track.size > 2 * MOST_BOXES) return element("div", "monitor", title, bar(track));
  const rows = Array.from({ length: Math.ceil(track.size / length) }, (_, place) => {
    const end = (place + 1) * length;
    const mark = element(
      "span",
      track.filled >= Math.min(end, track.size) ? "cost reached" : "cost",
      marks[place] ?? "",
    );
    return element("div", "boxes", ...boxes(track, end - length, end), mark);
  });
  return element("div", track.stun ? "monitor stun" : "monitor", title, decorative(element("div", "rows", ...rows)));
}

/** @param {string} text */
function unbroken(text) {
  return text.split(", ").flatMap((item, place, items) => {
    const written = place + 1 < items.length ? `${item},` : item;
    return [item.length <= SHORT_ITEM ? element("span", "unbroken", written) : written, " "];
  });
}

/** @param {Line} line */
export function sheetLine(line) {
  switch (line.kind) {
    case "heading":
      return element("h3", "heading", line.text);
    case "text":
      return element("p", "", ...unbroken(line.text));
    case "monitors":
      return element("div", "monitors", ...line.monitors.map(monitor));
    case "gauge": {
      const { track, stock, caption } = line;
      const small = element("span", stock ? "boxes stock" : "boxes small", ...boxes(track, 0, MOST_BOXES));
      const title = element("span", "", track.label, " ", figures(track), " ", element("span", "cost", caption));
      return element("div", "gauge", title, track.size > MOST_BOXES ? bar(track) : decorative(small));
    }
  }
}
