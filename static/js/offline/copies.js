// The saved games. Each is one file (rulings/web/offline_copy.py) in the browser's cache storage.
const MOST_TRIES = 12;
const loaded = new Map();

export const canSave = "serviceWorker" in navigator && "caches" in self;

const shelf = () => caches.open("games");
const addressOf = (game) => `/${game}/offline.json`;

/** When a game was saved and how much it holds, without reading it. Null if it is not saved. */
export async function label(game) {
  const response = canSave && (await (await shelf()).match(addressOf(game)));
  return response ? JSON.parse(response.headers.get("Saved")) : null;
}

export async function load(game) {
  if (!loaded.has(game)) {
    const about = await label(game);
    if (!about) return null;
    loaded.set(game, { ...(await (await (await shelf()).match(addressOf(game))).json()), game, at: about.at });
  }
  return loaded.get(game);
}

/** The server answers 503 while it is making the file. */
async function download(game) {
  for (let tries = 1; ; tries++) {
    const response = await fetch(addressOf(game), { cache: "no-cache" });
    if (response.ok) return response.text();
    if (response.status !== 503 || tries === MOST_TRIES) throw new Error("The site could not send it just now.");
    await new Promise((resolve) => setTimeout(resolve, 1000 * (Number(response.headers.get("Retry-After")) || 5)));
  }
}

/** An older copy stays until the new one is whole. */
export async function save(game) {
  const text = await download(game);
  const { rulings, cards } = JSON.parse(text);
  const about = JSON.stringify({ at: Date.now(), rulings: rulings.length, cards: cards.length });
  // Without the worker, the copy could not be opened when it is needed.
  const registration = await navigator.serviceWorker.register("/service-worker.js");
  if (!registration.active) await installed(registration.installing ?? registration.waiting);
  await (await shelf()).put(addressOf(game), new Response(text, { headers: { Saved: about } }));
  loaded.delete(game);
  navigator.storage?.persist?.();
}

function installed(worker) {
  return new Promise((resolve, reject) => {
    worker.addEventListener("statechange", () => {
      if (worker.state === "activated") resolve();
      if (worker.state === "redundant") reject(new Error("The reader could not be stored."));
    });
  });
}

export async function remove(game) {
  await (await shelf()).delete(addressOf(game));
  loaded.delete(game);
}

export function savedAt(at) {
  const date = new Date(at);
  const time = document.createElement("time");
  time.dateTime = date.toISOString();
  time.textContent = date.toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return time;
}
