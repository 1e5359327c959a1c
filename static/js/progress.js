// Progress on the desk's long requests, and "select all".
import { h } from "./dom.js";

const address = document.querySelector("[data-progress]").dataset.progress;
const state = async () => (await fetch(address)).json();

for (const form of document.querySelectorAll("form[data-slow]")) {
  form.addEventListener("submit", () => {
    const [bar, words] = [h("progress"), h("span", {}, " Working…")];
    form.querySelector(".tools").replaceChildren(h("span", { role: "status" }, bar, words));
    setInterval(async () => {
      const { job } = await state();
      if (!job) return;
      Object.assign(bar, { max: job.total, value: job.done });
      words.textContent = ` ${job.what}: ${job.done} of ${job.total}`;
    }, 500);
  });
}

const due = document.querySelector("[data-replays-due]");
if (due) {
  setInterval(async () => {
    const { replays_due: left } = await state();
    if (!left) location.reload();
    due.querySelector("span").textContent = left;
    due.querySelector("progress").value = due.dataset.replaysDue - left;
  }, 1000);
}

document.addEventListener("change", ({ target }) => {
  if (!target.dataset.selectAll) return;
  for (const box of document.querySelectorAll(`input[name^="${target.dataset.selectAll}"]`)) box.checked = target.checked;
});
