// A chase, as a strip of road: the quarry ahead, and each pursuer at its gap.

import { element, standing } from "./draw.js";
import { word } from "./parts.js";

/**
 * @typedef {import("./draw.js").Combatant} Combatant
 * @typedef {{ gap: string, meters: number, pursuers: string[], words: string }} Gap
 * @typedef {{ quarry: string, gaps: Gap[], breakoff: number, needed: number }} Chase
 * @typedef {{ combatants: Combatant[], active: string | null, you: string | null }} Cast
 */

/**
 * @param {Combatant} one
 * @param {Cast} cast
 */
function named(one, { active, you }) {
  const name = element("span", one.name === you ? "rider own" : "rider", one.name);
  name.classList.toggle("out", one.health === "out");
  if (one.name === active) name.setAttribute("aria-current", "true");
  return name;
}

/**
 * With those aboard, the driver first.
 * @param {string} name
 * @param {Cast} cast
 */
function vehicle(name, cast) {
  const one = cast.combatants.find((other) => other.name === name);
  if (!one) return [];
  const driver = cast.combatants.filter((other) => other.name === one.driver);
  const passengers = cast.combatants.filter((other) => other.aboard === name && other.name !== one.driver);
  const crew = [
    ...driver.map((other) => element("li", "", named(other, cast), " ", element("small", "", word("page-chase-driver")))),
    ...passengers.map((other) => element("li", "", named(other, cast))),
  ];
  const title = element("div", "who", element("strong", "", named(one, cast)), standing(one));
  return [element("div", `vehicle ${one.side}`, title, element("ol", "crew", ...crew))];
}

/** @param {Chase} chase */
function getaway({ breakoff, needed }) {
  const pips = Array.from({ length: needed }, (_, place) => element("span", place < breakoff ? "pip won" : "pip"));
  return element("h3", "getaway", `${word("page-chase-escape")} ${breakoff}/${needed}`, ...pips);
}

/**
 * @param {Chase} chase
 * @param {Cast} cast
 */
export function strip(chase, cast) {
  const ahead = element("li", "stretch quarry", getaway(chase), ...vehicle(chase.quarry, cast));
  const behind = chase.gaps.map(({ words, pursuers }) =>
    element("li", "stretch", element("h3", "", words), ...pursuers.flatMap((name) => vehicle(name, cast))),
  );
  return [element("ol", "strip", ahead, ...behind)];
}
