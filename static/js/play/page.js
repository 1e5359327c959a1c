// The table's page: whatever the address says is drawn.
import { GAMES } from "/games.js";
import { h } from "../dom.js";
import { go, read } from "./address.js";
import { arrange, asText } from "./arranging.js";
import { button, notice, sheet } from "./parts.js";
import { playOn } from "./playing.js";
import { Refusal, sentenceFor } from "./server.js";

const [chooser, root, announcer] = ["#choose-game", "#game", "#announcer"].map((id) => document.querySelector(id));
let loading;
let shown;

function draw({ game, heading, tool, story, board, dock, more, announcement }) {
  document.documentElement.dataset.game = game;
  const games = h("a", { href: location.pathname }, GAMES[game].title);
  root.replaceChildren(
    h("div", { class: "game-head" }, h("div", {}, h("p", { class: "eyebrow" }, games), h("h1", {}, heading)), tool),
    h("div", { class: "telling" }, story),
    h("div", { class: "board" }, board),
    dock,
    h("div", { class: "more" }, more),
  );
  announcer.textContent = announcement;
}

function wayOut(error, state) {
  if (!(error instanceof Refusal)) return button("Try again", show, "primary");
  const valid =
    error.body.valid_choices ?? (state.choices.length && !error.body.line ? state.choices.length - 1 : null);
  if (valid === null) return asText(state.setup, true);
  return button("Go back to the last move that works", () => go({ choices: state.choices.slice(0, valid) }), "primary");
}

function drawFailure(error, state) {
  const line = error.body?.line && !error.body.message ? `Line ${error.body.line}: ` : "";
  const start = h("p", {}, h("a", { href: location.pathname }, "Start with an empty table"));
  root.replaceChildren(
    h(
      "div",
      { class: "failure" },
      h("h1", { id: "question", tabindex: "-1" }, "The table"),
      notice(line + sentenceFor(error)),
      wayOut(error, state),
      start,
    ),
  );
}

async function show() {
  const state = read();
  loading?.abort();
  loading = new AbortController();
  const { signal } = loading;
  sheet.close();
  chooser.hidden = Boolean(state.setup);
  root.hidden = !state.setup;
  if (!state.setup) {
    delete document.documentElement.dataset.game;
    return;
  }
  // A second tap on the old options would answer a question that is no longer the one asked.
  root.inert = true;
  root.ariaBusy = "true";
  try {
    draw(await (state.arranging ? arrange : playOn)(state, signal));
  } catch (error) {
    if (signal.aborted) return;
    drawFailure(error, state);
  }
  root.inert = false;
  root.ariaBusy = "false";
  if (shown) root.querySelector("#question").focus({ preventScroll: true });
  // What happened is at the top, and a phone has no room for the site's own heading.
  if (!(state.arranging && shown?.arranging)) root.scrollIntoView({ block: "start" });
  shown = state;
}

addEventListener("popstate", () => {
  // The skip link changes the address too, and must not end the game.
  if (location.hash === "#main" && shown) history.back();
  else show();
});
history.scrollRestoration = "manual";
show();
