// @ts-check
// What every page needs: copying, printing, ignoring double clicks, and saying so when a form could not be sent.
"use strict";

/** @type {(id: string) => HTMLElement | null} */
const byId = (id) => document.getElementById(id);

/** @type {(id: string, shown: boolean) => void} */
const showToast = (id, shown) => void byId(id)?.toggleAttribute("hidden", !shown);

/** @type {(event: Event, selector: string) => HTMLElement | null} */
const closest = (event, selector) => (event.target instanceof Element ? event.target.closest(selector) : null);

/** A tunnel that is down may answer 404 too, but only the server numbers its replies. @param {Response | undefined} reply */
const accessEnded = (reply) => (reply?.status === 403 || reply?.status === 404) && reply.headers.has("X-Request-Id");

/** One sharer's part of some gold. Spare coins go to the lowest ranks. @type {(total: number, sharers: number, rank: number) => number} */
const shareOf = (total, sharers, rank) => Math.floor(total / sharers) + (rank < total % sharers ? 1 : 0);

/** @param {HTMLElement} button */
async function copy(button) {
  const source = /** @type {HTMLTextAreaElement} */ (byId(button.dataset.copy ?? ""));
  source.select();
  // A page on plain http, such as a phone's on the LAN, has no navigator.clipboard.
  const copied = await navigator.clipboard?.writeText(source.value).then(() => true, () => false);
  if (copied || document.execCommand("copy")) button.textContent = button.dataset.done ?? "";
}

/** Writes each start time in this browser's zone. */
function showLocalTimes() {
  for (const time of document.querySelectorAll("time[data-local]")) {
    const start = new Date(time.getAttribute("datetime") ?? "");
    time.textContent = start.toLocaleString(document.documentElement.lang, {
      weekday: "long", day: "numeric", month: "long", hour: "2-digit", minute: "2-digit", timeZoneName: "short",
      year: start.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    });
  }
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
  showLocalTimes();
  document.dispatchEvent(new Event("page:ready"));
}

/**
 * The second click of a double click would land on the next question's button. But two quick
 * taps on a die are two rolls, and undo is meant to be pressed again and again.
 * @param {PointerEvent} event
 */
function mayRepeat(event) {
  if (!closest(event, "main form button:not(#undo, [name=accion], .keypad *, .fewer)")) return true;
  return event.pointerType !== "mouse" && (!closest(event, "#table") || closest(event, ".pad button, [value=t]") !== null);
}

// A picture that cannot be fetched is removed, which shows the initial under it.
document.addEventListener("error", (event) => closest(event, ".avatar > img")?.setAttribute("hidden", ""), true);

document.addEventListener("click", (event) => {
  const copier = closest(event, "[data-copy]");
  if (copier) copy(copier);
  if (closest(event, "[data-print]")) print();
  if (event.detail > 1 && !mayRepeat(event)) event.preventDefault();
  // "No" keeps the form under the question as it was typed. The board draws itself again instead.
  if (closest(event, "#question a") && !closest(event, "#table")) {
    event.preventDefault();
    byId("question")?.remove();
  }
});

/** Words the notice of a failed request: a fault with its code, or else silence. @param {string | null} code */
function wordFailure(code) {
  const toast = byId("not-saved");
  if (toast) toast.textContent = (code ? toast.dataset.fault?.replace("%s", code) : toast.dataset.silence) ?? "";
}

document.addEventListener("htmx:afterRequest", (event) => {
  const { xhr, requestConfig } = /** @type {CustomEvent} */ (event).detail;
  wordFailure(xhr.status === 500 ? xhr.getResponseHeader("X-Request-Id") : null);
  if (requestConfig?.boosted) showToast("not-saved", xhr.status === 0 || (xhr.status >= 500 && xhr.status !== 507));
});

document.addEventListener("htmx:afterSettle", (event) => {
  if (event.target === document.body) setTimeout(preparePage);
});

document.addEventListener("DOMContentLoaded", preparePage);
