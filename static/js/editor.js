// A plain textarea, given line numbers, marks on faulty lines, and completions.
import { Listbox, h, message, whenIdle } from "./dom.js";

export class Editor {
  /**
   * `complete(textBeforeCaret, wholeText)` gives `{replaces, options}`: how many characters an option
   * stands in for, and the options. `check(text, signal)` gives `[{line, message, bad}]`.
   */
  constructor(field, { complete, check }) {
    Object.assign(this, { field, complete, findings: [] });
    this.mirror = h("div", { class: "mirror", "aria-hidden": "true" });
    this.report = h("div", { class: "findings", role: "status" });
    this.list = new Listbox(field, "Completions", (option) => this.accept(option), "completions");
    const sheet = h("div", { class: "sheet" }, this.mirror, this.list.element);
    const wasTyping = document.activeElement === field;
    field.before(h("div", { class: "editor" }, sheet, this.report));
    this.mirror.after(field);
    this.recheck = whenIdle(500, async (signal) => this.mark(field.value.trim() && check ? await check(field.value, signal) : []));
    field.addEventListener("input", () => {
      this.redraw();
      this.recheck();
      this.offer();
    });
    field.addEventListener("click", () => this.list.show([]));
    this.redraw();
    this.recheck();
    // On a bad signal the script arrives after the typing has begun, and moving the field took its focus.
    if (wasTyping) {
      field.focus();
      this.offer();
    }
  }

  redraw() {
    const faulty = new Set(this.findings.filter((each) => each.bad).map((each) => each.line));
    const lines = this.field.value.split("\n").map((text, index) => h("div", { class: faulty.has(index + 1) && "marked" }, text));
    this.mirror.replaceChildren(...lines);
  }

  mark(findings) {
    this.findings = findings;
    const sentence = ({ line, message: text, bad }) => h("div", { class: bad && "bad" }, line && bad ? `Line ${line}: ` : "", message(text));
    this.report.replaceChildren(...findings.slice(0, 12).map(sentence));
    this.field.ariaInvalid = String(findings.some((each) => each.bad));
    this.redraw();
  }

  async offer() {
    const { value, selectionStart } = this.field;
    const before = value.slice(0, selectionStart);
    const found = await this.complete(before, value).catch(() => null);
    if (this.field.value !== value) return;
    this.replaces = found?.replaces;
    const line = this.mirror.children[before.split("\n").length - 1];
    this.list.element.style.top = `${line.offsetTop + line.offsetHeight + 2}px`;
    this.list.show(found?.options.slice(0, 7) ?? [], (option) => h("li", {}, option.label ?? option.text));
  }

  accept({ text, swallows = "" }) {
    const { field } = this;
    const start = field.selectionStart - this.replaces;
    const rest = field.value.slice(field.selectionStart);
    field.setRangeText(text, start, field.selectionStart + (rest.match(swallows)?.[0].length ?? 0), "end");
    // The next {blank} on the line is selected, ready to be typed over.
    const blank = field.value.slice(start).split("\n")[0].match(/\{\w+\}/);
    if (blank) field.setSelectionRange(start + blank.index, start + blank.index + blank[0].length);
    field.dispatchEvent(new Event("change", { bubbles: true }));
    this.list.show([]);
    this.redraw();
    this.recheck();
  }
}

// Letters that are not an accent on another, spelt as the server spells them.
const PLAIN = { ð: "d", đ: "d", þ: "th", æ: "ae", œ: "oe", ø: "o", ß: "ss", ł: "l" };
export const fold = (text) => text.normalize("NFKD").toLowerCase().replace(/[^a-z0-9 ]/g, (letter) => PLAIN[letter] ?? "");
