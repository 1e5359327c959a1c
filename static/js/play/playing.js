// Playing: what happened, the table, and the question of the moment.
import { GAMES } from "/games.js";
import { h } from "../dom.js";
import { drawTable, statWord } from "../table.js";
import { correct, go } from "./address.js";
import { waysToKeep } from "./keeping.js";
import { button, omissions, sheet, told } from "./parts.js";
import { play, rulingsOn } from "./server.js";

const MOST_UNGROUPED = 6;
const MOST_CHANGES = 4;
// Each list of choices that has been seen with a set-up, so that after an undo the other choice stands out.
const tried = new Set();
let isRedrawing = false;

class View {
  constructor(state, position) {
    Object.assign(this, { state, position, prompt: position.prompt });
    this.options = position.prompt?.options ?? [];
    this.cards = new Map(position.frame.cards.map((card) => [card.id, card]));
    tried.add(this.key(position.choices));
  }

  key(choices) {
    return JSON.stringify([this.state.setup, this.state.seed, choices]);
  }

  option({ id, label }, marks) {
    const choices = [...this.position.choices, id];
    const mark = tried.has(this.key(choices)) && h("span", { class: "tried" }, " tried");
    // The question says the rest, and many numbers fit where few sentences do.
    const isNumber = this.prompt.type === "number" && /^\d+$/.test(id);
    return button([isNumber ? id : label, mark], () => go({ choices }), marks, { "aria-label": isNumber && label });
  }

  /** A question about cards is answered by tapping one. Any other tap says what the card is and can do. */
  tap(card) {
    const own = this.options.filter((option) => [...option.cards, ...option.aimed_at].includes(card.id));
    if (this.prompt?.type === "card" && own.length === 1) go({ choices: [...this.position.choices, own[0].id] });
    else this.showCard(card, own);
  }

  showCard(card, options) {
    const { summaries, unusable, game } = this.position;
    const why = unusable[card.id];
    const stats = Object.entries(card.stats ?? {}).map(
      ([stat, value]) => `${value} ${statWord(GAMES[game].table, stat)}`,
    );
    const facts = card.blank ? [] : [...(card.types ?? []), ...stats];
    const isIdle = !options.length && !why && this.prompt;
    const idle = this.prompt?.type === "move" ? "No move uses it." : "Answer the question first.";
    const lead = options.length ? "It cannot be played or activated now. " : "It cannot be used now. ";
    const search = `/search/?${new URLSearchParams({ q: card.name, game })}`;
    sheet.open(
      card.blank ? card.controller : card.name,
      h("p", { class: "meta" }, facts.join(" · ")),
      summaries[card.name] && h("p", { class: "summary" }, summaries[card.name]),
      why && h("div", { class: "notice error" }, h("b", {}, lead), told(why, this.position)),
      isIdle && h("p", { class: "notice" }, idle),
      h(
        "div",
        { class: "options" },
        options.map((option) => this.option(option)),
      ),
      summaries[card.name] && h("p", {}, h("a", { href: search }, "Look for rulings on it")),
    );
  }

  /** With many moves, a card that has several gets one button, which opens them. */
  grouped(moves) {
    if (moves.length <= MOST_UNGROUPED) return moves.map((move) => this.option(move));
    const byCard = new Map();
    for (const move of moves) byCard.set(move.cards[0], [...(byCard.get(move.cards[0]) ?? []), move]);
    return [...byCard].map(([id, own]) => {
      const card = this.cards.get(id);
      if (own.length === 1 || !card) return own.map((move) => this.option(move));
      const label = [card.hero ? card.controller : card.name, h("small", {}, ` ${own.length} moves…`)];
      return button(label, () => this.showCard(card, own), "", { "aria-haspopup": "dialog" });
    });
  }

  dock() {
    const { choices, summaries } = this.position;
    const isPass = (option) => this.prompt.type === "move" && !option.cards.length;
    const others = this.options.filter((option) => !isPass(option));
    const buttons = this.prompt?.type === "move" ? this.grouped(others) : others.map((each) => this.option(each));
    const isNumbers = others.every(({ id }) => /^\d+$/.test(id)) && this.prompt?.type === "number";
    const asker = this.cards.get(this.prompt?.asked_by);
    const summary = asker && summaries[asker.name];
    return h(
      "section",
      { class: "dock", "aria-labelledby": "question" },
      h("h2", { id: "question", tabindex: "-1" }, this.prompt?.question ?? "The game is over."),
      h(
        "div",
        { class: "scrolls" },
        summary && h("p", { class: "summary" }, h("b", {}, `${asker.name}: `), summary),
        buttons.length > 0 && h("div", { class: ["options", isNumbers && "numbers"] }, buttons),
      ),
      h(
        "div",
        { class: "foot" },
        this.options.filter(isPass).map((option) => this.option(option, "pass")),
      ),
      choices.length > 0 && button("Undo", () => go({ choices: choices.slice(0, -1) }), "quiet undo"),
    );
  }

  /** The few that matter, and a button for all. */
  sentences({ told: entries }) {
    const { seed } = this.state;
    function redraw() {
      isRedrawing = true;
      go({ seed: seed + 1 });
    }
    const firstLot = entries.find((entry) => entry.event === "chance");
    const line = (entry) => {
      const again = entry === firstLot && [` Seed ${seed}. `, button("Draw again", redraw, "chip")];
      return h("li", { class: entry.event, hidden: entry.routine && "hidden" }, told(entry, this.position), again);
    };
    const list = h("ol", { class: "trace", tabindex: "-1" }, entries.map(line));
    function showAll(event) {
      for (const each of list.children) each.hidden = false;
      list.focus({ preventScroll: true });
      event.target.remove();
    }
    return [
      list,
      entries.some((entry) => entry.routine) && button(`Show all ${entries.length} steps`, showAll, "chip"),
    ];
  }

  story() {
    const { story, changes, taken_back } = this.position;
    const refusal = taken_back && h("div", { class: "notice error" }, told(taken_back, this.position));
    const last = story.at(-1);
    if (story.length === 1 && last.told.length === 1) {
      const hint = "You play both sides. Tap a move, or a card to see what it can do.";
      return h("section", { class: "story" }, refusal, h("p", { class: "meta" }, hint));
    }
    // A move that takes several taps has nothing to tell until the last.
    if (!last.told.length && !refusal) return false;
    const list = (some) =>
      h(
        "ul",
        { class: "plain" },
        some.map((change) => h("li", {}, change)),
      );
    const [first, rest] =
      changes.length > MOST_CHANGES + 1 ? [changes.slice(0, MOST_CHANGES), changes.slice(MOST_CHANGES)] : [changes, []];
    const more = rest.length > 0 && h("details", {}, h("summary", {}, `${rest.length} more changes`), list(rest));
    return h(
      "section",
      { class: "story", "aria-labelledby": "last-move" },
      refusal,
      h("h2", { id: "last-move" }, last.label),
      first.length > 0 && h("div", { class: "changes" }, list(first), more),
      this.sentences(last),
    );
  }

  earlier() {
    const chapter = (each) => {
      const back = () => go({ choices: this.position.choices.slice(0, each.choices) });
      const undo = button("Go back to before this", back, "chip", {
        "aria-label": `Go back to before this: ${each.label}`,
      });
      return h("li", {}, h("h3", {}, each.label), this.sentences(each), undo);
    };
    const chapters = this.position.story.slice(1, -1);
    const list = h("ol", { class: "plain" }, chapters.map(chapter));
    const summary = h("summary", {}, `Earlier moves (${chapters.length})`);
    return chapters.length > 0 && h("details", { class: "earlier" }, summary, list);
  }

  caveat() {
    const { edition, rules_edition, omits } = this.position;
    const untaught = edition !== rules_edition && ` It has not been taught edition ${edition}.`;
    const words = `This is the engine's reading of edition ${rules_edition}, not an official answer.`;
    return [h("p", { class: "meta" }, words, untaught), omissions(omits)];
  }

  related() {
    const section = h(
      "section",
      { class: "related", hidden: "hidden" },
      h("h2", {}, "Rulings on these cards and rules"),
    );
    function show(list) {
      section.hidden = !list;
      if (list) section.append(list);
    }
    // They are an extra: the game goes on without them.
    rulingsOn(this.position).then(show, () => {});
    return section;
  }

  board() {
    const { game, frame, before } = this.position;
    const hands = {
      onTap: (card) => this.tap(card),
      usable: new Set(this.options.flatMap((option) => option.cards)),
      decides: this.prompt?.player,
    };
    return drawTable(game, frame, before, hands);
  }
}

/** Another draw may make later choices impossible, and those are dropped. */
async function positionAt(state, signal) {
  const mayDrop = isRedrawing;
  isRedrawing = false;
  try {
    return await play(state, signal);
  } catch (error) {
    const valid = error.body?.valid_choices;
    if (!mayDrop || valid === undefined) throw error;
    return play({ ...state, choices: state.choices.slice(0, valid) }, signal);
  }
}

export async function playOn(state, signal) {
  const position = await positionAt(state, signal);
  correct({ choices: position.choices });
  const view = new View(state, position);
  return {
    game: position.game,
    heading: "The table",
    tool: button("Change the set-up", () => go({ arranging: true, choices: [] }), "quiet"),
    announcement: position.outcome.join(" "),
    story: [view.story(), view.caveat()],
    board: view.board(),
    dock: view.dock(),
    more: [waysToKeep(position), view.earlier(), view.related()],
  };
}
