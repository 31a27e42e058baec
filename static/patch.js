// @ts-check
// Brings a part of the board up to date by changing only what differs.
// A slow phone then has no need to style, lay out and paint the pad again after every roll.
"use strict";

/** A link, a control or a picture that differs is replaced, so that the focus never changes meaning. Anything else is patched inside. */
const REPLACED = "a, button, input:not([type=hidden]), select, textarea, output, img, svg";
/** A message is replaced even by the same words, so that it is shown and read out again. */
const MESSAGE = "[role=alert], [role=status]";

/** @param {ChildNode} shown @param {ChildNode} fresh */
function patch(shown, fresh) {
  if (fresh instanceof Element && fresh.matches(MESSAGE)) return shown.replaceWith(fresh);
  if (shown.isEqualNode(fresh)) return;
  if (shown instanceof Text && fresh instanceof Text) return void (shown.data = fresh.data);
  if (!(shown instanceof Element && fresh instanceof Element) || shown.tagName !== fresh.tagName || shown.id !== fresh.id) {
    return shown.replaceWith(fresh);
  }
  if (shown.id === "entry") return; // it holds what is being typed
  if (fresh.matches(REPLACED) || shown.getAttribute("action") !== fresh.getAttribute("action")) return shown.replaceWith(fresh);
  for (const name of shown.getAttributeNames()) if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const name of fresh.getAttributeNames()) {
    const value = fresh.getAttribute(name) ?? "";
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
  let [old, child] = [shown.firstChild, fresh.firstChild];
  while (old || child) {
    const next = [old?.nextSibling ?? null, child?.nextSibling ?? null]; // read first, since either node may be about to move
    if (old && child) patch(old, child);
    else if (child) shown.append(child);
    else old?.remove();
    [old, child] = next;
  }
}
