// The editors on the admin's forms: explanations, examples and card scripts.
import { h } from "./dom.js";
import { Editor } from "./editor.js";
import { exampleEditor, vocabulary } from "./examples.js";

const facts = JSON.parse(document.querySelector("#desk-facts").textContent);
const form = document.querySelector("#content-main form");
const gameId = () => facts.game ?? form.elements.game.value;
const game = () => facts.games[gameId()];
const editionIn = (select) => facts.editions[select?.value] ?? "";

async function post(address, fields, signal) {
  const body = new URLSearchParams({ ...fields, game: game().slug, csrfmiddlewaretoken: form.elements.csrfmiddlewaretoken.value });
  return (await fetch(address, { method: "POST", body, signal })).json();
}

async function api(route, query) {
  return (await (await fetch(`/api/v1/${route}/?${new URLSearchParams({ ...query, game: game().slug, page_size: 7 })}`)).json()).results;
}

function proseEditor(field) {
  const preview = h("div", { class: "preview", role: "group", "aria-label": "Preview" });
  const edition = () => editionIn(form.elements.edition) || game().edition;
  const editor = new Editor(field, {
    async complete(before) {
      const [, name] = before.match(/\[\[([^\][\n|]+)$/) ?? [];
      const [, number] = before.match(/\b[Rr]ules? (\d[\w.]*)$/) ?? [];
      if (name) {
        const cards = await api("cards", { q: name });
        return { replaces: name.length, options: cards.map((card) => ({ label: card.name, text: `${card.name}]]`, swallows: /^\]\]/ })) };
      }
      const rules = number ? await api("rules", { edition: edition(), under: number }) : [];
      return { replaces: number?.length, options: rules.map((rule) => ({ label: `${rule.number} ${rule.text.slice(0, 70)}`, text: rule.number })) };
    },
    async check(text, signal) {
      if (!game()) return [{ message: "Pick the game to see a preview." }];
      // The server has sanitised this, exactly as it does for the public page.
      preview.innerHTML = (await post(facts.render, { text, edition: edition() }, signal)).html;
      return [];
    },
  });
  editor.report.after(preview);
  form.elements.game?.addEventListener("change", editor.recheck);
}

function scriptEditor(field) {
  const since = form.elements[field.name.replace(/script$/, "since")];
  const editor = new Editor(field, {
    async complete(before) {
      const [word] = before.match(/[a-z_]{2,}$/) ?? [];
      if (!word || /^\s*(summary|name|omits):/.test(before.split("\n").at(-1))) return null;
      const words = (await vocabulary(game().slug)).script.filter((each) => each.startsWith(word) && each !== word);
      return { replaces: word.length, options: words.map((text) => ({ text })) };
    },
    async check(script, signal) {
      if (!game()) return [{ message: "Pick the game to check this script." }];
      return (await post(facts.try, { script, card: facts.record, name: form.elements.name.value, since: editionIn(since) }, signal)).findings;
    },
  });
  for (const input of [since, form.elements.name, form.elements.game]) input?.addEventListener("change", editor.recheck);
}

function cardTextEditor(field) {
  const [since, printed] = ["since", "facts"].map((name) => form.elements[field.name.replace(/official_text$/, name)]);
  const editor = new Editor(field, {
    complete: async () => null,
    async check(text, signal) {
      if (!game()) return [{ message: "Pick the game to have this text read." }];
      const card = { card: facts.record, name: form.elements.name.value, since: editionIn(since) };
      return (await post(facts.read, { ...card, text, facts: printed.value }, signal)).findings;
    },
  });
  for (const input of [since, printed, form.elements.name, form.elements.game]) input?.addEventListener("input", editor.recheck);
}

/** Opens the table, from the example's own set-up if it has one, and takes the example that is played there. */
function tableButton(field) {
  const status = h("span", { role: "status" });
  let table;
  function open() {
    if (!game()?.table) return status.replaceChildren(game() ? " This game has no table." : " Pick the game first.");
    const [given] = field.value.match(/^\s*Given [^]*?(?=^\s*(When|Then|Scenario)\b|(?![^]))/m) ?? [];
    const address = given ? `/table/#${new URLSearchParams({ setup: given, arranging: 1 })}` : game().table;
    table = window.open(address, "example-table");
    status.replaceChildren("");
  }
  addEventListener("message", (event) => {
    if (event.source !== table || event.origin !== location.origin || !event.data.example) return;
    table = null;
    // What was typed is kept: the new scenario goes after it.
    field.value = [field.value.trimEnd(), event.data.example].filter(Boolean).join("\n\n");
    for (const name of ["input", "change"]) field.dispatchEvent(new Event(name, { bubbles: true }));
  });
  return h("p", {}, h("button", { type: "button", class: "button", onclick: open }, "Build it on the table"), status);
}

function rulingExampleEditor(field) {
  // A superseded ruling's examples run under its own edition.
  const edition = () => (form.elements.status?.value === "superseded" ? editionIn(form.elements.edition) : "");
  const editor = exampleEditor(field, edition, () => game()?.slug ?? "");
  for (const name of ["game", "status", "edition"]) form.elements[name]?.addEventListener("change", editor.recheck);
  editor.report.after(tableButton(field));
  const spare = field.cloneNode();
  if (field.value) return;
  const offerAnother = () => {
    field.closest(".editor").after(spare);
    spare.ariaLabel = `Example ${form.querySelectorAll(".examples textarea").length}`;
    rulingExampleEditor(spare);
  };
  field.addEventListener("input", offerAnother, { once: true });
}

const EDITORS = { prose: proseEditor, script: scriptEditor, text: cardTextEditor, example: rulingExampleEditor };

function addEditors(root) {
  for (const field of root.querySelectorAll("textarea[data-editor]:not([name*=__prefix__])")) EDITORS[field.dataset.editor](field);
}

/** A new record's lists of editions follow the game that is picked. */
function offerOwnEditions() {
  for (const option of form.querySelectorAll("select:is([name$=since], [name=edition], [name=superseded_in]) option")) {
    option.hidden = Boolean(option.value && game()) && !game().editions.includes(Number(option.value));
  }
}

offerOwnEditions();
form.elements.game?.addEventListener("change", offerOwnEditions);
addEditors(document);
document.addEventListener("formset:added", (event) => addEditors(event.target));
django.jQuery.ajaxPrefilter((request) => {
  request.url += `?for_game=${gameId()}`;
});
