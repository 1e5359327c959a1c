// A text box takes only the words of what is copied from a web page. This keeps its links, headings and lists.
const BLOCKS = /^(P|DIV|UL|OL|DT|DD|TR|BLOCKQUOTE|SECTION|SUMMARY|PRE)$/;

function markdown(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data.replace(/\s+/g, " ");
  const inner = [...node.childNodes].map(markdown).join("");
  const words = inner.replace(/\s+/g, " ").trim();
  const tag = node.nodeName;
  if (tag === "STYLE" || tag === "SCRIPT") return "";
  if (tag === "BR") return "\n";
  if (tag === "IMG") return node.alt.length < 20 && node.alt ? `[${node.alt}]` : ""; // An icon in a sentence.
  if (tag === "LI") return words.includes("?") ? `\n\n${inner}\n\n` : `\n- ${words}`;
  if (tag === "TD" || tag === "TH") return `${inner} `;
  if (/^H[1-6]$/.test(tag)) return `\n\n${"#".repeat(tag[1])} ${words}\n\n`;
  if (tag === "A" && /^[#¶🔗]?$/u.test(words)) return "";
  if (tag === "A" && /^https?:/.test(node.getAttribute("href")) && !/[[\]]/.test(words)) {
    const address = node.href.replaceAll("(", "%28").replaceAll(")", "%29");
    return `${inner.match(/^ ?/)}[${words}](${address})${inner.match(/ ?$/)}`;
  }
  return BLOCKS.test(tag) ? `\n\n${inner}\n\n` : inner;
}

document.querySelector("textarea[name=text]")?.addEventListener("paste", (event) => {
  const { body } = new DOMParser().parseFromString(event.clipboardData.getData("text/html"), "text/html");
  // What an editor copies is HTML too, but only for its colours.
  if (!body.querySelector("a[href], h1, h2, h3, h4, li")) return;
  event.preventDefault();
  const text = markdown(body)
    .replace(/ *\n */g, "\n")
    .replace(/\n{3,}/g, "\n\n");
  document.execCommand("insertText", false, text.trim()); // Unlike a new value, this can be undone.
});
