// @ts-check
// Keeps the roster's "all" box and its rows' boxes in step.
"use strict";

const UNTICKED = "[type=checkbox][name=personaje]:not(:checked)";

document.addEventListener("change", (event) => {
  const box = /** @type {HTMLInputElement} */ (event.target);
  const all = /** @type {HTMLInputElement | null} */ (document.querySelector("[name=todos]"));
  if (box === all) {
    for (const row of document.querySelectorAll("[name=personaje]")) Object.assign(row, { checked: all.checked });
  } else if (all?.checked && box.name === "personaje") {
    all.indeterminate = document.querySelector(UNTICKED) !== null;
  }
});

// "All" reaches the rows on other pages too, so the unticked ones are sent as exceptions to it.
document.addEventListener("formdata", (event) => {
  const { formData } = /** @type {FormDataEvent} */ (event);
  if (!formData.has("todos")) return;
  for (const row of document.querySelectorAll(UNTICKED)) formData.append("excepto", row.getAttribute("value") ?? "");
});
