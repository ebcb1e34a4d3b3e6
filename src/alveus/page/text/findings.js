// `#/findings`: the lab's findings, as texts/findings.md gives them.

import { ask } from "../api/ask.js";
import { fill, h } from "../shell/dom.js";
import { words } from "../shell/words/reading.js";

/** @param {import("../shell/router.js").Visit} visit */
export async function render({ root }) {
  fill(
    root,
    h("article", { class: "findings", lang: "en" }, (await ask("findings", {})).map(build)),
  );
}

/** @param {import("../api/models.js").Element | string} node @returns {HTMLElement | string} */
function build(node) {
  if (typeof node === "string") return node;
  if (node.svg) {
    const src = URL.createObjectURL(new Blob([node.svg], { type: "image/svg+xml" }));
    return h("img", { src, alt: node.children.join(""), onload: () => URL.revokeObjectURL(src) });
  }
  const element = h(
    /** @type {keyof HTMLElementTagNameMap} */ (node.tag),
    { href: node.href, rel: node.href && "noreferrer" },
    node.children.map(build),
  );
  if (node.tag !== "table") return element;
  // A table too wide for a phone scrolls by itself, so the keyboard must be able to reach it.
  return h(
    "div",
    { class: "wide", tabindex: 0, role: "group", "aria-label": words.findings.table },
    element,
  );
}
