// @ts-check
// The settlement's shortcuts and running totals. They only fill in the form: the server works out what is paid.
"use strict";

(() => {
  /** @type {(row: Element, prefix: string) => HTMLInputElement | null} */
  const field = (row, prefix) => row.querySelector(`[name^=${prefix}_]`);
  /** @type {(row: Element) => number} */
  const size = (row) => Number(row.getAttribute("data-count") ?? 1);
  /** Reads a whole number with or without its separators. Anything else counts as 0 until the server names the fault.
   * @type {(input: HTMLInputElement | null) => number} */
  const whole = (input) => (/^\s*(\d+|\d{1,3}([., ]\d{3})+)\s*$/.test(input?.value ?? "") ? Number(input?.value.replace(/\D/g, "")) : 0);
  /** How many of a row's items their holder asks to sell, and to keep. @type {(row: Element) => number[]} */
  const wishes = (row) => (row.querySelector(".sale-mark")?.getAttribute("data-mark") ?? "0,0").split(",").map(Number);

  /** How many of a row's items are marked for sale. @param {Element} row */
  function selling(row) {
    if (field(row, "destino")) return field(row, "destino")?.value === "v" ? 1 : 0;
    return field(row, "vender")?.checked ? Math.max(size(row) - whole(field(row, "quedar")), 0) : 0;
  }

  /** @param {Element} row @param {number} count */
  function sell(row, count) {
    const [destination, box, kept] = [field(row, "destino"), field(row, "vender"), field(row, "quedar")];
    if (destination && (count > 0 || destination.value === "v")) destination.value = count > 0 ? "v" : "";
    if (box) box.checked = count > 0;
    if (kept) kept.value = String(count > 0 ? size(row) - count : 0);
  }

  /** "Sell all" spares what a player has asked to keep, and what the DM has sent elsewhere from the bag. @param {Element} row */
  function sellable(row) {
    const destination = field(row, "destino")?.value;
    return destination && destination !== "v" ? 0 : size(row) - wishes(row)[1];
  }

  /** @type {(button: Element) => Element[]} */
  const rowsOf = (button) => [...document.querySelectorAll(`.sales ${button.getAttribute("data-sell")}`)].filter(sellable);
  /** @type {(rows: Element[]) => boolean} */
  const allSelling = (rows) => rows.length > 0 && rows.every((row) => selling(row) >= sellable(row));

  /** @param {string} member @param {number[]} figures gross, sales, adjustments and total */
  function show(member, figures) {
    const words = figures.map(new Intl.NumberFormat(document.documentElement.lang, { useGrouping: true }).format);
    document.querySelectorAll(`#gold [data-member="${member}"] td`).forEach((cell, i) => cell.replaceChildren(words[i]));
    document.querySelector(`[data-total="${member}"]`)?.replaceChildren(words[3]);
  }

  /** @param {Element} panel */
  function salesIn(panel) {
    let sum = 0;
    for (const row of panel.querySelectorAll(".sale")) {
      sum += selling(row) * whole(field(row, "precio"));
      row.querySelector("[data-selling]")?.replaceChildren(`${selling(row)}/${size(row)}`);
    }
    return sum;
  }

  /** What each member gains by the bag's sales, which join the pot of their room. @returns {Map<string, number>} */
  function bagShares() {
    const [pots, gains] = [new Map(), new Map()];
    for (const row of document.querySelectorAll("#bag .sale")) {
      const [room, sharers] = [row.getAttribute("data-room"), row.getAttribute("data-sharers")?.split(",") ?? []];
      const before = pots.get(room) ?? Number(row.getAttribute("data-pot"));
      const after = before + selling(row) * whole(field(row, "valor"));
      pots.set(room, after);
      sharers.forEach((member, rank) => {
        gains.set(member, (gains.get(member) ?? 0) + shareOf(after, sharers.length, rank) - shareOf(before, sharers.length, rank));
      });
    }
    return gains;
  }

  function refresh() {
    if (!document.querySelector(".sales .closing")) return;
    const fromBag = bagShares();
    let party = [0, 0, 0, 0];
    for (const panel of document.querySelectorAll(".seller[data-member]")) {
      const [member, sales] = [panel.getAttribute("data-member") ?? "", salesIn(panel)];
      const [gross, adjustments] = [Number(panel.getAttribute("data-gross")) + (fromBag.get(member) ?? 0), Number(panel.getAttribute("data-adjustments"))];
      const earned = gross + sales + adjustments;
      const fall = /** @type {HTMLInputElement | null} */ (document.querySelector(`[name="caido_${member}"]`));
      const lost = fall?.value.trim() ? Math.max(earned, 0) : 0;
      const figures = [gross, sales, adjustments - lost, earned - lost];
      show(member, figures);
      party = party.map((sum, i) => sum + figures[i]);
    }
    show("0", party);
    for (const button of document.querySelectorAll("[data-sell]")) button.setAttribute("aria-pressed", String(allSelling(rowsOf(button))));
  }

  document.addEventListener("click", (event) => {
    const button = closest(event, ".sales button[type=button]");
    const row = button?.closest(".sale");
    if (button?.dataset.sell) {
      const rows = rowsOf(button);
      const undo = allSelling(rows);
      for (const each of rows) sell(each, undo ? 0 : Math.max(sellable(each), selling(each)));
    } else if (button?.id === "apply-marks") {
      for (const each of document.querySelectorAll(".sale[data-count]")) {
        sell(each, Math.min(Math.max(selling(each), wishes(each)[0]), sellable(each)));
      }
    } else if (row) {
      sell(row, selling(row) > 0 ? selling(row) - 1 : size(row));
    }
    if (button) refresh();
  });

  document.addEventListener("input", (event) => {
    const row = closest(event, ".sale [type=checkbox]")?.closest(".sale");
    if (row) sell(row, field(row, "vender")?.checked ? size(row) : 0);
    if (closest(event, ".sales")) refresh();
  });
  document.addEventListener("page:ready", refresh);
  addEventListener("pageshow", refresh); // Back restores the ticks after the page is ready
  // Paper has the breakdown too.
  addEventListener("beforeprint", () => byId("breakdown")?.setAttribute("open", ""));
})();
