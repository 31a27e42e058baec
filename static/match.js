// @ts-check
// Keeps a duel's page live. The socket signals a change, and the page is then fetched again.
"use strict";

(() => {
  const duel = byId("duel");
  if (!duel) return;
  const { here = "", match } = duel.dataset;
  const REQUEST_LIMIT = 8000;
  const LOBBY_POLL = 5000;
  /** Whether the player is in a queue or a live match, and so must be heard even from a hidden tab. */
  let awaits = duel.hasAttribute("data-awaits");

  // The countdown runs on the time that the server said was left, so a wrong clock here does not matter.

  const [navigation] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  let deadline = (navigation?.responseStart ?? 0) + Number(duel.dataset.left);

  function drawCountdown() {
    const countdown = /** @type {HTMLElement | null} */ (document.querySelector(".countdown"));
    const number = countdown?.querySelector("b");
    if (!countdown || !number) return;
    const left = Math.max(0, deadline - performance.now());
    const seconds = Math.ceil(left / 1000);
    const urgent = countdown.matches(".pressing") && seconds <= 5;
    countdown.querySelector("rect")?.setAttribute("width", `${Math.min(100, (100 * left) / Number(countdown.dataset.length))}%`);
    countdown.classList.toggle("urgent", urgent);
    if (number.textContent === String(seconds)) return;
    number.textContent = String(seconds);
    if (urgent && seconds > 0 && document.querySelector("#stage form")) Versus.sound("tick");
  }

  // Drawing

  let asked = 0;
  let drawn = 0;
  let lastCue = "";

  /** @param {Element} part */
  function preparePart(part) {
    const offer = part.querySelector("[data-offer]");
    if (offer && Versus.wants("rematch")) {
      offer.removeAttribute("hidden");
      Versus.sound("start");
    }
    if (part.id !== "stage") return;
    // A binary round gives its verdict on answering, and again when it closes: it sounds once.
    const cued = part.querySelector("[data-cue]");
    const cue = cued?.getAttribute("data-cue") ?? "";
    if (cue && cue !== lastCue) Versus.feedback(cue, cued);
    lastCue = cue;
    /** @type {HTMLElement | null} */ (part.querySelector("[autofocus]"))?.focus();
    showToast("duel-refusal", false);
  }

  /** @param {HTMLElement} fresh */
  function redraw(fresh) {
    deadline = performance.now() + Number(fresh.dataset.left);
    awaits = fresh.hasAttribute("data-awaits");
    for (const part of document.querySelectorAll("[data-part]")) {
      const next = fresh.querySelector(`[data-part="${part.getAttribute("data-part")}"]`);
      const facts = next?.getAttribute("data-facts") ?? "";
      if (!next || facts === part.getAttribute("data-facts")) continue;
      part.setAttribute("data-facts", facts);
      part.replaceChildren(...next.childNodes);
      /** @type {any} */ (window).htmx.process(part);
      preparePart(part);
    }
    drawCountdown();
  }

  /**
   * Draws the page that a request ends at, unless a later request's has been drawn.
   * @type {(address: string, options?: RequestInit) => Promise<Document>}
   */
  async function request(address, options) {
    const turn = ++asked;
    const reply = await fetch(address, { ...options, signal: AbortSignal.timeout(REQUEST_LIMIT) });
    if (reply.status >= 500) throw new Error(reply.statusText);
    const page = new DOMParser().parseFromString(await reply.text(), "text/html");
    const fresh = page.getElementById("duel");
    if (!fresh) location.replace(here); // the session has ended, or the game was closed
    else if (turn > drawn) redraw(fresh);
    drawn = Math.max(drawn, turn);
    return page;
  }

  let stale = false;
  let refreshing = false;

  async function refresh() {
    stale = true;
    if (refreshing) return;
    refreshing = true;
    while (stale) {
      stale = false;
      await request(here).catch(socket.reconnect); // connecting again refreshes again
    }
    refreshing = false;
  }

  /** @type {(form: HTMLFormElement, button: HTMLElement | null) => Promise<void>} */
  async function move(form, button) {
    if (form.ariaBusy) return;
    const body = new URLSearchParams(/** @type {any} */ (new FormData(form)));
    if (button instanceof HTMLButtonElement && button.name) body.set(button.name, button.value);
    form.ariaBusy = "true";
    button?.classList.add("chosen");
    const refusal = await request(form.action, { method: "POST", body }).then(
      (page) => page.querySelector("main > .refuses")?.textContent,
      () => byId("not-saved")?.textContent,
    );
    form.ariaBusy = null;
    button?.classList.remove("chosen");
    const echo = form.isConnected && form.querySelector("output");
    if (refusal) Versus.feedback("wrong", form);
    if (refusal && echo) return void (echo.value = refusal);
    byId("duel-refusal")?.replaceChildren(refusal ?? "");
    showToast("duel-refusal", Boolean(refusal));
  }

  // The socket

  /** @param {{type: string, matchId?: string}} event */
  function onEvent({ type, matchId }) {
    if (type === "MATCH_FOUND" && matchId !== match) {
      Versus.sound("start");
      setTimeout(() => location.replace(`/sala/${matchId}`), 400);
    } else if (type === "ACHIEVEMENT_UNLOCKED") {
      Versus.refresh();
    } else {
      if (type === "MATCH_END") Versus.refresh();
      refresh();
    }
  }

  const socket = duelSocket({
    destinations: ["/user/queue/match", "/user/queue/achievements", ...(match ? [`/topic/match/${match}`] : [])],
    onEvent,
    onReady() {
      showToast("duel-offline", false);
      refresh();
    },
    onDrop(failures) {
      showToast("duel-offline", failures > 0);
      // A refused socket does not say why. The page does.
      if (failures > 0) request(here).catch(() => {});
    },
  });

  duel.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (!form.matches(".duel-move")) return;
    event.preventDefault();
    move(form, event.submitter);
  });
  // A user may hold only a few sockets, so a forgotten tab gives its own up.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && !awaits) socket.disconnect();
    else if (!socket.isOpen()) socket.connect();
    else if (!document.hidden) refresh();
  });
  addEventListener("online", socket.connect);
  addEventListener("pageshow", (event) => event.persisted && socket.connect());

  if (Versus.wants("rematch")) duel.querySelector("[data-offer]")?.removeAttribute("hidden");
  if (match) setInterval(drawCountdown, 50);
  else setInterval(() => document.hidden || !socket.isOpen() || refresh(), LOBBY_POLL); // nothing announces that someone else has queued
  socket.connect();
})();
