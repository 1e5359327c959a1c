// Small pieces that setting up and playing share.
import { h, message } from "../dom.js";
import { sentenceFor } from "./server.js";

export function button(label, onclick, marks = "", attributes = {}) {
  return h("button", { type: "button", class: `button ${marks}`, onclick, ...attributes }, label);
}

export function notice(text, ...after) {
  return h("div", { class: "notice error", role: "alert" }, message(text), " ", after);
}

/** Each of `omits` is a sentence. */
export function omissions(omits) {
  const summary = h(
    "summary",
    {},
    `Partly modelled: ${omits.length === 1 ? "1 thing is" : `${omits.length} things are`} left out`,
  );
  const list = h(
    "ul",
    {},
    omits.map((each) => h("li", {}, each)),
  );
  return omits.length > 0 && h("details", { class: "notice error omissions" }, summary, list);
}

/** A sentence of the trace, with its rule to open in place. */
export function told({ text, rule }, { game, rules_edition }) {
  const sentence = h("span", { class: "sentence" }, message(text));
  if (!rule) return sentence;
  const { number, summary } = rule;
  const address = `/${game}/rules/${rules_edition}/${encodeURIComponent(number)}/`;
  const words = h("p", {}, summary, " ", number && h("a", { href: address }, `Edition ${rules_edition}`));
  const label = /^\d[\w.]*$/.test(number) ? `Rule ${number}` : (number ?? "Why");
  return [sentence, " ", h("details", { class: "why" }, h("summary", {}, label), words)];
}

/** A panel that rises from the foot of the screen, where a thumb reaches. Only one is open at a time. */
class Sheet {
  constructor() {
    this.title = h("h2", { id: "sheet-title", tabindex: "-1" });
    this.body = h("div", { class: "sheet-body" });
    const close = button("Close", () => this.close(), "quiet");
    const onclick = (event) => event.target === this.element && this.close();
    const inside = h("div", {}, h("div", { class: "sheet-head" }, this.title, close), this.body);
    this.element = h("dialog", { class: "bottom-sheet", "aria-labelledby": "sheet-title", onclick }, inside);
    document.querySelector("main").append(this.element);
    this.turn = 0;
  }

  open(title, ...content) {
    this.turn += 1;
    this.title.textContent = title;
    this.body.replaceChildren(h("div", {}, content));
    if (!this.element.open) this.element.showModal();
    (this.body.querySelector("[data-focus]") ?? this.title).focus();
  }

  /** Opens with what `load` gives, as `[title, ...content]`, or with why it failed. */
  async load(title, load, ...ifRefused) {
    this.open(title, h("p", { class: "meta" }, "One moment…"));
    const turn = this.turn;
    const failed = (error) => [title, notice(sentenceFor(error)), ...ifRefused];
    const content = await load().catch(failed);
    if (turn === this.turn) this.open(...content);
  }

  close() {
    this.turn += 1;
    this.element.close();
  }
}

export const sheet = new Sheet();
