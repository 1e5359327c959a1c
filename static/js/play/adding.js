// Putting a card or a stand-in on the table.
import { h, whenIdle } from "../dom.js";
import { go } from "./address.js";
import { button, notice, omissions, sheet } from "./parts.js";
import { findCards, post, sentenceFor } from "./server.js";

const STANDINGS = { none: "Does not play yet", partial: "Plays in part" };

function placesFor(player, edits) {
  const place = (edit, index) => {
    const label = player ? { "aria-label": `${player}: ${edit.label}` } : {};
    return button(edit.label, () => go({ setup: edit.setup }), index ? "" : "primary", label);
  };
  const own = edits.filter((edit) => edit.player === player);
  return own.length > 0 && h("div", { class: player ? "" : "wide" }, player && h("h3", {}, player), own.map(place));
}

function choosePlace(arrangement, title, about, goBack) {
  const back = button("Pick another", goBack, "quiet");
  const again = (card) => () => choosePlace(arrangement, card, [["card", card]], goBack);
  async function load() {
    const { name, summary, omits, variants, edits } = await post("edits", [["setup", arrangement.setup], ...about]);
    const variant = (each) => button(each, again(each), "chip", { "aria-pressed": String(each === name) });
    const seats = ["", ...arrangement.frame.players.map((player) => player.name)];
    return [
      `Where is ${name}?`,
      summary && h("p", { class: "summary" }, summary),
      omissions(omits),
      variants.length > 0 && h("div", { class: "switches" }, variants.map(variant)),
      h(
        "div",
        { class: "places" },
        seats.map((player) => placesFor(player, edits)),
      ),
      back,
    ];
  }
  sheet.load(title, load, back);
}

export function addCard(arrangement) {
  const list = h("div", { class: "options" });
  const status = h("p", { class: "meta", role: "status" }, "Part of a name will do, and so will a misspelt one.");
  const pick = (name) => choosePlace(arrangement, name, [["card", name]], () => addCard(arrangement));
  const row = ({ name, engine }) => {
    const standing = STANDINGS[engine] && h("span", { class: "verdict error" }, STANDINGS[engine]);
    return button([name, " ", standing], () => pick(name));
  };
  async function search(signal) {
    const cards = field.value.trim() ? await findCards(arrangement.game, field.value, signal) : [];
    list.replaceChildren(...cards.map(row));
    const count = cards.length === 1 ? "1 card." : `${cards.length} cards.`;
    status.textContent = cards.length ? count : "No card has a name like that.";
    return cards;
  }
  function failed(error) {
    if (error.name !== "AbortError") list.replaceChildren(notice(sentenceFor(error)));
    return [];
  }
  async function onsubmit(event) {
    event.preventDefault();
    const [best] = await search().catch(failed);
    if (best) pick(best.name);
  }
  const field = h("input", {
    type: "search",
    "aria-label": "Card name",
    placeholder: "Card name",
    autocomplete: "off",
    autocapitalize: "off",
    spellcheck: "false",
    "data-focus": "true",
    oninput: whenIdle(150, (signal) => search(signal).catch(failed)),
  });
  sheet.open("Add a card", h("form", { class: "finder", onsubmit }, field, status, list));
}

export function addStandIn(arrangement, type = Object.keys(arrangement.stand_ins)[0]) {
  const kind = (each) => {
    const marks = { "aria-pressed": String(each === type), "data-focus": each === type && "true" };
    return button(each, () => addStandIn(arrangement, each), "chip", marks);
  };
  const numbers = Object.entries(arrangement.stand_ins[type]).map(([stat, value]) =>
    stepper(stat, h("input", { type: "number", name: stat, min: "0", max: "999", value: String(value) })),
  );
  const keywords = h(
    "select",
    {},
    new Option("none", ""),
    arrangement.keywords.map((word) => h("option", {}, word)),
  );
  const subtypes = h("input", { list: "subtypes", placeholder: "none", autocapitalize: "off", maxlength: "80" });
  const suggestions = arrangement.subtypes.map((word) => h("option", { value: word }));
  function onsubmit(event) {
    event.preventDefault();
    const types = subtypes.value.split(",").filter((word) => word.trim());
    const stats = [...new FormData(event.target)]
      .filter(([, value]) => value)
      .map(([stat, value]) => `${value} ${stat}`);
    const traits = [...stats, keywords.value, ...types.map((word) => `the type ${word.trim()}`)];
    const about = [["stand_in", type], ...traits.map((trait) => ["trait", trait])];
    choosePlace(arrangement, "Add a stand-in", about, () => addStandIn(arrangement, type));
  }
  sheet.open(
    "Add a stand-in",
    h("p", { class: "meta" }, "A plain card with no text, for when only its numbers matter."),
    h("div", { class: "switches" }, Object.keys(arrangement.stand_ins).map(kind)),
    h(
      "form",
      { class: "fields", onsubmit },
      numbers,
      h("label", { class: "field" }, "Keyword ", keywords),
      h("label", { class: "field" }, "Types or tags ", subtypes),
      h("datalist", { id: "subtypes" }, suggestions),
      h("button", { class: "button primary" }, "Choose its place"),
    ),
  );
}

/** A number's field, between buttons that spare a phone its keyboard. */
export function stepper(label, field) {
  field.ariaLabel = label;
  field.inputMode = "numeric";
  const by = (sign, word, step) => button(sign, step, "", { "aria-label": `${word} ${label}`, tabindex: "-1" });
  const less = by("−", "Less", () => field.stepDown());
  const more = by("+", "More", () => field.stepUp());
  return h("div", { class: "field" }, h("span", {}, label), h("span", { class: "stepper" }, less, field, more));
}
