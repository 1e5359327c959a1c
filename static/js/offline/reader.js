// The page that stands in for any other when there is no connection: it draws its address from the saved games.
import { h } from "../dom.js";
import { load, savedAt } from "./copies.js";
import { drawRow } from "./saving.js";
import { search } from "./search.js";

const LIST = "/offline/";
const AT_ONCE = 30;
const NEED_THE_SERVER = { table: "The table", sandbox: "The sandbox" };
const [saving, reading, searchBox] = ["#saving", "#reading", "form.search"].map((id) => document.querySelector(id));
const rows = [...saving.querySelectorAll("[data-game]")];

function row({ url, title, line, warning }) {
  const badge = warning && h("p", {}, h("span", { class: "verdict fails" }, warning));
  return h("li", {}, h("a", { href: url }, title), badge, line && h("p", {}, line));
}

function listOf(heading, pages, atOnce = AT_ONCE) {
  const list = h("ul", { class: "rulings" });
  function showMore() {
    const shown = list.children.length;
    list.append(...pages.slice(shown, shown + atOnce).map(row));
    more.hidden = list.children.length === pages.length;
  }
  const more = h("button", { type: "button", class: "button", onclick: showMore }, `More ${heading.toLowerCase()}`);
  showMore();
  return pages.length > 0 && [h("h2", {}, heading), list, h("p", {}, more)];
}

/** The server's own templates made this HTML, and escaped what people wrote. */
function nodesOf(html) {
  return [...new DOMParser().parseFromString(html, "text/html").body.childNodes];
}

function liveLink(words) {
  return h("a", { href: location.href, "data-live": "true" }, words);
}

function stamp(copies) {
  const each = ({ name, at }) => [`${name} as saved on `, savedAt(at), ". "];
  return h("p", { class: "notice saved-at" }, copies.map(each), "It may have changed. ", liveLink("Try the live page"));
}

function unavailable(title, reason) {
  const ways = [liveLink("Try again"), " or see ", h("a", { href: LIST }, "what is saved"), "."];
  return { title, content: [h("p", { class: "notice error" }, reason), h("p", {}, ways)] };
}

async function found(query) {
  const question = query.get("q") ?? "";
  const games = rows.map((each) => each.dataset.game).filter((game) => game === (query.get("game") || game));
  const copies = (await Promise.all(games.map(load))).filter(Boolean);
  if (!copies.length) return unavailable("No connection", "Search needs a connection, or a game that was saved.");
  searchBox.elements.q.value = question;
  const [rulings, cards] = [copies.flatMap((copy) => copy.rulings), copies.flatMap((copy) => copy.cards)];
  const hits = search([...rulings, ...cards], question);
  const [someCards, someRulings] = [(page) => !page.cards, (page) => page.cards].map((isOne) => hits.filter(isOne));
  const lists = [listOf("Rulings", someRulings, 8), listOf("Cards", someCards, 8)];
  const note = hits.length
    ? "These share words with your search, and may not answer it."
    : "Nothing saved has those words.";
  const content = [h("p", { class: "meta" }, note), hits[0]?.cards ? lists : lists.reverse()];
  return { title: "Search", copies, content };
}

function ofGame(copy, path) {
  const page = [...copy.rulings, ...copy.cards].find(({ url }) => url === path);
  const crumb = h("p", { class: "eyebrow" }, h("a", { href: `/${copy.game}/` }, copy.name));
  if (page) {
    const about = copy.rulings.filter((ruling) => ruling.cards.includes(path));
    return { title: page.title, crumb, content: [nodesOf(page.html), listOf("Rulings", about)] };
  }
  if (path === `/${copy.game}/cards/`) return { title: copy.name, crumb, content: listOf("Cards", copy.cards) };
  const cards = h("p", {}, h("a", { href: `/${copy.game}/cards/` }, "Cards"));
  return path === `/${copy.game}/` && { title: copy.name, content: [cards, listOf("Rulings", copy.rulings)] };
}

async function pageAt({ pathname, searchParams }) {
  const first = pathname.split("/")[1];
  if (Object.hasOwn(NEED_THE_SERVER, first)) {
    const reason = `${NEED_THE_SERVER[first]} needs a connection, because the server plays the rules.`;
    return unavailable(NEED_THE_SERVER[first], reason);
  }
  if (pathname === "/search/") return found(searchParams);
  const copy = await load(first);
  const page = copy && ofGame(copy, pathname);
  return page ? { ...page, copies: [copy] } : unavailable("Not saved", "This page needs a connection.");
}

async function show() {
  const address = location.href;
  const isList = ["/", LIST].includes(location.pathname);
  const { title, crumb, content, copies } = isList ? { title: "Saved for offline" } : await pageAt(new URL(address));
  if (address !== location.href) return;
  document.title = `${title} · Reprise`;
  document.documentElement.dataset.game = copies?.length === 1 ? copies[0].game : "";
  saving.hidden = !isList;
  reading.hidden = isList;
  const heading = h("h1", { class: "question" }, title);
  reading.replaceChildren(h("div", {}, !isList && [copies && stamp(copies), crumb, heading, content]));
}

async function go(address) {
  history.pushState(null, "", address);
  await show();
  scrollTo(0, 0);
  reading.focus({ preventScroll: true });
}

// Within the saved games nothing waits for the network. The site's own heading and foot lead back to it.
document.querySelector("main").addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  if (!link || link.origin !== location.origin || event.ctrlKey || event.metaKey) return;
  if (link.getAttribute("href").startsWith("#")) return;
  event.preventDefault();
  const cited = link.matches(".rule-link") && reading.querySelector(".cited");
  if (cited) cited.scrollIntoView();
  else if (link.dataset.live) location.reload();
  else go(link.href);
});
searchBox.addEventListener("submit", (event) => {
  if (location.pathname === LIST && navigator.onLine) return;
  event.preventDefault();
  go(`/search/?${new URLSearchParams({ q: searchBox.elements.q.value })}`);
});
addEventListener("popstate", show);
for (const each of rows) drawRow(each);
show();
