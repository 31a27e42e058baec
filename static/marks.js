// @ts-check
// Shows players' marks as they arrive. On a DM's page a mark changes words in place, and never what was typed, the focus or the layout.
"use strict";

(() => {
  /** Milliseconds after a key or a press during which nothing changes, since the next one may be on its way. */
  const QUIET = 700;
  let lastInput = -Infinity;
  let pressing = false;
  /** These number the fetches, so that a reply older than the one shown is dropped. */
  let lastFetch = 0;
  let shownFetch = 0;
  /** The stream's number for the last mark that the page shows. */
  let shownMark = "";

  /** @param {Document} fresh */
  function copyMarks(fresh) {
    for (const shown of document.querySelectorAll("[data-mark]")) {
      const twin = fresh.getElementById(shown.id);
      if (!twin) continue;
      shown.setAttribute("data-mark", twin.dataset.mark ?? "");
      if (shown.matches(".choices *")) continue; // a holder's button keeps its words
      shown.textContent = twin.textContent;
      if (twin instanceof HTMLButtonElement || twin instanceof HTMLInputElement) Object.assign(shown, { value: twin.value, disabled: twin.disabled });
    }
  }

  /** @param {Document} fresh */
  function redrawPlayer(fresh) {
    const [shown, twin, focused] = [byId("player"), fresh.getElementById("player"), document.activeElement?.id];
    if (!shown || !twin || shown.dataset.drawn === twin.dataset.drawn) return;
    shown.replaceWith(twin);
    htmx.process(twin);
    if (focused) byId(focused)?.focus({ preventScroll: true });
  }

  /** @param {string} lastMark */
  async function refresh(lastMark) {
    if (!byId("player") && (lastMark === shownMark || !document.querySelector("[data-mark]"))) return;
    const turn = ++lastFetch;
    const address = byId("pulse")?.dataset.address ?? document.querySelector("[data-page]")?.getAttribute("data-page") ?? location.href;
    // After a failure the stream's next event, or its heartbeat, tries again.
    const html = await fetch(address).then((reply) => (reply.ok ? reply.text() : "")).catch(() => "");
    while (pressing || performance.now() - lastInput < QUIET) await new Promise((wake) => setTimeout(wake, 100));
    if (turn < shownFetch || !html) return;
    [shownFetch, shownMark] = [turn, lastMark];
    const fresh = new DOMParser().parseFromString(html, "text/html");
    copyMarks(fresh);
    redrawPlayer(fresh);
  }

  // It waits its turn behind the board's requests, and holds none of them up.
  document.addEventListener("live:marks", (event) => board.enqueue({ run: async () => void refresh(/** @type {CustomEvent} */ (event).detail) }));
  for (const type of ["keydown", "pointerdown", "pointerup", "pointercancel"]) {
    document.addEventListener(type, () => ([lastInput, pressing] = [performance.now(), type === "pointerdown"]), true);
  }
})();
