// @ts-check
// Keeps the roster's "all" box and its rows' boxes in step.
"use strict";

document.addEventListener("change", (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  const all = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=todos]"));
  if (box === all) {
    for (const row of document.querySelectorAll("[name=personaje]")) Object.assign(row, { checked: all.checked });
  } else if (all && box.name === "personaje" && !box.checked) {
    all.checked = false;
  }
});
