// Draws one frame of a trace (see engine/kernel/trace.py) in the layout of its game's profile (engine/profile.py).
import { GAMES } from "/games.js";
import { h } from "./dom.js";

/** The places between the players, with the cards that they claim. */
function placesBetween(layout, cards) {
  return layout.between.flatMap(({ zone, label, type, hidden_when_empty }) => {
    if (type) return cards.filter((card) => card.types?.includes(type)).map((place) => placeAt(place, cards));
    const there = cards.filter((card) => card.zone === zone);
    return hidden_when_empty && !there.length ? [] : [{ label, cards: there }];
  });
}

function placeAt(place, cards) {
  const label = [place.name, ...(place.states ?? [])].join(" · ");
  return { place, label, cards: cards.filter((card) => card.at === place.id) };
}

class Picture {
  constructor(layout, frame, before) {
    Object.assign(this, { layout, frame, before });
    this.between = placesBetween(layout, frame.cards);
    this.inPlay = new Set(["play", "chain", ...layout.in_play]);
    this.claimed = new Set(this.between.flatMap((zone) => [zone.place, ...zone.cards]));
  }

  changed(card) {
    return this.before && JSON.stringify(card) !== JSON.stringify(this.before.cards.find((old) => old.id === card.id));
  }

  piece(card, withOwner) {
    const marks = ["piece", this.changed(card) && "changed", card.variant];
    if (!this.inPlay.has(card.zone)) return h("div", { class: [...marks, "small"] }, h("span", { class: "title" }, card.name));
    const states = card.states ?? [];
    const host = this.frame.cards.find((other) => other.id === card.attached_to);
    const counters = Object.entries(card.counters ?? {}).map(([name, count]) => `${count} × ${name}`);
    const tags = [withOwner && `${card.controller}'s`, ...states, ...(card.keywords ?? []), ...counters, host && `on ${this.nameOf(host)}`];
    const numbers = Object.entries(card.stats ?? {})
      .filter(([stat]) => !this.layout.unshown_stats.includes(stat) && !(card.hero && ["life", "health"].includes(stat)))
      .map(([stat, value]) => {
        const shift = shiftOf(card, stat);
        return h("span", { class: shift > 0 ? "raised" : shift < 0 && "lowered" }, h("b", {}, String(value)), ` ${this.layout.stat_names[stat] ?? stat}`);
      });
    if (card.damage) numbers.push(h("span", { class: "hurt" }, h("b", {}, String(card.damage)), " damage"));
    const posture = ["exhausted", "attacking", "defending"].filter((state) => states.includes(state));
    return h(
      "div",
      { class: [...marks, ...posture, states.includes("expended") && "exhausted"] },
      h("span", { class: "title" }, card.name),
      h("span", { class: "tags" }, tags.filter(Boolean).join(" · ")),
      h("span", { class: "numbers" }, numbers),
    );
  }

  nameOf(card) {
    return card.hero ? card.controller : card.name;
  }

  zone(label, cards, shared) {
    const pieces = cards.map((card) => this.piece(card, shared && card.controller !== "nobody"));
    return h("div", { class: ["zone", shared && "shared"] }, h("span", { class: "label" }, label), h("div", { class: "row" }, pieces));
  }

  /** A hero with no card of its own is drawn only once something happens to it. */
  worthDrawing(card) {
    return !card.hero || !card.blank || card.damage || card.states || card.keywords || card.changes;
  }

  seat(player, index) {
    const hero = this.frame.cards.find((card) => card.hero && card.controller === player.name);
    const heroes = new Set(this.frame.cards.filter((card) => card.hero).map((card) => card.id));
    const zones = new Map();
    for (const card of this.frame.cards.filter((each) => !this.claimed.has(each) && this.worthDrawing(each))) {
      const inAnArea = heroes.has(card.at);
      if (card.zone === "chain" || (inAnArea ? card.at !== hero?.id : card.controller !== player.name)) continue;
      const label = inAnArea ? "in this area" : card.hero && card.zone === "play" ? "hero" : card.zone === "play" ? this.layout.home : (this.layout.zone_names[card.zone] ?? card.zone);
      zones.set(label, [...(zones.get(label) ?? []), card]);
    }
    const was = this.before?.players[index].amounts;
    const amounts = Object.entries(player.amounts).map(([name, value]) => {
      const differs = was && was[name] !== value;
      return h("span", { class: ["amount", differs && "changed"] }, differs && name in was ? `${was[name]} → ` : "", name === "level" ? `level ${value}` : `${value} ${value === 1 ? name.replace(/s$/, "") : name}`);
    });
    const piles = Object.entries(player.blanks).map(([zone, count]) => `${this.layout.zone_names[zone] ?? zone}: ${count} blank`);
    const inPlayFirst = [...zones].sort(([, a], [, b]) => this.inPlay.has(b[0].zone) - this.inPlay.has(a[0].zone) || !!b[0].hero - !!a[0].hero);
    return h(
      "div",
      { class: "seat" },
      h(
        "div",
        { class: ["player", player.name === this.frame.turn && "has-turn", player.defeated && "defeated"] },
        h("b", {}, player.name),
        player.defeated && "defeated",
        amounts,
        h("span", { class: "piles" }, piles.join(" · ")),
      ),
      zones.size > 0 && h("div", { class: "zones" }, inPlayFirst.map(([label, cards]) => this.zone(label, cards))),
    );
  }

  middle() {
    const links = this.frame.chain.map((item) => h("li", {}, `${item.label} (${item.controller})`));
    const label = h("span", { class: "label" }, this.layout.chain, links.length ? "" : ": empty");
    const chain = this.layout.chain && h("div", { class: "zone shared" }, label, h("ol", { class: "stack" }, links));
    // A card that has left the chain's list but not its zone is the one resolving now.
    const resolving = this.frame.cards.filter((card) => card.zone === "chain" && !this.frame.chain.some((item) => item.label.includes(card.name)));
    const zones = this.between.map((zone) => this.zone(zone.label, zone.cards, true));
    if (resolving.length) zones.push(this.zone("resolving", resolving, true));
    return (chain || zones.length > 0) && h("div", { class: "middle" }, zones, chain);
  }

  /** Each modified number, as its sum by source. */
  sums() {
    const lines = this.frame.cards.flatMap((card) =>
      [...new Set((card.changes ?? []).map(([stat]) => stat))].map((stat) => {
        const terms = card.changes.filter(([name]) => name === stat).map(([, by, source]) => `${by < 0 ? "−" : "+"} ${Math.abs(by)} (${source})`);
        const base = card.stats[stat] - shiftOf(card, stat);
        return h("li", {}, h("b", {}, this.nameOf(card)), `: ${base} ${terms.join(" ")} = ${card.stats[stat]} ${this.layout.stat_names[stat] ?? stat}`);
      }),
    );
    return lines.length > 0 && h("ul", { class: "sums" }, lines);
  }

  draw() {
    // The last seat, the opponent or the Master, sits across the table from the others.
    const seats = this.frame.players.map((player, index) => this.seat(player, index));
    return h("div", { class: "table" }, h("p", { class: "status" }, this.frame.status), seats.pop(), this.middle(), seats, this.sums());
  }
}

function shiftOf(card, stat) {
  return (card.changes ?? []).reduce((total, [name, by]) => total + (name === stat ? by : 0), 0);
}

export function drawTable(game, frame, before) {
  return new Picture(GAMES[game].table, frame, before).draw();
}
