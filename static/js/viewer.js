// Turns an example's trace, which the page has as a list, into a table to step through.
import { h } from "./dom.js";
import { drawTable } from "./table.js";

const SWIPE = 40;
const requests = new Map();

/** `source` is an address, or `#id` for frames that came with the page. */
function tracesAt(source) {
  if (!requests.has(source)) {
    const inPage = source.startsWith("#") && document.querySelector(source).textContent;
    requests.set(source, inPage ? Promise.resolve(JSON.parse(inPage)) : fetch(source).then((response) => response.json()));
    requests.get(source).catch(() => requests.delete(source));
  }
  return requests.get(source);
}

function buildViewer(result, entries, frames) {
  const last = frames.length - 1;
  const caption = h("div", { class: "caption", "aria-live": "polite" });
  const table = h("div");
  const position = h("output", { "aria-live": "off" });
  const slider = h("input", { type: "range", min: "0", max: String(last), "aria-label": "Step", oninput: () => show(+slider.value) });
  const back = h("button", { type: "button", class: "button", onclick: () => show(step - 1) }, "Back");
  const next = h("button", { type: "button", class: "button primary", onclick: () => show(step + 1) }, "Next");
  let step = 0;
  let touchedAt;

  function show(wanted) {
    step = Math.max(0, Math.min(last, wanted));
    const entry = entries[step];
    // An opened rule has the focus, and is about to go.
    if (caption.contains(document.activeElement)) caption.parentElement.focus({ preventScroll: true });
    caption.replaceChildren(h("div", { class: entry.className }, [...entry.cloneNode(true).childNodes]));
    table.replaceChildren(drawTable(result.dataset.game, frames[step], frames[step - 1]));
    slider.value = step;
    position.value = `${step + 1} / ${last + 1}`;
    back.ariaDisabled = String(step === 0);
    next.ariaDisabled = String(step === last);
    for (const line of result.querySelectorAll(".steps li")) {
      line.classList.toggle("current", line.dataset.line === entry.dataset.line);
    }
  }

  function onkeydown(event) {
    const wanted = { ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last }[event.key];
    if (wanted === undefined || event.target === slider || event.altKey || event.metaKey) return;
    event.preventDefault();
    show(wanted);
  }

  table.addEventListener("pointerdown", (event) => (touchedAt = event.pointerType === "mouse" ? null : event));
  table.addEventListener("pointerup", (event) => {
    const across = touchedAt ? event.clientX - touchedAt.clientX : 0;
    if (Math.abs(across) > SWIPE) show(step - Math.sign(across));
  });

  show(0);
  const label = "Replay. Step with the buttons, the arrow keys or a swipe.";
  const controls = h("div", { class: "controls" }, back, slider, position, next);
  return h("div", { class: "viewer", role: "group", "aria-label": label, tabindex: "0", onkeydown }, controls, caption, table);
}

function offerRetry(result, list) {
  function retry() {
    notice.remove();
    requests.delete(result.dataset.frames);
    delete result.dataset.started;
    enhance(result);
  }
  const again = h("button", { type: "button", class: "button", onclick: retry }, "Try again");
  const notice = h("p", { class: "notice error", role: "alert" }, "The picture of the table could not be loaded. ", again);
  list.before(notice);
}

async function enhance(result) {
  const list = result.querySelector(".trace");
  if (!result.open || !list || !result.dataset.frames || "started" in result.dataset) return;
  result.dataset.started = "";
  const found = await tracesAt(result.dataset.frames).catch(() => null);
  if (!found?.traces) return offerRetry(result, list);
  const frames = found.traces[result.dataset.index];
  // If the ruling has changed since the page was loaded, or the table is too large to draw, the list stays as it is.
  if (!frames?.every(Boolean) || frames.length !== list.children.length) return;
  const playback = list.parentElement;
  playback.append(buildViewer(result, [...list.children], frames));
  playback.append(h("details", { class: "whole-trace" }, h("summary", {}, "Read it as a list"), list));
}

for (const result of document.querySelectorAll(".result")) {
  result.addEventListener("toggle", () => enhance(result));
  enhance(result);
}
