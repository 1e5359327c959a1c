// A game's row in the list: when it was saved, and the buttons that save it and remove it.
import { h } from "../dom.js";
import { canSave, label, remove, save, savedAt } from "./copies.js";

const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

function whyNot(error) {
  if (error.name === "QuotaExceededError") return "This device has no room for it.";
  return error instanceof TypeError ? "Saving needs a connection." : error.message;
}

export async function drawRow(row, problem = "") {
  const { game } = row.dataset;
  const [status, actions, heading] = ["[role=status]", ".actions", "h2"].map((part) => row.querySelector(part));
  if (!canSave)
    return status.replaceChildren("This browser cannot save it: that needs HTTPS, outside a private window.");

  async function work(deed, meanwhile) {
    if (row.ariaBusy === "true") return;
    row.ariaBusy = "true";
    status.replaceChildren(meanwhile);
    await drawRow(row, await deed(game).then(() => "", whyNot));
    row.ariaBusy = "false";
    actions.firstChild.focus();
  }
  const named = (word) => ({ class: "button", "aria-label": `${word} ${heading.textContent}` });
  const button = (word, deed, meanwhile) =>
    h("button", { type: "button", onclick: () => work(deed, meanwhile), ...named(word) }, word);

  const saved = await label(game);
  const sizes = saved && `: ${counted(saved.rulings, "ruling")} and ${counted(saved.cards, "card")}.`;
  status.replaceChildren(...(saved ? ["Saved ", savedAt(saved.at), sizes] : ["Not saved."]), " ", h("b", {}, problem));
  const saving = button(saved ? "Update" : "Save", save, "Saving. This can take a minute…");
  const read = h("a", { href: `/${game}/`, ...named("Read"), class: "button primary" }, "Read");
  actions.replaceChildren(...(saved ? [read, saving, button("Remove", remove, "Removing…")] : [saving]));
}
