import { exampleEditor, gameOf } from "./examples.js";

const form = document.querySelector("#sandbox");
const { example, edition } = form.elements;
const editor = exampleEditor(example, () => edition.value);

function offerOwnEditions() {
  const game = gameOf(example.value);
  for (const group of edition.querySelectorAll("optgroup")) group.hidden = group.disabled = !!game && group.dataset.for !== game;
  if (edition.selectedOptions[0].parentElement.disabled) edition.value = "";
}

offerOwnEditions();
example.addEventListener("input", offerOwnEditions);
edition.addEventListener("change", editor.recheck);
example.addEventListener("keydown", (event) => event.key === "Enter" && (event.ctrlKey || event.metaKey) && form.requestSubmit());

document.querySelector("#share")?.addEventListener("click", async (event) => {
  if (!navigator.clipboard) return;
  event.preventDefault();
  const copied = await navigator.clipboard.writeText(event.target.href).then(() => true, () => false);
  document.querySelector("#shared").textContent = copied ? "Link copied." : "Copy this page's address to share it.";
});
