// What can be done with a game: share it, write it out, or send it to the managers.
import { h } from "../dom.js";
import { read } from "./address.js";
import { button, notice, sheet } from "./parts.js";
import { post, sentenceFor } from "./server.js";

/** The desk opens the table in a window of this name, and waits for an example. */
const isForDesk = window.name === "example-table" && window.opener;

function copier(label, text, status) {
  const failed = () => status.replaceChildren("This browser will not copy it. Select it and copy it yourself.");
  const copy = async () => navigator.clipboard.writeText(text);
  return button(label, () => copy().then(() => status.replaceChildren("Copied."), failed), "primary");
}

function share() {
  const status = h("p", { class: "meta", role: "status" });
  const link = h("input", { readonly: "readonly", value: location.href, "aria-label": "Link to this game" });
  link.addEventListener("focus", () => link.select());
  const send = navigator.share && button("Send it", () => navigator.share({ url: location.href }).catch(() => {}));
  sheet.open(
    "Share this game",
    h("p", {}, "The link holds the set-up and every choice. Nothing is stored."),
    h(
      "div",
      { class: "fields" },
      link,
      h("div", { class: "foot" }, send, copier("Copy the link", location.href, status)),
    ),
    status,
  );
}

function shortfall({ example_is_whole, prompt }) {
  if (!example_is_whole) return "The example stops before the end: the rest is more than one example can say.";
  return prompt && prompt.type !== "move" && "The example stops before the move that is under way.";
}

function showExample(position) {
  const status = h("p", { class: "meta", role: "status" }, shortfall(position));
  const example = h("input", { type: "hidden", name: "example", value: position.example });
  const toSandbox = h("button", { class: "button" }, "Open in the sandbox");
  sheet.open(
    "As an example",
    h("pre", { tabindex: "0", id: "example" }, position.example),
    h(
      "form",
      { class: "foot", method: "post", action: "/sandbox/" },
      example,
      toSandbox,
      copier("Copy it", position.example, status),
    ),
    status,
  );
}

function askForRuling() {
  const { setup, choices, seed } = read();
  const problem = h("div");
  const send = h("button", { class: "button primary" }, "Send to the rules managers");
  async function onsubmit(event) {
    event.preventDefault();
    send.disabled = true;
    try {
      const fields = { ...Object.fromEntries(new FormData(event.target)), setup, seed, choices: choices.join(".") };
      const { detail } = await post("ask", fields);
      sheet.open("Sent", h("p", { class: "notice holds", role: "status" }, detail));
    } catch (error) {
      problem.replaceChildren(notice(sentenceFor(error)));
      send.disabled = false;
    }
  }
  const question = h("textarea", {
    name: "question",
    rows: "3",
    maxlength: "300",
    required: "required",
    "data-focus": "true",
  });
  sheet.open(
    "Ask for a ruling",
    h("p", { class: "meta" }, "This game goes with your question."),
    h(
      "form",
      { class: "fields", onsubmit },
      h("label", {}, "Your question", question),
      h("label", {}, "How to reach you (optional)", h("input", { name: "contact", maxlength: "200" })),
      problem,
      send,
    ),
  );
}

function handToDesk(position) {
  window.opener.postMessage({ example: position.example }, location.origin);
  window.close();
}

export function waysToKeep(position) {
  return h(
    "div",
    { class: "keep" },
    isForDesk && button("Use this as the example", () => handToDesk(position), "primary"),
    button("Share", share),
    button("Show as an example", () => showExample(position)),
    !isForDesk && button("Ask for a ruling", askForRuling),
  );
}
