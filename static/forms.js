// @ts-check
// Keeps what is being typed in one form while a page is drawn again around it.
"use strict";

const forms = (() => {
  /** @type {(form: HTMLFormElement | null | undefined) => string} */
  const actionOf = (form) => form?.getAttribute("action") ?? "";

  /** @type {(control: HTMLInputElement) => Element | null | undefined} */
  const versionOf = (control) => control.form?.querySelector("[name=visto]");

  /** @param {Element} control */
  function edited(control) {
    if (control instanceof HTMLSelectElement) {
      return control.selectedIndex !== Math.max([...control.options].findIndex((option) => option.defaultSelected), 0);
    }
    if (control instanceof HTMLInputElement && /checkbox|radio/.test(control.type)) return control.checked !== control.defaultChecked;
    return "defaultValue" in control && "value" in control && control.value !== control.defaultValue;
  }

  /**
   * Saves the unsent edits under an element, and returns a function that restores them after a swap.
   * Each form keeps the version that it was drawn from, so that it is still refused if it has gone stale.
   * @param {Element} root @param {string} sent the action of the form that was just sent
   */
  function saveEdits(root, sent) {
    /** @type {HTMLInputElement[]} */
    const controls = [...root.querySelectorAll("form[method=post] :is(input, select, textarea)[id]:not(#entry, [type=file], [type=password], [type=hidden])")];
    const edits = controls.filter((control) => actionOf(control.form) !== sent && (edited(control) || control.form?.hasAttribute("data-refused")));
    // A swap may change a form in place, so what surrounds each control is read now.
    const saved = edits.map((old) => ({ old, version: versionOf(old)?.cloneNode(), open: old.closest("details")?.open }));
    return () => {
      for (const { old, version, open } of saved) {
        const twin = /** @type {HTMLInputElement | null} */ (byId(old.id));
        if (!twin) continue;
        if (twin !== old) Object.assign(twin, { value: old.value, checked: old.checked });
        if (version) versionOf(twin)?.replaceWith(version);
        if (open) twin.closest("details")?.setAttribute("open", "");
      }
    };
  }

  /**
   * What "yes" sends. If the form that caused the question has been edited since, it is that form as it is now,
   * unconfirmed: the question was about other values, and is asked again if it still applies.
   * @param {HTMLFormElement} question @returns {FormData | undefined} nothing if the question's own copy still holds
   */
  function editedSince(question) {
    const source = [...document.forms].find((form) => form !== question && actionOf(form) === actionOf(question) &&
      [...form.elements].some((control) => control.id !== "entry" && edited(control)));
    if (!source) return undefined;
    const values = new FormData(source);
    for (const [name, value] of new FormData(question)) {
      if (source.querySelector(`button[name="${CSS.escape(name)}"]`)) values.set(name, value); // the button that was pressed
    }
    return values;
  }

  document.addEventListener("htmx:configRequest", (event) => {
    const { elt, formData } = /** @type {CustomEvent} */ (event).detail;
    const values = elt.id === "question" ? editedSince(elt) : undefined;
    if (!values) return;
    for (const name of new Set(formData.keys())) formData.delete(name);
    for (const [name, value] of values) formData.append(name, value);
  });

  document.addEventListener("htmx:beforeSwap", (event) => {
    const { requestConfig, shouldSwap } = /** @type {CustomEvent} */ (event).detail;
    if (!shouldSwap || !requestConfig?.boosted || requestConfig.verb !== "post") return;
    const restore = saveEdits(document.body, actionOf(requestConfig.elt.closest("form")));
    document.addEventListener("htmx:afterSwap", restore, { once: true });
  });

  return { saveEdits, editedSince };
})();
