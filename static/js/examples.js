// What the editor knows of the example language.
import { GAMES } from "/games.js";
import { Editor, fold } from "./editor.js";

const vocabularies = new Map();

export function vocabulary(game) {
  if (!vocabularies.has(game)) vocabularies.set(game, fetch(`/sandbox/phrases/${game}.json`).then((response) => response.json()));
  return vocabularies.get(game);
}

export function gameOf(text) {
  return Object.keys(GAMES).find((slug) => text.toLowerCase().includes(`a game of ${GAMES[slug].title.toLowerCase()}`));
}

/** The rest of `pattern`, if what is typed fits its start. */
function continuation(pattern, typed, words) {
  const tokens = typed.match(/(?:\w+'s )?"[^"]*"|the Master|\S+/g) ?? [];
  const partial = /\s$|"$/.test(typed) ? "" : (tokens.pop() ?? "");
  const parts = pattern.replace(/\(\w+\)/g, "").split(" ");
  const fits = (part, token) =>
    /^\{cards?\}/.test(part) ? token.endsWith('"') : part === "{int}" ? /^\d+$/.test(token) : part.startsWith("{") ? part !== "{player}" || !token.endsWith('"') : fold(part) === fold(token);
  if (tokens.length >= parts.length || !tokens.every((token, index) => fits(parts[index], token))) return [];
  const [next, ...rest] = parts.slice(tokens.length);
  const choices = words[next.slice(1, -1)] ?? [next];
  const gap = typed.endsWith('"') ? " " : "";
  return choices
    .filter((choice) => choice.toLowerCase().startsWith(partial.toLowerCase()) && (rest.length || choice !== partial))
    .map((choice) => ({ text: gap + [choice, ...rest].join(" "), partial }));
}

async function complete(before, whole) {
  const line = before.split("\n").at(-1).replace(/[“”]/g, '"');
  const step = line.match(/^\s*(?:Given|When|Then|And|But) (?:in response, )?(.*)$/);
  const game = gameOf(whole);
  if (!step) return null;
  if (!game) {
    const openings = Object.values(GAMES).map(({ title }) => ({ text: `a game of ${title} between Tyler and Nic` }));
    return { replaces: step[1].length, options: openings.filter(({ text }) => fold(text).startsWith(fold(step[1]))) };
  }
  const { phrases, words, cards } = await vocabulary(game);
  if (line.split('"').length % 2 === 0) {
    const typed = line.slice(line.lastIndexOf('"') + 1);
    const inExample = [...whole.replace(line, "").matchAll(/"([^"\n]+)"/g)].map((match) => match[1]);
    const names = [...new Set([...inExample, ...cards])].filter((name) => ` ${fold(name)}`.includes(` ${fold(typed)}`));
    // The rest of a name that is being overtyped goes too.
    return { replaces: typed.length, options: names.map((name) => ({ label: name, text: `${name}"`, swallows: /^[^"\n]*"(?=[ ,]|$)/m })) };
  }
  const keyword = [...before.matchAll(/^\s*(Given|When|Then) /gm)].at(-1)?.[1] ?? "Given";
  const player = whole.match(/(?:between|with) (.+)/)?.[1].split(/, | and | against /) ?? [];
  const atLineEnd = /^[ \t]*(\n|$)/.test(whole.slice(before.length));
  const found = atLineEnd && !step[1].endsWith('"') ? phrases[keyword].flatMap((pattern) => continuation(pattern, step[1], { ...words, player })) : [];
  const options = [...new Map(found.map((option) => [option.text, option])).values()];
  return step[1] ? { replaces: found[0]?.partial.length, options } : null;
}

export function exampleEditor(field, edition = () => "", game = () => "") {
  async function check(example, signal) {
    const body = new URLSearchParams({ example, edition: edition(), game: game() });
    const { results, detail } = await (await fetch("/sandbox/check/", { method: "POST", body, signal })).json();
    if (!results) return [{ message: detail }];
    const faults = results.filter(({ verdict }) => verdict === "fails" || verdict === "error");
    const distinct = new Map(faults.map(({ line, message }) => [`${line} ${message}`, { line, message, bad: true }]));
    const fine = results.every(({ verdict }) => verdict === "holds") ? "✓ It holds." : "It runs. With no Then, it checks nothing.";
    const omits = [...new Set(results.flatMap(({ omits }) => omits))].map((omitted) => ({ message: `Left out of ${omitted}` }));
    return faults.length ? [...distinct.values()] : [{ message: fine }, ...omits];
  }
  return new Editor(field, { complete, check });
}
