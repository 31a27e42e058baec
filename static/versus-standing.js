// @ts-check
// On a page that is not a duel's own, keeps a queued player's place and tells them of their rival.
// It never leaves the page for them, since they may be typing.
"use strict";

(() => {
  const POLL = 5000; // only a match's own page hears of its end
  const shown = () => document.querySelector("#duel-standing [data-standing]")?.getAttribute("data-standing");
  const socket = duelSocket({ destinations: ["/user/queue/match"], onEvent: hear, onReady: refresh });
  let announced = shown();
  let asked = 0;

  /** @param {{type: string, matchId?: string}} event */
  function hear({ type, matchId }) {
    if (type !== "MATCH_FOUND") return;
    if (matchId !== announced) Versus.sound("start");
    announced = matchId;
    refresh();
  }

  async function refresh() {
    const source = byId("duel-standing")?.dataset.source;
    if (!source) return;
    const turn = ++asked;
    const reply = await fetch(source).catch(() => null);
    if (!reply || reply.status >= 500) return;
    const page = new DOMParser().parseFromString(await reply.text().catch(() => ""), "text/html");
    const fresh = page.querySelector("[data-standing]");
    const notice = byId("duel-standing");
    if (!notice || turn !== asked || fresh?.getAttribute("data-standing") === shown()) return;
    fresh?.querySelector("[name=volver]")?.setAttribute("value", location.pathname + location.search);
    notice.replaceChildren(fresh ?? "");
    /** @type {any} */ (window).htmx.process(notice);
    listenWhileNeeded();
  }

  // A user may hold only a few sockets, so a page with nothing to wait for has none.
  function listenWhileNeeded() {
    if (!shown()) socket.disconnect();
    else if (!socket.isOpen()) socket.connect();
  }

  document.addEventListener("page:ready", listenWhileNeeded);
  // The player may have queued in another tab, or on a page that Back has just left.
  document.addEventListener("visibilitychange", () => document.hidden || refresh().then(listenWhileNeeded));
  setInterval(() => shown() && refresh(), POLL);
})();
