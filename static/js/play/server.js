// All that the table knows of the rules comes through here.

/** The server understood the request, and said no. */
export class Refusal extends Error {
  constructor(body) {
    super(body.detail ?? Object.values(body).flat().join(" "));
    this.body = body;
  }
}

async function json(address, options) {
  const response = await fetch(address, options);
  if (response.ok) return response.json();
  if ([400, 403].includes(response.status)) throw new Refusal(await response.json());
  throw new Error(response.status === 429 ? (await response.json()).detail : "The site did not answer properly.");
}

export function sentenceFor(error) {
  return error instanceof TypeError ? "The table needs a connection, and the site cannot be reached." : error.message;
}

export function play({ setup, choices, seed }, signal) {
  const body = JSON.stringify({ setup, choices, seed });
  return json("/api/v1/play/", { method: "POST", headers: { "Content-Type": "application/json" }, body, signal });
}

/** `fields` is an object, or a list of pairs. */
export function post(route, fields, signal) {
  return json(`/table/${route}/`, { method: "POST", body: new URLSearchParams(fields), signal });
}

export async function findCards(game, q, signal) {
  return (await json(`/api/v1/cards/?${new URLSearchParams({ game, q, page_size: 8 })}`, { signal })).results;
}

/** A list made by the server's own template, or nothing. */
export async function rulingsOn(position) {
  const rules = position.story.flatMap((chapter) => chapter.told.map((entry) => entry.rule?.number));
  const query = new URLSearchParams([
    ["edition", position.rules_edition],
    ...position.names.slice(0, 30).map((name) => ["card", name]),
    ...[...new Set(rules.filter(Boolean))].slice(-40).map((number) => ["rule", number]),
  ]);
  const response = await fetch(`/table/rulings/${position.game}/?${query}`);
  return response.ok ? new DOMParser().parseFromString(await response.text(), "text/html").querySelector("ul") : null;
}
