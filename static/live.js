// @ts-check
// Keeps one event stream open while the page is visible, and announces each revision it hears of.
"use strict";

(() => {
  /** @type {EventSource | undefined} */
  let stream;
  /** @type {number | undefined} */
  let retry;
  /** @type {number | undefined} */
  let silence;
  // The server sends a heartbeat every 20 s. A phone that changes network gets no error, only silence.
  const LONGEST_SILENCE = 50_000;

  /** @param {number} revision */
  const announce = (revision) => document.dispatchEvent(new CustomEvent("live:revision", { detail: revision }));

  function disconnect() {
    stream?.close();
    clearTimeout(retry);
    clearTimeout(silence);
  }

  // Browsers allow six connections to a host, so a hidden tab gives its stream up.
  function connect() {
    disconnect();
    const address = document.querySelector("[data-live]")?.getAttribute("data-live");
    if (!address || document.hidden) return;
    const opened = (stream = new EventSource(address));
    opened.onmessage = (event) => {
      showToast("offline", false);
      clearTimeout(silence);
      silence = setTimeout(connect, LONGEST_SILENCE);
      announce(Number(event.data));
      document.dispatchEvent(new CustomEvent("live:marks", { detail: event.lastEventId }));
    };
    opened.addEventListener("gone", () => location.reload());
    opened.onerror = () => {
      showToast("offline", true);
      if (opened.readyState !== EventSource.CLOSED) return;
      // The browser gives up on any answer but 200: a proxy's 502, or access that ended while away.
      announce(Infinity);
      retry = setTimeout(connect, 3000);
    };
  }

  document.addEventListener("page:ready", connect);
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", (event) => event.persisted && connect());
})();
