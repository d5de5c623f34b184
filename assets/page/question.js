// The card on which a player answers one roll.

import { element } from "./draw.js";

/**
 * @typedef {{ value: string, label: string }} Tap
 * @typedef {{ label: string, taps: Tap[], spent: string }} Spending
 * @typedef {{ about: string | null, arithmetic: string, counts: string, taps: Tap[], typed: string | null,
 *   can_glitch: boolean, can_fumble: boolean, boost: Spending | null }} Asking
 * @typedef {{ id: number, text: string, words: Asking }} Question
 * @typedef {(path: "answer" | "spend", value: string) => void} Send
 */

/**
 * @param {string} label
 * @param {string} classes
 * @param {() => void} pressed
 */
export function button(label, classes, pressed) {
  const made = element("button", classes, label);
  made.type = "button";
  made.addEventListener("click", pressed);
  return made;
}

/**
 * @param {string} label
 * @param {string} classes
 * @param {HTMLElement[]} buttons
 */
function group(label, classes, buttons) {
  return element("fieldset", "", element("legend", "", label), element("div", classes, ...buttons));
}

/**
 * @param {Spending} boost
 * @param {Send} send
 */
function spending({ label, taps, spent }, send) {
  const choices = taps.map((tap) => {
    const choice = button(tap.label, "toggle", () => send("spend", tap.value === spent ? "" : tap.value));
    choice.setAttribute("aria-pressed", String(tap.value === spent));
    return choice;
  });
  return group(label, "choices boost", choices);
}

/**
 * @param {string} label
 * @param {string} go
 * @param {(value: string) => void} answer
 */
function typing(label, go, answer) {
  const input = element("input", "");
  Object.assign(input, { type: "number", required: true, step: "1" });
  const form = element("form", "typing", element("label", "", label, input), element("button", "primary", go));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(input.value);
  });
  return form;
}

/**
 * @param {Question} question
 * @param {(key: string) => string} word
 * @param {Send} send
 */
export function card({ text, words }, word, send) {
  const isGlitch = () => glitch.getAttribute("aria-pressed") === "true";
  const glitch = button(word("page-glitch"), "toggle glitch", () =>
    glitch.setAttribute("aria-pressed", String(!isGlitch())),
  );
  glitch.setAttribute("aria-pressed", "false");
  /** @param {string} value */
  const answer = (value) => send("answer", isGlitch() ? `${value}g` : value);

  const taps = words.taps.map((tap) => button(tap.label, "tap", () => answer(tap.value)));
  const typed = words.typed === null ? [] : [typing(words.typed, word("page-send"), answer)];
  if (taps.length > 0 && typed.length > 0) {
    const [form] = typed;
    const other = button("…", "tap", () => {
      form.hidden = false;
      form.querySelector("input")?.focus();
    });
    other.setAttribute("aria-label", word("page-other"));
    form.hidden = true;
    taps.push(other);
  }
  const more = [
    ...(words.can_glitch ? [glitch] : []),
    ...(words.can_fumble ? [button(word("page-fumble"), "toggle", () => send("answer", "fumble"))] : []),
    ...(words.typed === null ? [] : [button(word("page-auto"), "toggle auto", () => send("answer", "auto"))]),
  ];
  const title = element("h2", "", text);
  title.tabIndex = -1;
  return element(
    "section",
    "question",
    element("p", "eyebrow", [word("page-your-roll"), words.about].filter(Boolean).join(" · ")),
    title,
    element("p", "arithmetic", words.arithmetic),
    ...(words.boost ? [spending(words.boost, send)] : []),
    element("div", "choices", ...more),
    ...(taps.length > 0 ? [group(words.counts, words.typed === null ? "choices" : "taps", taps)] : []),
    ...typed,
  );
}
