// @ts-check
// The review queue's box that ticks every question on the page.
"use strict";

document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const all = target.form?.querySelector("[data-tick-all]");
  if (!(all instanceof HTMLInputElement)) return;
  const boxes = /** @type {HTMLInputElement[]} */ ([...(all.form?.querySelectorAll("[name=id]") ?? [])]);
  if (target === all) boxes.forEach((box) => (box.checked = all.checked));
  all.checked = boxes.every((box) => box.checked);
  all.indeterminate = !all.checked && boxes.some((box) => box.checked);
});
