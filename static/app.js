// @ts-check
// What every page needs: copying, printing, and saying so when a form could not be sent.
"use strict";

/** @type {(id: string) => HTMLElement | null} */
const byId = (id) => document.getElementById(id);

/** @type {(id: string, shown: boolean) => void} */
const showToast = (id, shown) => void byId(id)?.toggleAttribute("hidden", !shown);

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const closest = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** @param {HTMLElement} button */
async function copy(button) {
  const source = /** @type {HTMLTextAreaElement} */ (byId(button.dataset.copy ?? ""));
  source.select();
  // A page on plain http, such as a phone's on the LAN, has no navigator.clipboard.
  const copied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
  if (copied || document.execCommand("copy")) button.textContent = button.dataset.done ?? "";
}

/** Brings a refusal into view, and offers this browser's time zone on the first run. */
function preparePage() {
  const zone = document.querySelector(".first-run [name=zona]:not([aria-invalid])");
  if (zone instanceof HTMLInputElement && zone.value === "UTC") {
    zone.value = Intl.DateTimeFormat().resolvedOptions().timeZone;
  }
  const problem = document.querySelector("main [aria-invalid], main .refuses, #question button");
  if (problem instanceof HTMLElement) {
    problem.closest("details")?.setAttribute("open", "");
    problem.focus();
    problem.scrollIntoView({ block: "center" });
  }
  for (const picture of document.querySelectorAll(".avatar > img")) {
    if (picture instanceof HTMLImageElement && picture.complete && !picture.naturalWidth) picture.hidden = true;
  }
  document.dispatchEvent(new Event("page:ready"));
}

// A picture that cannot be fetched gives way to the initial under it.
document.addEventListener("error", (event) => closest(event, ".avatar > img")?.setAttribute("hidden", ""), true);

document.addEventListener("click", (event) => {
  const copier = closest(event, "[data-copy]");
  if (copier) copy(copier);
  if (closest(event, "[data-print]")) print();
});

document.addEventListener("htmx:afterRequest", (event) => {
  const { xhr, requestConfig } = /** @type {CustomEvent} */ (event).detail;
  if (requestConfig?.boosted) showToast("not-saved", xhr.status === 0 || (xhr.status >= 500 && xhr.status !== 507));
});

document.addEventListener("htmx:afterSettle", (event) => {
  if (event.target === document.body) setTimeout(preparePage);
});

document.addEventListener("DOMContentLoaded", preparePage);
