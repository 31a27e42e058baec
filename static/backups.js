// @ts-check
// A download does not replace the page, so an earlier refusal and the typed password would stay on it.
"use strict";

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.closest("#download")) return;
  for (const refusal of document.querySelectorAll("main .refuses, #download .problem")) refusal.remove();
  for (const field of form.querySelectorAll("[aria-invalid]")) {
    field.removeAttribute("aria-invalid");
    field.removeAttribute("aria-describedby");
  }
  setTimeout(() => form.reset()); // once the browser has read the fields
});
