import { exampleEditor, gameOf } from "./examples.js";

const form = document.querySelector("#sandbox");
const { example, edition } = form.elements;
const editor = exampleEditor(example, () => edition.value);
const [share, shared, results] = ["#share", "#shared", "#results"].map((id) => document.querySelector(id));
const ran = { text: example.defaultValue, edition: edition.querySelector("[selected]")?.value ?? "" };

function offerOwnEditions() {
  const game = gameOf(example.value);
  for (const group of edition.querySelectorAll("optgroup")) {
    group.disabled = Boolean(game) && group.dataset.for !== game;
    group.hidden = group.disabled;
  }
  if (edition.selectedOptions[0].parentElement.disabled) edition.value = "";
}

/** As `sandbox_url` in rulings/web/sandbox_links.py makes it. */
async function linkTo(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const query = new URLSearchParams({ e: base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "") });
  if (edition.value) query.set("edition", edition.value);
  return `${location.pathname}?${query}#results`;
}

/** The result is of the text that was run, and the link is to the text on screen. */
async function followEdit() {
  offerOwnEditions();
  if (!results) return;
  const text = example.value;
  const isStale = text !== ran.text || edition.value !== ran.edition;
  results.classList.toggle("stale", isStale);
  document.querySelector("#stale").hidden = !isStale;
  const link = await linkTo(text);
  if (!share || text !== example.value) return;
  share.href = link;
  share.hidden = link.length > Number(share.dataset.longest);
  shared.textContent = share.hidden ? "This example is too long for a link." : "";
}

followEdit();
for (const event of ["input", "change"]) form.addEventListener(event, followEdit);
edition.addEventListener("change", editor.recheck);
example.addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
});

share?.addEventListener("click", (event) => {
  if (!navigator.clipboard) return;
  event.preventDefault();
  navigator.clipboard.writeText(share.href).then(
    () => shared.replaceChildren("Link copied."),
    () => location.assign(share.href),
  );
});
