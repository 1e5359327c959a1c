// Setting the table. The server offers each change as the whole set-up that it leads to.
import { h } from "../dom.js";
import { drawTable } from "../table.js";
import { addCard, addStandIn, stepper } from "./adding.js";
import { go, read } from "./address.js";
import { button, notice, omissions, sheet } from "./parts.js";
import { post, sentenceFor } from "./server.js";

/** Numbers are changed together, so each is applied to the set-up that the one before it left. */
async function withNumbers(about, edits, changed) {
  let [setup, offered] = [read().setup, edits];
  for (const [index, [label, value]] of changed.entries()) {
    if (index) offered = (await post("edits", { ...about, setup })).edits;
    const edit = offered.find((each) => each.number && each.label === label);
    setup = value === "" ? edit.unset : edit.setup.replace("{number}", value);
  }
  await post("arrangement", { setup });
  return setup;
}

function editForm(about, edits) {
  const numbers = edits.filter((edit) => edit.number);
  const field = ({ label, value }) => {
    const range = { min: "0", max: "1000000", placeholder: "any" };
    return stepper(label, h("input", { type: "number", name: label, value: String(value ?? ""), ...range }));
  };
  const problem = h("div");
  async function apply(edit) {
    const was = new Map(numbers.map(({ label, value }) => [label, String(value ?? "")]));
    const changed = [...new FormData(form)].filter(([label, value]) => value !== was.get(label));
    try {
      const setup = await withNumbers(about, edits, changed);
      const now = edit && changed.length ? (await post("edits", { ...about, setup })).edits : edits;
      go({ setup: now.find((each) => !each.number && each.label === edit?.label)?.setup ?? setup });
    } catch (error) {
      problem.replaceChildren(notice(sentenceFor(error)));
    }
  }
  function onsubmit(event) {
    event.preventDefault();
    apply();
  }
  const toggle = (edit) => button(edit.label, () => apply(edit), "chip", { "aria-pressed": String(edit.is_on) });
  const deeds = edits.filter((edit) => !edit.number && edit.is_on === null);
  const form = h(
    "form",
    { class: "fields", onsubmit },
    h("div", { class: "switches" }, edits.filter((edit) => edit.is_on !== null).map(toggle)),
    numbers.map(field),
    problem,
    h(
      "div",
      { class: "foot" },
      deeds.map((edit) => button(edit.label, () => apply(edit))),
      numbers.length > 0 && h("button", { class: "button primary" }, "Done"),
    ),
  );
  return form;
}

function edit(arrangement, card) {
  const about = card.isPlayer ? { player: card.controller } : { piece: card.id };
  const title = card.isPlayer || card.blank ? card.controller : card.name;
  const summary = !card.isPlayer && arrangement.summaries[card.name];
  sheet.load(title, async () => {
    const { edits } = await post("edits", { ...about, setup: arrangement.setup });
    return [title, summary && h("p", { class: "summary" }, summary), editForm(about, edits)];
  });
}

/** Also the way out of a set-up that the engine refuses. */
export function asText(setup, isOpen) {
  const text = h("textarea", { rows: "9", spellcheck: "false", "aria-label": "The set-up's steps" }, setup);
  const apply = button("Use these steps", () => go({ setup: text.value, choices: [], arranging: true }));
  const help = h("p", { class: "meta" }, "Any Given step of the example language can stand here.");
  return h(
    "details",
    { class: "as-text", open: isOpen && "open" },
    h("summary", {}, "The set-up as text"),
    help,
    text,
    apply,
  );
}

function editionPicker({ edition, editions }) {
  const option = (name) => h("option", { selected: name === edition && "selected" }, name);
  const onchange = (event) => go({ setup: editions[event.target.value] });
  const names = Object.keys(editions);
  return (
    names.length > 1 && h("label", { class: "field" }, "Rules edition ", h("select", { onchange }, names.map(option)))
  );
}

export async function arrange(state, signal) {
  const arrangement = await post("arrangement", { setup: state.setup }, signal);
  const { game, frame } = arrangement;
  const hasCards = frame.cards.some((card) => !card.blank && card.controller !== "nobody");
  const hint = hasCards ? "Tap a card or a player to change it." : "Add the cards that your question is about.";
  const dock = h(
    "section",
    { class: "dock", "aria-labelledby": "question" },
    h("h2", { id: "question", tabindex: "-1" }, hint),
    h(
      "div",
      { class: "options" },
      button("Add a card", () => addCard(arrangement), hasCards ? "" : "primary"),
      button("Add a stand-in", () => addStandIn(arrangement)),
    ),
    h(
      "div",
      { class: "foot" },
      button("Play", () => go({ arranging: false, choices: [] }), hasCards && "primary"),
    ),
  );
  return {
    game,
    heading: "Set the table",
    announcement: hint,
    board: drawTable(game, frame, null, { onTap: (card) => edit(arrangement, card) }),
    dock,
    more: [omissions(arrangement.omits), editionPicker(arrangement), asText(arrangement.setup)],
  };
}
