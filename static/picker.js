// @ts-check
// Turns a field with data-suggest into a searchable picker. Without it the field still takes a typed name.
"use strict";

(() => {
  /** @type {AbortController | undefined} */
  let asking;

  /** @type {(event: Event) => HTMLInputElement | null} */
  const pickerOf = (event) => /** @type {HTMLInputElement | null} */ (closest(event, "input[data-suggest]"));
  const matches = () => [...document.querySelectorAll("#matches li")];

  function close() {
    asking?.abort();
    const input = byId("matches")?.previousElementSibling;
    for (const name of ["aria-controls", "aria-activedescendant"]) input?.removeAttribute(name);
    input?.setAttribute("aria-expanded", "false");
    byId("matches")?.remove();
  }

  /** @param {HTMLInputElement} input */
  async function suggest(input) {
    asking?.abort();
    const { signal } = (asking = new AbortController());
    /** @type {string[] | undefined} */
    const found = await fetch(`${input.dataset.suggest}?q=${encodeURIComponent(input.value)}`, { signal })
      .then((reply) => reply.json())
      .catch(() => undefined); // with no list, what is typed is still looked up when the form is sent
    if (signal.aborted) return;
    close();
    if (!found?.length || (found.length === 1 && found[0] === input.value)) return;
    const list = Object.assign(document.createElement("ul"), { id: "matches", role: "listbox", ariaLabel: input.labels?.[0]?.textContent });
    list.append(...found.map((text, i) => Object.assign(document.createElement("li"), { id: `match-${i}`, role: "option", textContent: text })));
    input.after(list);
    Object.assign(input, { role: "combobox", ariaExpanded: "true", ariaAutoComplete: "list" });
    input.setAttribute("aria-controls", list.id);
  }

  /** @param {Element} match */
  function choose(match) {
    const input = /** @type {HTMLInputElement} */ (match.parentElement?.previousElementSibling);
    input.value = match.textContent ?? "";
    close();
  }

  document.addEventListener("input", (event) => {
    const input = pickerOf(event);
    if (input) suggest(input);
  });

  document.addEventListener("keydown", (event) => {
    const [input, all] = [pickerOf(event), matches()];
    if (!input || all.length === 0) return;
    const current = all.findIndex((match) => match.ariaSelected === "true");
    if (event.key === "ArrowDown" || event.key === "ArrowUp") {
      const next = all.at(event.key === "ArrowDown" ? (current + 1) % all.length : Math.max(current, 0) - 1);
      for (const match of all) match.ariaSelected = String(match === next);
      input.setAttribute("aria-activedescendant", next?.id ?? "");
      next?.scrollIntoView({ block: "nearest" });
    } else if (event.key === "Enter" && current >= 0) {
      choose(all[current]);
    } else if (event.key === "Escape") {
      close();
    } else {
      return;
    }
    event.preventDefault();
    event.stopImmediatePropagation();
  });

  // Pressing a match must not take the focus from the field, which would close the list first.
  document.addEventListener("mousedown", (event) => closest(event, "#matches") && event.preventDefault());
  document.addEventListener("focusout", (event) => pickerOf(event) && close());
  document.addEventListener("click", (event) => {
    const [match, input] = [closest(event, "#matches li"), pickerOf(event)];
    if (match) choose(match);
    else if (input && !byId("matches")) suggest(input);
  });
})();
