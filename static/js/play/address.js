// The address is the whole game: the set-up, the choices and the seed. See rulings/web/table_links.py.

export function read() {
  const given = new URLSearchParams(location.hash.slice(1));
  return {
    setup: given.get("setup") ?? "",
    choices: given.get("choices")?.split(".").filter(Boolean) ?? [],
    seed: Number.parseInt(given.get("seed"), 10) || 0,
    arranging: given.has("arranging"),
  };
}

export function addressOf({ setup, choices, seed, arranging }) {
  const parts = Object.entries({ setup, choices: choices.join("."), seed, arranging: arranging && 1 });
  return `${location.pathname}#${new URLSearchParams(parts.filter(([, value]) => value))}`;
}

/** Each change is a step in the browser's history, so Back takes it back. */
export function go(changes) {
  history.pushState(null, "", addressOf({ ...read(), ...changes }));
  dispatchEvent(new Event("popstate"));
}

/** Puts the address right without drawing again. */
export function correct(changes) {
  history.replaceState(null, "", addressOf({ ...read(), ...changes }));
}
