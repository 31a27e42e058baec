// @ts-check
// Brings a part of the board up to date by changing only what differs.
// A slow phone then has no need to style, lay out and paint the pad again after every roll.
"use strict";

/** Elements that are kept and patched inside. A link or a control that differs is replaced, so that the focus never changes meaning. */
const CONTAINERS = /^(ARTICLE|ASIDE|DIV|FORM|H2|HEADER|LI|OL|SECTION|UL)$/;

/** @param {ChildNode} shown @param {ChildNode} fresh */
function patch(shown, fresh) {
  if (shown.isEqualNode(fresh)) return;
  if (!(shown instanceof Element && fresh instanceof Element) || shown.tagName !== fresh.tagName || shown.id !== fresh.id) {
    return shown.replaceWith(fresh);
  }
  if (shown.id === "entry") return; // it holds what is being typed
  if (!CONTAINERS.test(shown.tagName) || shown.getAttribute("action") !== fresh.getAttribute("action")) return shown.replaceWith(fresh);
  for (const name of shown.getAttributeNames()) if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  const [before, after] = [[...shown.childNodes], [...fresh.childNodes]];
  after.forEach((child, i) => (i < before.length ? patch(before[i], child) : shown.append(child)));
  for (const extra of before.slice(after.length)) extra.remove();
}
