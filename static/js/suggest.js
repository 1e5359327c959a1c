// Suggestions under the search box, as one types.
import { Listbox, h, whenIdle } from "./dom.js";

const KINDS = { card: "Card", rule: "Rule" };
const VERDICTS = { fails: "Its example fails. ", error: "Its example cannot be run. " };

function draw(hit) {
  const warning = hit.status === "superseded" ? "Superseded. " : (VERDICTS[hit.verdict] ?? "");
  return h("li", { "data-game": hit.game }, hit.title, h("small", {}, h("b", { class: "game-name" }, hit.game_name), " ", KINDS[hit.type] ?? warning + hit.answer));
}

for (const form of document.querySelectorAll("form[data-suggest]")) {
  const field = form.elements.q;
  Object.assign(field, { role: "combobox", ariaExpanded: "false" });
  const list = new Listbox(field, "Suggestions", (hit) => location.assign(hit.url));
  form.append(list.element);
  const suggest = whenIdle(120, async (signal) => {
    if (field.value.trim().length < 2) return list.show([]);
    const query = new URLSearchParams([...new FormData(form), ["typing", "1"], ["page_size", "6"]]);
    const { results } = await (await fetch(`${form.dataset.suggest}?${query}`, { signal })).json();
    if (document.activeElement === field) list.show(results, draw);
  });
  field.addEventListener("input", suggest);
}
