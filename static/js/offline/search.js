// Search by words alone. A rare word counts for more than a common one, and one in a title for most.
const MOST_WORDS = 20;
const IN_TITLE = 3;
const folded = new WeakMap();

/** Words between spaces, so that the start of one is found by looking for a space and its letters. */
function fold(text) {
  const plain = text.normalize("NFKD").replace(/[\p{M}'’]|&#x27;/gu, "");
  return ` ${(plain.toLowerCase().match(/[\p{L}\p{N}]+(\.\p{N}\w*)*/gu) ?? []).join(" ")} `;
}

function wordsOf(page) {
  if (!folded.has(page)) folded.set(page, { title: fold(page.title), body: fold(page.html.replace(/<[^>]*>/g, " ")) });
  return folded.get(page);
}

function strength(page, word) {
  const { title, body } = wordsOf(page);
  if (title.includes(` ${word}`)) return IN_TITLE;
  return body.includes(` ${word}`) ? 1 : 0;
}

/** Best first. A page needs about half of what the words are worth together, or to be named in full. */
export function search(pages, question) {
  const asked = fold(question);
  const words = [...new Set(asked.match(/\S+/g))]
    .slice(0, MOST_WORDS)
    .map((word) => word.replace(/(?<=\p{L}{3})s$/u, ""));
  const found = pages.map((page) => ({ page, strengths: words.map((word) => strength(page, word)) }));
  const worths = words.map((_, index) => {
    const count = found.filter(({ strengths }) => strengths[index]).length;
    return count ? Math.log(1 + pages.length / count) : 0;
  });
  const total = (factors) => factors.reduce((sum, factor, index) => sum + factor * worths[index], 0);
  const whole = total(words.map(() => 1));
  const isNamed = (page) => asked.includes(wordsOf(page).title);
  return found
    .filter(({ page, strengths }) => whole && (isNamed(page) || total(strengths.map(Math.sign)) >= 0.45 * whole))
    .map(({ page, strengths }) => ({ page, score: total(strengths) + (isNamed(page) ? IN_TITLE * whole : 0) }))
    .sort((one, other) => other.score - one.score || one.page.title.length - other.page.title.length)
    .map(({ page }) => page);
}
