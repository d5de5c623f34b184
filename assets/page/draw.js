// Turns parts of the state into elements. Every name goes in as text, never as markup.

/**
 * @typedef {{ label: string, filled: number, size: number, stun: boolean }} Track
 * @typedef {{ side: string, health: string, effects: string[], tracks: Track[] }} Worded
 * @typedef {{ name: string, side: string, health: string, words: Worded }} Combatant
 * @typedef {{ track: Track, row: number, marks: string[] }} Monitor
 * @typedef {{ kind: "heading" | "text", text: string }
 *   | { kind: "gauge", track: Track, stock: boolean, caption: string }
 *   | { kind: "monitors", monitors: Monitor[] }} Line
 */

/** A longer track is a bar. */
const MOST_BOXES = 24;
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

/**
 * @param {Combatant} combatant
 * @param {string} mark What the turn has for them, if anything.
 */
export function row({ name, side, health, words }, mark) {
  const standing = element("span", "health", decorative(element("span", "", SIGNS.get(health) ?? "")), words.health);
  standing.dataset.health = health;
  const marks = [...(mark ? [element("span", "mark", mark)] : []), element("span", "side", words.side)];
  const tracks = words.tracks.map((track) => element("span", "track", track.label, bar(track), figures(track)));
  const effects = words.effects.map((effect) => element("span", "chip", effect));
  const item = element(
    "li",
    `row ${side}`,
    element("div", "who", element("strong", "name", name), ...marks, standing),
    element("div", "details", ...tracks, ...effects),
  );
  item.classList.toggle("out", health === "out");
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

/** @param {Line} line */
export function sheetLine(line) {
  switch (line.kind) {
    case "heading":
      return element("h3", "heading", line.text);
    case "text":
      return element("p", "", line.text);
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
