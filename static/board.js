// @ts-check
// Sends the board's requests one at a time, and swaps replies in without disturbing what is being typed.
"use strict";

/**
 * @typedef {"done" | "asked" | "refused" | "unsent"} Outcome
 * @typedef {Record<string, string>} Values
 * @typedef {{run: () => Promise<unknown>, line?: string}} Job
 */

const board = (() => {
  /** Milliseconds until a request counts as unanswered. */
  const LONGEST_WAIT = 20_000;
  /** @type {Job[]} */
  let queue = [];
  let busy = false;
  /** The last request from each form that got no answer. Sent again, it keeps its nonce, so it counts once even if it had arrived.
   * @type {Map<string, {key: string, action: string, values: Values}>} */
  const unanswered = new Map();

  const boardStatus = () => byId("pulse")?.dataset ?? {};

  /** @param {Job} job */
  async function enqueue(job) {
    queue.push(job);
    if (busy) return;
    busy = true;
    byId("table")?.setAttribute("aria-busy", "true");
    for (let next; (next = queue.shift()); ) await next.run().catch(reportError);
    byId("table")?.removeAttribute("aria-busy");
    busy = false;
  }

  /** Takes the lines that were typed ahead out of the queue. @returns {string[]} */
  function takeWaitingLines() {
    const lines = queue.flatMap((job) => (job.line === undefined ? [] : [job.line]));
    queue = queue.filter((job) => job.line === undefined);
    return lines;
  }

  /** @param {Element} element @returns {string} a selector for the same control in the next drawing */
  function selectorOf(element) {
    if (element.id) return `#${CSS.escape(element.id)}`;
    const tests = ["name", "value", "href"].filter((name) => element.hasAttribute(name));
    const within = element.parentElement?.closest("[id]")?.id ?? "table";
    const action = element.closest("form")?.getAttribute("action");
    return `#${CSS.escape(within)} ${action ? `[action="${CSS.escape(action)}"] ` : ""}${element.tagName}` +
      tests.map((name) => `[${name}="${CSS.escape(element.getAttribute(name) ?? "")}"]`).join("");
  }

  /**
   * Saves edits, open sections and the focus, and returns a function that restores them after a swap.
   * @param {HTMLElement} table @param {string} sent the action of a form whose edits are spent
   */
  function remember(table, sent) {
    const restoreEdits = forms.saveEdits(table, sent);
    const folds = [...table.querySelectorAll("details[open]")].filter((fold) => !fold.querySelector(`[action="${CSS.escape(sent)}"]`));
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    const { selectionStart, selectionEnd } = focused;
    const selector = table.contains(focused) ? selectorOf(focused) : "";
    return () => {
      for (const fold of folds) byId(fold.id)?.setAttribute("open", "");
      restoreEdits();
      const twin = /** @type {HTMLInputElement | null} */ (selector ? table.querySelector(selector) : null);
      if (!twin || twin === focused && twin === document.activeElement) return;
      twin.focus({ preventScroll: true });
      if (typeof selectionStart === "number") twin.setSelectionRange(selectionStart, selectionEnd);
    };
  }

  /** Swaps in each part of a reply by its id. @param {HTMLElement} table @param {string} html @param {string} sent as in remember */
  function draw(table, html, sent) {
    document.dispatchEvent(new Event("board:drawing"));
    const restore = remember(table, sent);
    const entry = byId("entry");
    // What the sent form held is spent, and a control that is drawn the same would keep it.
    for (const form of table.querySelectorAll("form")) if (form.getAttribute("action") === sent && !form.contains(entry)) form.reset();
    const reply = document.createElement("template");
    reply.innerHTML = html;
    for (const part of [...reply.content.children]) {
      const shown = byId(part.id);
      part.removeAttribute("hx-swap-oob");
      if (shown) patch(shown, part);
    }
    if (entry && !entry.isConnected) byId("entry")?.replaceWith(entry);
    restore();
  }

  /** @type {(method: "GET" | "POST", address: string, values?: Values, source?: string) => Promise<Outcome>} */
  async function request(method, address, values, source) {
    const table = byId("table");
    if (!table) return "unsent";
    const before = { ...boardStatus() };
    const headers = { "HX-Request": "true", "Meaculpa-Revision": before.revision ?? "", "Meaculpa-Room": before.room ?? "0" };
    const body = values && new URLSearchParams(values);
    const reply = await fetch(address, { method, headers, body, signal: AbortSignal.timeout(LONGEST_WAIT) }).catch(() => undefined);
    const html = await reply?.text().catch(() => undefined);
    const outcome = /** @type {Outcome | null | undefined} */ (reply?.headers.get("Meaculpa-Outcome"));
    if (!outcome || html === undefined) {
      wordFailure(reply?.status === 500 ? reply.headers.get("X-Request-Id") : null);
      const login = reply?.headers.get("HX-Redirect");
      if (login) location.assign(login);
      else if (accessEnded(reply)) location.reload();
      return "unsent";
    }
    draw(table, html, method === "POST" ? address : "");
    // An answer that was taken comes back as its own step left things, so nobody else's step is in it.
    const own = method === "POST" && outcome === "done" ? 1 : 0;
    const byOthers = !(own && source === "field") && Number(boardStatus().revision) > Number(before.revision) + own;
    document.dispatchEvent(new CustomEvent("board:drawn", { detail: { moved: before.room !== boardStatus().room, byOthers } }));
    return outcome;
  }

  function keepAddress() {
    const { address } = boardStatus();
    if (!history.state?.htmx || address !== location.pathname + location.search) history.replaceState({ htmx: true }, "", address);
  }

  /** @type {(source: string, key: string, action: string, values: Values) => Promise<Outcome>} key is alike for a request and its retry */
  async function post(source, key, action, values) {
    const earlier = unanswered.get(source);
    const sending = earlier?.key === key ? earlier : { key, action, values };
    const outcome = await request("POST", sending.action, sending.values, source);
    if (outcome === "unsent") unanswered.set(source, sending);
    else unanswered.delete(source);
    showToast("not-saved", unanswered.size > 0);
    keepAddress();
    return outcome;
  }

  /** Gives up on what got no answer: whatever is sent next is new. */
  function forget() {
    unanswered.clear();
    showToast("not-saved", false);
  }

  /** @param {string} address */
  function visit(address) {
    enqueue({
      async run() {
        keepAddress();
        if ((await request("GET", address)) === "unsent") return;
        forget();
        history.pushState({ htmx: true }, "", boardStatus().address);
        document.dispatchEvent(new Event("board:visited"));
      },
    });
  }

  document.addEventListener("live:revision", (event) => {
    enqueue({
      async run() {
        if (/** @type {CustomEvent} */ (event).detail <= Number(boardStatus().revision)) return;
        if ((await request("GET", boardStatus().address ?? "")) !== "unsent") keepAddress();
      },
    });
  });

  document.addEventListener("click", (event) => {
    const link = closest(event, "#table a[data-board]");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    document.dispatchEvent(new Event("board:leaving"));
    visit(link.dataset.board || (link.getAttribute("href") ?? ""));
  });

  return { enqueue, takeWaitingLines, post, forget };
})();
