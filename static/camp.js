// @ts-check
// Keeps the camp's clocks and health current between actions, and keeps the page from shifting while it is tapped.
"use strict";

(() => {
  const RECEIPT_STAYS = 6000;
  const DOUBLE_TAP = 700; // milliseconds
  const SAME_SPOT = 30; // pixels
  // The wall clock, since performance.now() stops while a phone sleeps.
  let drawnAt = Date.now();
  let drawnHP = 0;

  /** Formats a wait as the server does. @param {number} milliseconds */
  function span(milliseconds) {
    const seconds = Math.ceil(milliseconds / 1000);
    const minutes = Math.ceil(seconds / 60);
    if (seconds < 60) return `${seconds} s`;
    if (seconds < 600 && seconds % 60) return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
    return minutes <= 90 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  }

  /** @param {HTMLElement} clock @param {number} elapsed */
  function countDown(clock, elapsed) {
    const left = Math.max(0, Number(clock.dataset.countdown) - elapsed);
    const owner = /** @type {HTMLElement} */ (clock.closest("[data-ends]"));
    const crop = /** @type {HTMLProgressElement | null} */ (owner.querySelector("[data-grows]"));
    if (crop) crop.value = crop.max - left;
    if (clock.textContent !== span(left)) clock.textContent = span(left);
    if (left > 0) return;
    clock.parentElement?.remove();
    owner.classList.remove("waiting");
    if (owner.dataset.ends === "reload") location.reload(); // the visit tells how the attack went
  }

  /** @param {HTMLElement} health @param {number} elapsed */
  function heal(health, elapsed) {
    const bar = /** @type {HTMLProgressElement} */ (health.querySelector("progress"));
    const points = Math.floor((elapsed - Number(health.dataset.healsIn)) / Number(health.dataset.healsEvery)) + 1;
    const hp = Math.min(bar.max, drawnHP + Math.max(0, points));
    if (hp === bar.value) return;
    bar.value = hp;
    /** @type {Element} */ (health.querySelector("span")).textContent = `${hp}/${bar.max}`;
    health.classList.toggle("low", hp * 4 <= bar.max);
  }

  function tick() {
    const health = byId("salud");
    if (!health || document.hidden) return;
    const elapsed = Date.now() - drawnAt;
    heal(health, elapsed);
    for (const clock of document.querySelectorAll("[data-countdown]")) countDown(/** @type {HTMLElement} */ (clock), elapsed);
    if (elapsed > RECEIPT_STAYS) document.querySelector("main > .agrees")?.remove();
  }

  function begin() {
    drawnAt = Date.now();
    drawnHP = byId("salud")?.querySelector("progress")?.value ?? 0;
  }

  /** Where "Cosechar" was tapped, if that was the last tap. @type {MouseEvent | undefined} */
  let harvestTap;

  /** Harvesting puts the buttons that plant under the same finger. @param {MouseEvent} tap */
  function repeatsHarvest(tap) {
    if (!harvestTap || !closest(tap, "#plantar .levels button:not(#cosechar)")) return false;
    const near = Math.hypot(tap.clientX - harvestTap.clientX, tap.clientY - harvestTap.clientY) < SAME_SPOT;
    return near && tap.detail > 0 && Date.now() - drawnAt < DOUBLE_TAP;
  }

  htmx.config.scrollIntoViewOnBoost = false;
  document.addEventListener("htmx:afterSwap", (event) => {
    begin();
    const ran = /** @type {CustomEvent} */ (event).detail.requestConfig?.elt?.matches(".levels");
    const news = document.querySelector(".attack") ?? (ran && !document.querySelector("main > .refuses") ? byId("resultado") : null);
    news?.classList.add("fresh");
    news?.scrollIntoView({ block: "nearest" });
  });
  document.addEventListener("click", (event) => {
    closest(event, "main > p.notice")?.remove();
    // The page can be redrawn between the two halves of a double click, and the second would pay again.
    if (event.detail > 1 && closest(event, "main form:not(.levels) button")) event.preventDefault();
    if (repeatsHarvest(event)) event.preventDefault();
    else harvestTap = closest(event, "#cosechar") ? event : undefined;
  });
  begin();
  setInterval(tick, 250);
})();
