// @ts-check
// Follows the expedition while the page is visible, and announces each revision it hears of.
// It listens to an event stream, and polls for as long as that is refused or held back, as some tunnels do.
"use strict";

(() => {
  // In milliseconds. A stream sends an event on opening, and then one at least every 20 s.
  const FIRST_EVENT = 4000;
  const LONGEST_SILENCE = 30_000;
  const POLL_EVERY = 3000;
  const RETRY_STREAM = 30_000;

  /** @type {EventSource | undefined} */
  let stream;
  /** The next thing to do about the stream: give up on it, or try it again. @type {number | undefined} */
  let streamTimer;
  /** @type {AbortController | undefined} */
  let polling;

  const address = () => document.querySelector("[data-live]")?.getAttribute("data-live");

  /** @param {number} revision @param {string} lastMark */
  function announce(revision, lastMark) {
    showToast("offline", false);
    document.dispatchEvent(new CustomEvent("live:revision", { detail: revision }));
    document.dispatchEvent(new CustomEvent("live:marks", { detail: lastMark }));
  }

  /** @param {() => void} next @param {number} delay */
  function after(next, delay) {
    clearTimeout(streamTimer);
    streamTimer = setTimeout(next, delay);
  }

  /** @param {AbortSignal} stopped */
  async function poll(stopped) {
    while (!stopped.aborted) {
      const reply = await fetch(`${address()}?sondeo=1`, { signal: AbortSignal.timeout(LONGEST_SILENCE) }).catch(() => undefined);
      const version = reply?.ok && (await reply.json().catch(() => undefined));
      if (stopped.aborted) return;
      if (reply?.redirected || accessEnded(reply)) return location.reload(); // the page itself says how, or leads to the login
      if (version) announce(version.revision, version.marca ? String(version.marca) : "");
      else showToast("offline", true);
      await new Promise((wake) => setTimeout(wake, POLL_EVERY));
    }
  }

  function stopPolling() {
    polling?.abort();
    polling = undefined;
  }

  function fallBack() {
    stream?.close();
    if (!polling) poll((polling = new AbortController()).signal);
    after(connect, RETRY_STREAM);
  }

  function disconnect() {
    stream?.close();
    clearTimeout(streamTimer);
    stopPolling();
  }

  // Browsers allow six connections to a host, so a hidden tab gives its stream up.
  function connect() {
    const from = address();
    if (!from || document.hidden) return disconnect();
    stream?.close();
    const opened = (stream = new EventSource(from));
    after(fallBack, FIRST_EVENT);
    opened.onmessage = (event) => {
      stopPolling();
      after(fallBack, LONGEST_SILENCE);
      announce(Number(event.data), event.lastEventId);
    };
    opened.addEventListener("gone", () => location.reload());
    opened.onerror = () => {
      // The browser tries again by itself after a lost connection, and gives up on any answer but 200.
      if (opened.readyState === EventSource.CLOSED) return fallBack();
      if (!polling) showToast("offline", true);
    };
  }

  document.addEventListener("page:ready", connect);
  document.addEventListener("visibilitychange", connect);
  addEventListener("online", connect);
  addEventListener("pagehide", disconnect);
  addEventListener("pageshow", (event) => event.persisted && connect());
})();
