// Draws one frame of a trace (see engine/kernel/trace.py) in the layout of its game's profile (engine/profile.py).
import { GAMES } from "/games.js";
import { h } from "./dom.js";

const POSTURES = ["exhausted", "attacking", "defending"];

/** The places between the players, with the cards that they claim. */
function placesBetween(layout, cards) {
  return layout.between.flatMap(({ zone, label, type, hidden_when_empty }) => {
    if (type) {
      const places = cards.filter((card) => card.zone === "play" && card.types?.includes(type));
      return places.map((place) => placeAt(place, cards));
    }
    const there = cards.filter((card) => card.zone === zone);
    return hidden_when_empty && !there.length ? [] : [{ label, cards: there }];
  });
}

function placeAt(place, cards) {
  const label = [place.name, ...(place.states ?? [])].join(" · ");
  return { place, label, cards: cards.filter((card) => card.at === place.id) };
}

export function statWord(layout, stat) {
  return layout.stat_names[stat] ?? stat.replaceAll("_", " ");
}

function shiftOf(card, stat) {
  return (card.changes ?? []).reduce((total, [name, by]) => total + (name === stat ? by : 0), 0);
}

function nameOf(card) {
  return card.hero ? card.controller : card.name;
}

/** A hero with no card of its own is drawn only once something happens to it. */
function worthDrawing(card) {
  return !card.hero || !card.blank || card.states || card.keywords || card.changes;
}

class Picture {
  constructor(layout, frame, before, hands) {
    Object.assign(this, { layout, frame, before, hands });
    this.between = placesBetween(layout, frame.cards);
    const revealed = frame.cards.filter((card) => card.revealed && card.zone !== "chain");
    if (revealed.length) this.between.push({ label: "revealed", cards: revealed });
    this.inPlay = new Set(["play", "chain", ...layout.in_play]);
    this.claimed = new Set(this.between.flatMap((zone) => [zone.place, ...zone.cards]));
  }

  changed(card) {
    return this.before && JSON.stringify(card) !== JSON.stringify(this.before.cards.find((old) => old.id === card.id));
  }

  /** A button if the table is being played on, and otherwise a plain element. */
  tappable(tag, card, classes, ...children) {
    if (!this.hands || !card) return h(tag, { class: classes }, children);
    const isUsable = this.hands.usable?.has(card.id);
    const attributes = { type: "button", class: [...classes, isUsable && "usable"], "data-id": String(card.id) };
    const hint = isUsable && h("span", { class: "visually-hidden" }, " (can be tapped to act)");
    return h("button", { ...attributes, onclick: () => this.hands.onTap(card) }, children, hint);
  }

  numbers(card) {
    const isShown = (stat) => !this.layout.unshown_stats.includes(stat) && !(card.hero && /^(life|health)$/.test(stat));
    const number = (value, word, tone) => h("span", { class: tone }, h("b", {}, String(value)), ` ${word} `);
    const stats = Object.entries(card.stats ?? {}).filter(([stat]) => isShown(stat));
    const numbers = stats.map(([stat, value]) => {
      const shift = shiftOf(card, stat);
      return number(value, statWord(this.layout, stat), shift > 0 ? "raised" : shift < 0 && "lowered");
    });
    return h("span", { class: "numbers" }, numbers, card.damage > 0 && number(card.damage, "damage", "hurt"));
  }

  piece(card, withOwner) {
    const marks = ["piece", this.changed(card) && "changed", card.variant];
    const title = h("span", { class: "title" }, card.name, " ");
    const states = card.states ?? [];
    if (!this.inPlay.has(card.zone) && !card.revealed) {
      const tags = [withOwner && `${card.controller}'s`, ...states].filter(Boolean);
      const below = tags.length > 0 && h("span", { class: "tags" }, tags.join(" · "));
      return this.tappable("div", card, [...marks, "small"], title, below);
    }
    const host = this.frame.cards.find((other) => other.id === card.attached_to);
    const tags = [
      withOwner && `${card.controller}'s`,
      ...states.map((state) => this.layout.state_names[state] ?? state),
      ...(card.keywords ?? []),
      ...Object.entries(card.counters ?? {}).map(([name, count]) => `${count} × ${name}`),
      host && `on ${nameOf(host)}`,
    ];
    const posture = POSTURES.filter((state) => states.includes(state));
    const below = h("span", { class: "tags" }, tags.filter(Boolean).join(" · "), " ");
    return this.tappable("div", card, [...marks, ...posture], title, below, this.numbers(card));
  }

  zone({ label, cards, place }, isShared) {
    const pieces = cards.map((card) => this.piece(card, isShared && card.controller !== "nobody"));
    const heading = this.tappable("span", place, ["label"], label);
    return h("div", { class: ["zone", isShared && "shared"] }, heading, h("div", { class: "row" }, pieces));
  }

  zoneName(zone) {
    return zone === "play" ? this.layout.home : (this.layout.zone_names[zone] ?? zone);
  }

  /** A player's own zones, those in play first. */
  zonesOf(player, hero) {
    const heroes = new Set(this.frame.cards.filter((card) => card.hero).map((card) => card.id));
    const zones = new Map();
    for (const card of this.frame.cards.filter((each) => !this.claimed.has(each) && worthDrawing(each))) {
      const inAnArea = heroes.has(card.at);
      const isTheirs = inAnArea ? card.at === hero?.id : card.controller === player.name;
      if (card.zone === "chain" || !isTheirs) continue;
      const own = card.hero && card.zone === "play" ? "hero" : this.zoneName(card.zone);
      const label = inAnArea ? "in this area" : own;
      zones.set(label, [...(zones.get(label) ?? []), card]);
    }
    const rank = ([card]) => (card.hero ? 0 : this.inPlay.has(card.zone) ? 1 : card.zone === "hand" ? 2 : 3);
    return [...zones].map(([label, cards]) => ({ label, cards })).sort((a, b) => rank(a.cards) - rank(b.cards));
  }

  amounts(player, index) {
    const was = this.before?.players[index].amounts;
    return Object.entries(player.amounts).map(([name, value]) => {
      const differs = was && was[name] !== value;
      const now = name === "level" ? `level ${value}` : `${value} ${value === 1 ? name.replace(/s$/, "") : name}`;
      const text = differs && name in was ? `${was[name]} → ${now}` : now;
      return h("span", { class: ["amount", differs && "changed"] }, text, " ");
    });
  }

  seat(player, index) {
    const hero = this.frame.cards.find((card) => card.hero && card.controller === player.name);
    const zones = this.zonesOf(player, hero);
    const piles = Object.entries(player.blanks).map(([zone, count]) => `${this.zoneName(zone)}: ${count} blank`);
    const marks = ["player", player.name === this.frame.turn && "has-turn", player.defeated && "defeated"];
    const facts = [h("b", {}, player.name), " ", player.defeated && "defeated", this.amounts(player, index)];
    return h(
      "div",
      { class: ["seat", player.name === this.hands?.decides && "decides"] },
      this.tappable(
        "div",
        hero && { ...hero, isPlayer: true },
        marks,
        facts,
        h("span", { class: "piles" }, piles.join(" · ")),
      ),
      zones.length > 0 &&
        h(
          "div",
          { class: "zones" },
          zones.map((zone) => this.zone(zone)),
        ),
    );
  }

  /** Triggers that wait to go on the chain are drawn on it, since that is where players look for them. */
  chain() {
    const link = (item, marks) => h("li", { class: marks }, `${item.label} (${item.controller})`);
    const links = [
      ...this.frame.chain.map((item) => link(item)),
      ...(this.frame.waiting ?? []).map((item) => link(item, "waiting")),
    ];
    if (!this.layout.chain) return false;
    const label = h("span", { class: "label" }, this.layout.chain, links.length ? "" : ": empty");
    return h("div", { class: "zone shared" }, label, links.length > 0 && h("ol", { class: "stack" }, links));
  }

  middle() {
    // A card that has left the chain's list but not its zone is the one resolving now.
    const isListed = (card) => this.frame.chain.some((item) => item.label.includes(card.name));
    const resolving = this.frame.cards.filter((card) => card.zone === "chain" && !isListed(card));
    const zones = [...this.between, ...(resolving.length ? [{ label: "resolving", cards: resolving }] : [])];
    const parts = [...zones.map((zone) => this.zone(zone, true)), this.chain()].filter(Boolean);
    return parts.length > 0 && h("div", { class: "middle" }, parts);
  }

  /** A modified number, as its sum by source. */
  sum(card, stat) {
    const own = card.changes.filter(([name]) => name === stat);
    const terms = own.map(([, by, source]) => `${by < 0 ? "−" : "+"} ${Math.abs(by)} (${source})`);
    const [total, word] = [card.stats[stat], statWord(this.layout, stat)];
    return h(
      "li",
      {},
      h("b", {}, nameOf(card)),
      `: ${total - shiftOf(card, stat)} ${terms.join(" ")} = ${total} ${word}`,
    );
  }

  sums() {
    const changedStats = (card) => [...new Set((card.changes ?? []).map(([stat]) => stat))];
    const lines = this.frame.cards.flatMap((card) => changedStats(card).map((stat) => this.sum(card, stat)));
    return lines.length > 0 && h("ul", { class: "sums" }, lines);
  }

  draw() {
    // The last seat, the opponent or the Master, sits across the table from the others.
    const seats = this.frame.players.map((player, index) => this.seat(player, index));
    const status = h("p", { class: "status" }, `${this.frame.turn}'s turn · ${this.frame.status}`);
    return h("div", { class: "table" }, status, seats.pop(), this.middle(), seats, this.sums());
  }
}

/**
 * What differs from `before` is marked. With `hands`, cards and players are buttons: `onTap` gets the card,
 * `usable` holds the ids to mark, and `decides` names the player who is to act.
 */
export function drawTable(game, frame, before, hands) {
  return new Picture(GAMES[game].table, frame, before, hands).draw();
}
