/** An element. Strings among the children become text, never markup. */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value) element.setAttribute(name, Array.isArray(value) ? value.filter(Boolean).join(" ") : value);
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

/** Runs `work` once calls have paused. It gets a signal that aborts when a newer call overtakes it. */
export function whenIdle(milliseconds, work) {
  let timer, running;
  return () => {
    clearTimeout(timer);
    running?.abort();
    timer = setTimeout(() => {
      running = new AbortController();
      // These are conveniences: with no network, the page still works without them.
      work(running.signal).catch(() => {});
    }, milliseconds);
  };
}

/** A list of options under a text field, worked by arrow keys, Enter, Escape or a tap. */
export class Listbox {
  static count = 0;

  constructor(field, label, onPick, className = "") {
    Object.assign(this, { field, onPick, items: [], active: -1 });
    this.element = h("ul", { role: "listbox", id: `listbox-${Listbox.count++}`, "aria-label": label, class: className, hidden: "hidden" });
    field.setAttribute("aria-controls", this.element.id);
    field.setAttribute("aria-autocomplete", "list");
    field.addEventListener("keydown", (event) => this.onKey(event));
    field.addEventListener("blur", () => this.show([]));
    this.element.addEventListener("mousedown", (event) => event.preventDefault());
  }

  show(items, draw) {
    this.items = items;
    this.element.replaceChildren(
      ...items.map((item, index) => {
        const option = draw(item);
        Object.assign(option, { role: "option", id: `${this.element.id}-${index}`, onclick: () => this.onPick(item) });
        return option;
      }),
    );
    this.element.hidden = !items.length;
    if (this.field.role === "combobox") this.field.ariaExpanded = String(items.length > 0);
    this.highlight(-1);
  }

  highlight(index) {
    this.active = index;
    [...this.element.children].forEach((option, at) => (option.ariaSelected = String(at === index)));
    if (index < 0) this.field.removeAttribute("aria-activedescendant");
    else this.field.setAttribute("aria-activedescendant", this.element.children[index].id);
  }

  onKey(event) {
    const size = this.items.length;
    if (!size) return;
    if (event.key === "ArrowDown") this.highlight((this.active + 1) % size);
    else if (event.key === "ArrowUp") this.highlight((Math.max(this.active, 0) + size - 1) % size);
    else if (event.key === "Escape") this.show([]);
    else if (["Enter", "Tab"].includes(event.key) && this.active >= 0) this.onPick(this.items[this.active]);
    else return;
    event.preventDefault();
  }
}

/** An engine's message as nodes: it puts steps between backticks, and a phrase's gaps in braces. */
export function message(text) {
  const gaps = (part) => part.split(/\{(\w+)\}/).map((each, index) => (index % 2 ? h("var", {}, each) : each));
  return text.split(/`([^`]*)`/).map((part, index) => (index % 2 ? h("code", {}, gaps(part)) : gaps(part)));
}
