// The card on which a player answers one roll, and the receipt of an answer.

import { button, element, group, toggle } from "./draw.js";

/**
 * @typedef {{ value: string, label: string, cost?: string }} Tap
 * @typedef {{ label: string, taps: Tap[], spent: string }} Spending
 * @typedef {{ whose: string | null, title: string, about: string | null, stake: string | null, arithmetic: string,
 *   counts: string, taps: Tap[], typed: string | null, bonus: number, can_glitch: boolean, can_fumble: boolean,
 *   boost: Spending | null }} Asking
 * @typedef {{ id: number, who: string, roll: string, text: string, words: Asking }} Question
 * @typedef {{ id: number, text: string }} Answer
 * @typedef {{ typed: string, isTyping: boolean, isGlitch: boolean }} Jotted What is on a card and is not yet sent.
 * @typedef {{ answer: (value: string, label: string) => void, spend: (value: string) => void }} Send
 * @typedef {(key: string) => string} Word
 */

/** @returns {Jotted} */
export const blank = () => ({ typed: "", isTyping: false, isGlitch: false });

/**
 * Spending on a roll asks it again under another number.
 * @param {Question | undefined} one
 * @param {Question | undefined} other
 */
export function isSameRoll(one, other) {
  return one?.who === other?.who && one?.roll === other?.roll && one?.words.about === other?.words.about;
}

/**
 * @param {Spending} boost
 * @param {Send} send
 */
function spending({ label, taps, spent }, send) {
  const choices = taps.map(({ value, label, cost }) =>
    toggle(label, value === spent, () => send.spend(value === spent ? "" : value), cost),
  );
  return group(label, "boost", choices);
}

/**
 * @param {string} label
 * @param {string} go
 * @param {Jotted} jotted
 * @param {(typed: number) => void} answer
 */
function typing(label, go, jotted, answer) {
  const input = element("input", "");
  Object.assign(input, { type: "number", required: true, step: "1", value: jotted.typed });
  input.addEventListener("input", () => {
    jotted.typed = input.value;
  });
  const form = element("form", "typing", element("label", "", label, input), element("button", "primary", go));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    answer(input.valueAsNumber);
  });
  return form;
}

/**
 * @param {Question} question
 * @param {Jotted} jotted The card opens on it, and keeps it up to date.
 * @param {Word} word
 * @param {Send} send
 */
export function card({ text, words }, jotted, word, send) {
  const glitch = toggle(word("page-glitch"), jotted.isGlitch, () => {
    jotted.isGlitch = !jotted.isGlitch;
    glitch.setAttribute("aria-pressed", String(jotted.isGlitch));
  });
  /** @type {Send["answer"]} */
  const answer = (value, label) =>
    jotted.isGlitch ? send.answer(`${value}g`, `${label}, ${word("page-glitch")}`) : send.answer(value, label);
  /** @param {number} typed */
  const answerTyped = (typed) => answer(String(typed + words.bonus), String(typed));
  /**
   * @param {string} value
   * @param {string} label
   */
  const outright = (value, label) => button(label, "", () => send.answer(value, label));

  const taps = words.taps.map((tap) => button(tap.label, "tap", () => answer(tap.value, tap.label)));
  const typed = words.typed === null ? [] : [typing(words.typed, word("page-send"), jotted, answerTyped)];
  if (taps.length > 0 && typed.length > 0) {
    const [form] = typed;
    const other = button("…", "tap", () => {
      jotted.isTyping = true;
      form.hidden = false;
      form.querySelector("input")?.focus();
    });
    other.setAttribute("aria-label", word("page-other"));
    form.hidden = !jotted.isTyping;
    taps.push(other);
  }
  const more = [
    ...(words.can_glitch ? [glitch] : []),
    ...(words.can_fumble ? [outright("fumble", word("page-fumble"))] : []),
    ...(words.typed === null ? [] : [outright("auto", word("page-auto"))]),
  ];
  const title = element("h2", "", text);
  title.tabIndex = -1;
  return element(
    "section",
    "question",
    element("p", "eyebrow", [words.whose ?? word("page-your-roll"), words.about].filter(Boolean).join(" · ")),
    title,
    element("p", "arithmetic", words.arithmetic),
    ...(words.stake ? [element("p", "stake", words.stake)] : []),
    ...(words.boost ? [spending(words.boost, send)] : []),
    element("div", "choices", ...more),
    // Above the pad, which would else move under the finger that opens it.
    ...typed,
    ...(taps.length > 0 ? [group(words.counts, words.typed === null ? "choices" : "taps", taps)] : []),
  );
}

/**
 * @param {string} text
 * @param {Word} word
 * @param {() => void} [retract] None once it is too late.
 */
export function receipt(text, word, retract) {
  const told = element("p", "", element("span", "eyebrow", word("page-sent")), text);
  return element("div", "slip", told, ...(retract ? [button(word("page-retract"), "", retract)] : []));
}
