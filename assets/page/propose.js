// Where a player picks what to do and proposes it. The state says what can be done, so this knows no verb or game.

import { button, element, fill, group, settle, toggle } from "./draw.js";

/**
 * @typedef {Record<string, string>} Options
 * @typedef {{ who: string, action: string, target: string | null, options: Options }} Wish
 * @typedef {{ who: string, action: string, targets: { id: string, name: string }[],
 *   words: { title: string, pool: string | null, spot: string | null, target: string | null,
 *     options: Options } }} Action
 * @typedef {Wish & { error: string | null, text: string }} Proposal
 * @typedef {{ actions: Action[], proposals: Proposal[], declined: Proposal[] }} Agenda
 * @typedef {{ name: string, label: string, value: string, optional: boolean, choices: [string, string][] }} Field
 * @typedef {import("./map.js").Route} Route
 * @typedef {import("./map.js").Go} Go
 * @typedef {{ fields?: Field[], pool?: string | null, error?: string | null, route?: Route | null }} Considered
 *   A refusal has no fields.
 * @typedef {object} Host What the page lends.
 * @property {HTMLElement} picker Where an action is picked.
 * @property {HTMLElement} slips Where the proposals are listed.
 * @property {(key: string) => string} word
 * @property {(path: string, body: object) => Promise<boolean>} send False if it was refused.
 * @property {() => void} reveal Brings the picker into sight.
 * @property {(route: Route | undefined, go: Go) => Element[]} chart The map, for an action that takes a spot.
 */

const PATIENCE_MS = 6000;

/** @param {Host} host */
export function proposer({ picker, slips, word, send, reveal, chart }) {
  /** @type {Agenda} */
  let agenda = { actions: [], proposals: [], declined: [] };
  let actor = "";
  /** @type {Wish | undefined} What is being picked. */
  let wish;
  /** @type {Considered} */
  let considered = {};
  /** @type {Map<HTMLElement, string>} */
  const drawn = new Map();

  const crew = () => [...new Set(agenda.actions.map(({ who }) => who))];
  /** @param {Wish} wished */
  const actionOf = ({ who, action }) => agenda.actions.find((one) => one.who === who && one.action === action);

  /**
   * What has not changed is left alone, with the focus and the finger that may be on it.
   * @param {HTMLElement} parent
   * @param {Element[]} children
   * @param {unknown} meaning What its buttons stand for, beyond their labels.
   */
  function redraw(parent, children, meaning) {
    const look = JSON.stringify([meaning, children.map((child) => child.outerHTML)]);
    if (drawn.get(parent) === look) return false;
    drawn.set(parent, look);
    const focused = parent.contains(document.activeElement) ? document.activeElement?.textContent : null;
    fill(parent, ...children);
    [...parent.querySelectorAll("button")].find((one) => one.textContent === focused)?.focus({ preventScroll: true });
    return true;
  }

  /**
   * @param {Wish} wished
   * @returns {Promise<Considered>}
   */
  function consider(wished) {
    const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(wished) };
    const reply = fetch("consider", request).then((reply) => reply.json());
    const silence = new Promise((_, fail) => setTimeout(fail, PATIENCE_MS));
    return Promise.race([reply, silence]).catch(() => ({ error: word("page-not-sent") }));
  }

  /** @param {Wish} wished */
  async function pick(wished) {
    wish = wished;
    const reply = await consider(wished);
    if (wish !== wished) return;
    // Without fields there would be no way out of a choice that has gone, such as a weapon that was dropped.
    const bare = reply.fields ? reply : await consider({ ...wished, options: {} });
    if (wish !== wished) return;
    if (bare !== reply && bare.fields) wish = { ...wished, options: {} };
    considered = { ...bare, error: reply.error };
    showPicker();
  }

  /** @param {Wish} wished */
  function open({ who, action, target, options }) {
    actor = who;
    considered = {};
    settle(pick({ who, action, target, options }).then(reveal));
  }

  /**
   * A move goes to a target or to a spot, so each takes the other's place.
   * @param {Wish} wished
   * @param {string} option
   * @param {import("./map.js").Goal} goal
   * @returns {Wish}
   */
  function heading(wished, option, { who, spot }) {
    const options = Object.fromEntries(Object.entries(wished.options).filter(([name]) => name !== option));
    const target = actionOf(wished)?.targets.find(({ name }) => name === who);
    return { ...wished, target: target?.id ?? null, options: target ? options : { ...options, [option]: spot } };
  }

  /**
   * What a tap on the map does, if they can move.
   * @param {string | null} who
   * @returns {Go | undefined}
   */
  function mover(who) {
    const { action, words } = agenda.actions.find((one) => one.who === who && one.words.spot) ?? {};
    const option = words?.spot;
    if (!who || !action || !option) return undefined;
    return (goal) => open(heading({ who, action, target: null, options: {} }, option, goal));
  }

  function close() {
    wish = undefined;
    showPicker();
    settle();
  }

  function list() {
    const who = crew().includes(actor) ? actor : crew()[0];
    if (who === undefined) return [element("p", "note", word("page-no-actions"))];
    const actors = crew().map((one) =>
      toggle(one, one === who, () => {
        actor = one;
        showPicker();
      }),
    );
    const actions = agenda.actions
      .filter((one) => one.who === who)
      .map(({ action, words: { title, pool, target, options } }) =>
        button(title, "action", () => open({ who, action, target, options }), pool),
      );
    const whose = actors.length > 1 ? [group(word("page-act-for"), "choices", actors)] : [];
    return [...whose, element("div", "stack", ...actions)];
  }

  /**
   * @param {Wish} wished
   * @param {Action} action
   */
  function targets(wished, action) {
    const none = action.words.target === null ? [{ id: null, name: word("page-no-target") }] : [];
    const choices = [...none, ...action.targets].map(({ id, name }) =>
      toggle(name, id === wished.target, () => pick({ ...wished, target: id })),
    );
    return action.targets.length > 0 ? [group(word("page-target"), "choices", choices)] : [];
  }

  /**
   * The map, and a button for each one and each place on it.
   * @param {Wish} wished
   * @param {Action} action
   * @param {Field} field
   */
  function goals(wished, action, { name: option, value, choices }) {
    /** @param {import("./map.js").Goal} goal */
    const go = (goal) => pick(heading(wish ?? wished, option, goal));
    const buttons = [
      ...action.targets.map(({ id, name }) => toggle(name, id === wished.target, () => go({ who: name, spot: "" }))),
      ...choices.map(([spot, title]) => toggle(title, spot === value, () => go({ spot }))),
    ];
    return [...chart(considered.route ?? undefined, go), element("div", "choices", ...buttons)];
  }

  /**
   * A field's choices depend on the fields before it, so changing one forgets those after it.
   * @param {Wish} wished
   * @param {Field[]} all
   */
  function fields(wished, all) {
    return all.map(({ name, label, value, optional, choices }, place) => {
      const earlier = all.slice(0, place).map((field) => field.name);
      const kept = Object.fromEntries(Object.entries(wished.options).filter(([option]) => earlier.includes(option)));
      const none = optional ? [toggle(word("page-none"), value === "", () => pick({ ...wished, options: kept }))] : [];
      const buttons = choices.map(([choice, title]) =>
        toggle(title, choice === value, () => pick({ ...wished, options: { ...kept, [name]: choice } })),
      );
      return group(label, "choices", [...none, ...buttons]);
    });
  }

  /**
   * @param {Wish} wished
   * @param {Action} action
   */
  function form(wished, action) {
    const { pool, error, route } = considered;
    const spot = considered.fields?.find(({ name }) => name === action.words.spot);
    // The latest pick counts, though it may not be drawn yet.
    const propose = button(word("page-propose"), "primary", async () => {
      if (wish && (await send("propose", wish))) close();
    });
    propose.disabled = Boolean(error);
    const title = crew().length > 1 ? `${wished.who} · ${action.words.title}` : action.words.title;
    return [
      element("div", "titled", element("h3", "", title), button(word("page-back"), "back", close)),
      ...(spot ? goals(wished, action, spot) : targets(wished, action)),
      ...fields(wished, considered.fields ?? []).filter((_, place) => considered.fields?.[place] !== spot),
      element("div", "summary", element("p", error ? "fault" : "", error ?? route?.text ?? pool ?? ""), propose),
    ];
  }

  function showPicker() {
    const action = wish && actionOf(wish);
    if (!action) wish = undefined;
    redraw(picker, wish && action ? form(wish, action) : list(), wish ?? agenda.actions);
  }

  /**
   * @param {Proposal} proposal
   * @param {boolean} isDeclined
   */
  function slip(proposal, isDeclined) {
    const { who, text, error } = proposal;
    const title = [word(isDeclined ? "page-declined" : "page-proposed"), ...(crew().length > 1 ? [who] : [])];
    const fault = error ? [element("span", "fault", error)] : [];
    const change = actionOf(proposal) ? [button(word("page-change"), "", () => open(proposal))] : [];
    const withdraw = button(word(isDeclined ? "page-dismiss" : "page-withdraw"), "", () => send("withdraw", { who }));
    return element(
      "div",
      isDeclined || error ? "slip troubled" : "slip",
      element("p", "", element("span", "eyebrow", title.join(" · ")), text, ...fault),
      element("div", "replies", ...change, withdraw),
    );
  }

  /** @param {Agenda} now */
  function showAgenda(now) {
    if (now.declined.length > agenda.declined.length) navigator.vibrate?.(120);
    agenda = now;
    const { proposals, declined } = now;
    const all = [...proposals.map((one) => slip(one, false)), ...declined.map((one) => slip(one, true))];
    if (redraw(slips, all, [proposals, declined])) settle();
    // The fight has moved, and the pool may have with it.
    if (wish && actionOf(wish)) pick(wish);
    else showPicker();
  }

  return { showAgenda, mover };
}
