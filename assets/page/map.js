// The floor from above. Every name goes in as text, never as markup.

import { button, element } from "./draw.js";
import { word } from "./parts.js";

/**
 * @typedef {import("./draw.js").Point} Point
 * @typedef {import("./draw.js").Combatant} Combatant
 * @typedef {{ name: string, at: Point, radius: number }} Place
 * @typedef {{ combatants: Combatant[], places: Place[], active: string | null, you: string | null }} Floor
 * @typedef {{ from: Point, to: Point, text: string }} Route
 * @typedef {{ who?: string, spot: string }} Goal Someone, or else a place's name or "x,y".
 * @typedef {(goal: Goal) => void} Go
 * @typedef {{ x: number, y: number, width: number, height: number }} Box
 */

// The drawing's units are about a pixel on a narrow phone.
const WIDTH = 336;
const LEAST_HEIGHT = 220;
const MARGIN = 40;
const TOKEN = 7;
/** How far off a finger may land. */
const FINGER = 16;
const LETTER = { width: 7, height: 14 };
const LONGEST_LABEL = 16;
/** In meters. Two who stand close still have room around them. */
const LEAST_SPAN = 16;
/** Each side has a shape of its own, so that no fact rests on color. */
const SHAPES = new Map([
  ["players", "M-7 0a7 7 0 1 0 14 0a7 7 0 1 0-14 0"],
  ["allies", "M-6-6h12v12h-12z"],
  ["foes", "M0-8l8 8l-8 8l-8-8z"],
]);
const CROSS = "M-5-5l10 10m0-10l-10 10";

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {Point} from
 * @param {Point} to
 */
const distance = (from, to) => Math.hypot(to[0] - from[0], to[1] - from[1]);

/** @param {Combatant[]} combatants */
const standing = (combatants) => combatants.flatMap(({ at, ...one }) => (at ? [{ ...one, at }] : []));

/** @param {Floor} floor */
export const hasFloor = ({ combatants, places }) => places.length + standing(combatants).length > 0;

/**
 * The zoom that fits everyone and every place.
 * @param {Floor} floor
 */
function fit({ combatants, places }) {
  const points = combatants.flatMap(({ at, body }) => [at, body]);
  const circles = [...places, ...points.flatMap((at) => (at ? [{ at, radius: 0 }] : []))];
  const [across, up] = [0, 1].map((axis) => {
    const least = Math.min(...circles.map(({ at, radius }) => at[axis] - radius));
    const most = Math.max(...circles.map(({ at, radius }) => at[axis] + radius));
    return { middle: (least + most) / 2, span: most - least };
  });
  const meter = (WIDTH - 2 * MARGIN) / Math.max(LEAST_SPAN, across.span, up.span);
  const height = Math.max(LEAST_HEIGHT, up.span * meter + 2 * MARGIN);
  return {
    meter,
    height,
    /** @type {(at: Point) => Point} */
    drawn: ([x, y]) => [WIDTH / 2 + (x - across.middle) * meter, height / 2 - (y - up.middle) * meter],
    /** @type {(at: Point) => string} */
    spot: ([x, y]) => [across.middle + (x - WIDTH / 2) / meter, up.middle - (y - height / 2) / meter].map(Math.round).join(),
  };
}

/** @param {{ meter: number, height: number }} zoom */
function scale({ meter, height }) {
  const most = WIDTH / 4 / meter;
  const power = 10 ** Math.floor(Math.log10(most));
  const meters = power * ([5, 2].find((step) => step * power <= most) ?? 1);
  const bar = shape("path", { d: `M10 ${height - 14}v5h${meters * meter}v-5` });
  return shape("g", { class: "scale" }, bar, shape("text", { x: 15 + meters * meter, y: height - 8 }, `${meters} m`));
}

/**
 * @param {Box} one
 * @param {Box} other
 */
const overlap = (one, other) =>
  one.x < other.x + other.width && other.x < one.x + one.width && one.y < other.y + other.height && other.y < one.y + one.height;

/** @type {(at: Point, half: number) => Box} */
const around = ([x, y], half) => ({ x: x - half, y: y - half, width: 2 * half, height: 2 * half });

/**
 * Free room for a label beside a point. In a crowd there may be none, and the list under the map has the name.
 * @param {number} letters
 * @param {Point} at
 * @param {number} gap
 * @param {Box[]} taken
 * @param {number} bottom
 */
function roomFor(letters, [x, y], gap, taken, bottom) {
  const [width, height] = [letters * LETTER.width, LETTER.height];
  const centered = Math.max(2, Math.min(WIDTH - 2 - width, x - width / 2));
  const beside = [0, -0.6, 0.6].flatMap((shift) => [x + gap, x - gap - width].map((left) => [left, y + (shift - 0.5) * height]));
  return [[centered, y + gap], [centered, y - gap - height], ...beside]
    .map(([x, y]) => ({ x, y, width, height }))
    .filter((box) => box.x >= 0 && box.x + width <= WIDTH && box.y >= 0 && box.y + height <= bottom)
    .find((box) => !taken.some((other) => overlap(box, other)));
}

/**
 * It keeps its end, where a squad's numbers are.
 * @param {string} name
 */
function shortened(name) {
  const letters = [...name];
  return letters.length > LONGEST_LABEL ? [...letters.slice(0, LONGEST_LABEL - 4), "…", ...letters.slice(-3)] : letters;
}

/**
 * @param {Combatant} one
 * @param {Point} at
 * @param {Floor} floor
 */
function token({ name, side, health }, [x, y], { active, you }) {
  const rings = [
    ...(name === active ? [shape("circle", { class: "halo", r: TOKEN + 5 })] : []),
    shape("path", health === "out" ? { class: "token fallen", d: CROSS } : { class: "token", d: SHAPES.get(side) ?? "" }),
    ...(name === you && health !== "out" ? [shape("circle", { class: "pupil", r: 2.5 })] : []),
  ];
  return shape("g", { class: side, transform: `translate(${x} ${y})` }, shape("title", {}, name), ...rings);
}

/**
 * @param {Floor} floor
 * @param {Route | undefined} route
 * @param {Go | undefined} go
 */
export function chart(floor, route, go) {
  const zoom = fit(floor);
  const { meter, height, drawn } = zoom;
  const isMarked = (/** @type {Combatant} */ { name }) => Number(name === floor.you || name === floor.active);
  const people = standing(floor.combatants).sort((one, other) => isMarked(other) - isMarked(one));
  const bodies = people.flatMap(({ body, ...one }) => (body ? [{ ...one, at: body }] : []));
  // In the order in which they get a label.
  const marks = [
    ...people.map((one) => ({
      text: one.name,
      classes: one.name === floor.you ? `${one.side} own` : one.side,
      at: drawn(one.at),
      gap: TOKEN + (one.name === floor.active ? 7 : 3),
      goal: { who: one.name, spot: one.at.join() },
    })),
    ...floor.places.map(({ name, at, radius }) => ({
      text: name,
      classes: "site",
      at: drawn(at),
      gap: Math.min(Math.max(TOKEN, radius * meter) + 2, MARGIN),
      goal: { spot: name },
    })),
    ...bodies.map(({ name, side, at }) => ({
      text: `${name} (${word("page-map-body")})`,
      classes: side,
      at: drawn(at),
      gap: TOKEN + 3,
      goal: { spot: at.join() },
    })),
  ];
  const taken = [...people, ...bodies].map(({ at }) => around(drawn(at), TOKEN));
  const labels = marks.flatMap(({ text, classes, at, gap, goal }) => {
    const letters = shortened(text);
    const box = roomFor(letters.length, at, gap, taken, height - 20);
    if (!box) return [];
    taken.push(box);
    const where = { class: `label ${classes}`, x: box.x + box.width / 2, y: box.y + 11 };
    return [{ box, goal, made: shape("text", where, letters.join("")) }];
  });
  const circle = (/** @type {string} */ classes, /** @type {Point} */ at, /** @type {number} */ r) =>
    shape("circle", { class: classes, cx: drawn(at)[0], cy: drawn(at)[1], r });
  const way = route
    ? [shape("path", { class: "route", d: `M${drawn(route.from)}L${drawn(route.to)}` }), circle("route end", route.to, 5)]
    : [];
  const made = shape(
    "svg",
    { class: go ? "floor live" : "floor", viewBox: `0 0 ${WIDTH} ${height}`, role: "img", "aria-label": word("page-map") },
    ...floor.places.map(({ at, radius }) => circle("place", at, Math.max(3, radius * meter))),
    ...bodies.map(({ side, at }) => circle(`body ${side}`, at, TOKEN - 1)),
    ...way,
    ...people.map((one) => token(one, drawn(one.at), floor)).reverse(),
    ...labels.map(({ made }) => made),
    scale(zoom),
  );
  made.addEventListener("click", ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(/** @type {SVGSVGElement} */ (made).getScreenCTM()?.inverse());
    const off = (/** @type {{ at: Point }} */ { at }) => distance(at, [x, y]);
    const [near] = marks.filter((mark) => off(mark) <= FINGER).sort((one, other) => off(one) - off(other));
    const named = labels.find(({ box }) => overlap(box, around([x, y], 1)));
    go?.((near ?? named)?.goal ?? { spot: zoom.spot([x, y]) });
  });
  return made;
}

/**
 * The map, and how far each one and each place is from the reader's character, nearest first.
 * @param {Floor} floor
 * @param {Go | undefined} go
 * @returns {Element[]}
 */
export function scene(floor, go) {
  const people = standing(floor.combatants);
  const own = people.find(({ name }) => name === floor.you);
  if (!own) return [chart(floor, undefined, go)];
  const others = [
    ...people.filter((one) => one !== own).map(({ name, at, side }) => ({ name, at, side, goal: { who: name, spot: at.join() } })),
    ...floor.places.map(({ name, at }) => ({ name, at, side: "site", goal: { spot: name } })),
  ];
  const buttons = others
    .sort((one, other) => distance(own.at, one.at) - distance(own.at, other.at))
    .map(({ name, at, side, goal }) => {
      const made = button(name, side, () => go?.(goal), `${Math.round(distance(own.at, at))} m`);
      made.disabled = !go;
      return made;
    });
  const hint = go ? [element("p", "note", word("page-map-tap"))] : [];
  return [chart(floor, undefined, go), ...hint, element("div", "distances", ...buttons)];
}
