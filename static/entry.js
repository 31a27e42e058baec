// @ts-check
// The room's one field and its pad: typing ahead, keeping the focus, and never losing a line.
"use strict";

(() => {
  /** Lines typed after one that was refused. They come back one at a time. @type {string[]} */
  let held = [];
  /** The last line that was put back in the field. */
  let returned = "";
  /** Keys less than this many milliseconds apart are one burst of typing. */
  const BURST_GAP = 600;
  /** Milliseconds that a key stays pressed after the pointer lifts, unless it has sent something. */
  const CLICK_WAIT = 120;
  let typedAheadAt = -Infinity;
  /** The held line that a burst is writing. */
  let typedAheadLine = 0;
  /** @typedef {{action: string, values: Values, key: string}} Question */
  /** The question that the field's text was typed for, if another device has since answered it. @type {Question | undefined} */
  let staleQuestion;
  /** @type {Question | undefined} */
  let questionBeforeSwap;
  let textBeforeSwap = "";
  let byHandBeforeSwap = false;
  /** @type {Element | undefined} */
  let pressed;
  /** Each question that another device took away. A line typed before that happened was meant for it. @type {Question[]} */
  const answeredByOthers = [];
  /** @type {HTMLFormElement | null} */
  let notesBeforeSwap = null;

  const field = () => /** @type {HTMLTextAreaElement | null} */ (byId("entry"));
  const question = () => /** @type {HTMLFormElement | null} */ (byId("question"));
  const shape = () => byId("expect")?.dataset.shape;
  // On a touch screen, focusing the field would raise a keyboard over the pad.
  const hasKeyboard = () => matchMedia("(hover: hover) and (pointer: fine)").matches;
  /** @type {(text: string | undefined) => string | undefined} */
  const tidy = (text) => text?.replaceAll("\r", "").trim();
  /** @type {(line: string) => boolean} */
  const isUndo = (line) => line.toLowerCase() === "z";

  /** @type {(form: HTMLFormElement, submitter?: HTMLElement | null) => Values} */
  function valuesOf(form, submitter) {
    return Object.fromEntries([...new FormData(form, submitter)].map(([name, value]) => [name, String(value)]));
  }

  /** @param {string} text */
  function setText(text) {
    const entry = field();
    if (entry) entry.value = text;
    else if (text) held.unshift(text);
    refresh();
  }

  /** Stops the queue at a line that did not go through, and leaves it in the field. @param {string} text */
  function restoreLine(text) {
    const half = field()?.value === text ? "" : (field()?.value ?? "");
    const later = board.takeWaitingLines();
    // Someone typing ahead has not seen the message yet, so their keys go on into the held lines.
    if (half || later.length > 0) typedAheadAt = performance.now();
    held = [...later, half, ...held];
    typedAheadLine = later.length;
    staleQuestion = undefined; // its typist has been told, and may send it to the new question
    setText((returned = text));
    if (document.activeElement === field()) field()?.select();
  }

  /** Takes a key of a burst that began before a line was refused. @param {KeyboardEvent} event */
  function holdTypedAheadKey(event) {
    const inBurst = performance.now() - typedAheadAt < BURST_GAP && (event.key.length === 1 || event.key === "Enter");
    typedAheadAt = inBurst ? performance.now() : -Infinity;
    if (!inBurst) return false;
    event.preventDefault();
    if (event.key === "Enter") held.splice(++typedAheadLine, 0, "");
    else held[typedAheadLine] += event.key;
    refresh();
    return true;
  }

  /** What the field is answering. */
  function currentQuestion() {
    const form = field()?.form;
    if (!form) return undefined;
    const [action, values] = [form.getAttribute("action") ?? "", valuesOf(form)];
    return { action, values, key: action + values.espera };
  }

  /** @param {string} text @param {Question} [begunFor] */
  async function sendLine(text, begunFor) {
    const undo = /** @type {HTMLButtonElement | null} */ (byId("undo"));
    const asked = question();
    const answering = begunFor ?? currentQuestion();
    const confirms = asked && (isUndo(text) ? valuesOf(asked).paso : tidy(valuesOf(asked).texto) === text);
    const [action, values] =
      confirms ? [asked.getAttribute("action"), { ...valuesOf(asked), confirmado: "1" }]
      : isUndo(text) && undo?.form ? [undo.form.getAttribute("action"), valuesOf(undo.form, undo)]
      : [answering?.action, { ...answering?.values, texto: text }];
    if (!action || (await board.post("field", text, action, values)) !== "done") return restoreLine(text);
    held = held.filter(Boolean);
    if (held.length > 0 && field()?.value === "") setText(held.shift() ?? "");
  }

  /** Shows a key as pressed. A browser waits before it applies :active to a touch, and ends it before the reply comes. @param {Element} key */
  function press(key) {
    if (key === pressed) return;
    release();
    (pressed = key).setAttribute("data-pressed", "");
  }

  function release() {
    pressed?.removeAttribute("data-pressed");
    pressed = undefined;
  }

  /** A tap made before the last reply came counts only if the card still offers the same buttons. @param {HTMLButtonElement} button */
  function tap(button) {
    const [value, tapped] = [button.value, shape()];
    press(button);
    const seen = answeredByOthers.length;
    board.enqueue({
      line: value,
      async run() {
        const answering = answeredByOthers[seen] ?? currentQuestion();
        if (!answering || (!answeredByOthers[seen] && shape() !== tapped)) return release();
        const outcome = await board.post("field", value, answering.action, { ...answering.values, texto: value });
        release();
        if (outcome === "unsent") return restoreLine(value);
        if (outcome !== "done") held = [...board.takeWaitingLines(), ...held];
        else if (field()?.value === returned) setText(""); // this tap has answered what that line was for
        refresh();
      },
    });
  }

  /** The form of a note that is still being written. It would go with its card. */
  function unsavedNotes() {
    const notes = document.querySelector(".notes-line textarea");
    return notes instanceof HTMLTextAreaElement && (notes.value.trim() !== notes.defaultValue || notes.form?.hasAttribute("data-refused")) ? notes.form : null;
  }

  function saveNotes() {
    const form = unsavedNotes();
    if (form) sendForm(form, unattended(form));
  }

  /** A note saved in passing is added to another DM's newer one, and never replaces it. @param {HTMLFormElement} form */
  function unattended(form) {
    return { ...valuesOf(form), juntar: "1", ...(form.hasAttribute("data-refused") && { visto: "refused" }) };
  }

  /** Saves the note of a card that has gone, and draws nothing. @param {HTMLFormElement | null} form */
  function saveDetachedNotes(form) {
    if (form) navigator.sendBeacon(form.getAttribute("action") ?? "", new URLSearchParams(unattended(form)));
  }

  /** @param {HTMLFormElement} form @param {Values} values */
  function sendForm(form, values) {
    const action = form.getAttribute("action") ?? "";
    const { nonce, volver, ...typed } = values;
    board.enqueue({
      async run() {
        const outcome = await board.post(action, JSON.stringify(typed), action, values);
        if (outcome === "done" && values.texto && tidy(values.texto) === tidy(field()?.value)) setText("");
        if (outcome === "done" && values.paso && isUndo(field()?.value ?? "")) setText("");
        if (outcome === "done") focusField();
        else document.querySelector("#table [aria-invalid], #question button")?.focus();
      },
    });
  }

  /** Shows the shares of the gold being typed, by the places in the queue for spare coins that the server gave. */
  function previewGold() {
    const pot = byId("pot");
    const output = pot?.querySelector("output");
    if (!pot?.dataset.rate || !output) return;
    const text = field()?.value.trim() ?? "";
    const typed = /^\d{1,9}$/.test(text) ? Number(text) : 0;
    const [rate, base] = [Number(pot.dataset.rate), Number(pot.dataset.base)];
    const total = base + typed * rate;
    const product = rate === 1 ? `${typed}` : `${typed} × ${rate}`;
    output.textContent = typed && (base || rate !== 1) ? `${base ? `${base} + ` : ""}${product} = ${total}` : `${total}`;
    const shares = document.querySelectorAll("[data-rank]");
    for (const share of shares) share.textContent = `${shareOf(total, shares.length, Number(share.getAttribute("data-rank")))}`;
  }

  /** Updates what the script draws to match the field. */
  function refresh() {
    const entry = field();
    if (entry) {
      const [mode, rows] = [byId("pot")?.dataset.rate ? "numeric" : "text", Math.min(entry.value.split("\n").length, 4)];
      if (entry.inputMode !== mode) entry.inputMode = mode;
      if (entry.rows !== rows) entry.rows = rows;
    }
    byId("held")?.remove();
    if (!entry?.value) staleQuestion = undefined;
    if (held.some(Boolean)) {
      const words = /** @type {HTMLTemplateElement} */ (byId("held-words")).content.textContent;
      const note = Object.assign(document.createElement("p"), { id: "held", className: "hint", textContent: `${words} ${held.filter(Boolean).join(" ⏎ ")}` });
      (entry?.parentElement ?? byId("pulse"))?.after(note);
    }
    previewGold();
  }

  function focusField() {
    if (hasKeyboard()) field()?.focus({ preventScroll: true });
  }

  /** Scrolls the next die into view, unless it is there already. */
  function showCard() {
    const play = document.querySelector("#room .play");
    if (!play) return;
    const [box, top] = [play.getBoundingClientRect(), parseFloat(getComputedStyle(play.parentElement ?? play).scrollMarginTop)];
    if (box.top < top || (field()?.form ?? play).getBoundingClientRect().bottom > innerHeight - (byId("pulse")?.offsetHeight ?? 0)) play.parentElement?.scrollIntoView({ block: "start" });
  }

  document.addEventListener("submit", (event) => {
    const form = closest(event, "#table form");
    if (!(form instanceof HTMLFormElement)) return;
    event.preventDefault();
    const { submitter } = event;
    const corrected = form === question() && forms.editedSince(form);
    if (corrected) return sendForm(form, /** @type {Values} */ (Object.fromEntries(corrected)));
    if (form !== field()?.form) return sendForm(form, valuesOf(form, submitter));
    if (submitter instanceof HTMLButtonElement && submitter.name === "boton") {
      saveNotes();
      tap(submitter);
    } else {
      const [line, begunFor, seen] = [tidy(field()?.value) ?? "", staleQuestion, answeredByOthers.length];
      if (!isUndo(line)) saveNotes(); // or the note would be the step that is undone
      setText("");
      board.enqueue({ line, run: () => sendLine(line, begunFor ?? answeredByOthers[seen]) });
    }
    focusField();
  });

  document.addEventListener("keydown", (event) => {
    const entry = field();
    if (!byId("keys") || event.isComposing || event.altKey) return;
    const typing = closest(event, "input, textarea, select");
    if (event.ctrlKey || event.metaKey) {
      if (event.key === "v" && !typing) entry?.focus();
    } else if (event.key !== "Shift" && holdTypedAheadKey(event)) {
      return;
    } else if (event.key === "Escape") {
      held = [];
      board.forget();
      setText("");
      (question()?.querySelector("a") ?? byId("cancel"))?.click();
    } else if (event.key === "Enter" && entry && !event.shiftKey && (event.target === entry || event.target === document.body)) {
      event.preventDefault();
      entry.form?.requestSubmit();
    } else if (!typing && /^\w$/.test(event.key)) {
      if (entry) entry.focus({ preventScroll: true });
      else if (event.key === "z") byId("undo")?.focus();
    }
  });

  document.addEventListener("click", (event) => {
    const key = closest(event, ".keypad button");
    const text = field()?.value ?? "";
    if (key) setText(key.matches(".erase") ? text.slice(0, -1) : text + key.textContent);
  });

  document.addEventListener("pointerdown", (event) => {
    const key = closest(event, ".entry button");
    if (key) press(key);
  });
  // The click comes after the pointer lifts. Releasing the key between the two would paint it twice more.
  for (const type of ["pointerup", "pointercancel"]) {
    document.addEventListener(type, () => {
      const key = pressed;
      setTimeout(() => pressed === key && !byId("table")?.hasAttribute("aria-busy") && release(), CLICK_WAIT);
    });
  }

  document.addEventListener("input", (event) => event.target === field() && refresh());

  /** Another device has moved the card on. What was being typed is sent to the old question, where the server refuses it and says why. */
  function noticeOthersAnswer() {
    if (!questionBeforeSwap || questionBeforeSwap.key === currentQuestion()?.key) return;
    answeredByOthers.push(questionBeforeSwap);
    if (field()?.value) staleQuestion ??= questionBeforeSwap;
    if (field() || !textBeforeSwap) return;
    const words = /** @type {HTMLTemplateElement} */ (byId("lost-words")).content.textContent ?? "";
    const textContent = words.replace("%s", () => textBeforeSwap);
    document.querySelector("#table .rooms")?.prepend(Object.assign(document.createElement("p"), { className: "notice refuses", role: "alert", textContent }));
  }

  document.addEventListener("board:drawn", (event) => {
    if (/** @type {CustomEvent} */ (event).detail.byOthers) noticeOthersAnswer();
    refresh();
    if (document.activeElement === document.body) focusField();
    if (/** @type {CustomEvent} */ (event).detail.moved) {
      saveDetachedNotes(notesBeforeSwap);
      showCard();
    } else if (byHandBeforeSwap && !byId("by-hand")) {
      showCard();
    }
    byId("table")?.querySelector(".notice")?.scrollIntoView({ block: "nearest" });
  });

  document.addEventListener("board:drawing", () => {
    byHandBeforeSwap = byId("by-hand") !== null;
    [notesBeforeSwap, questionBeforeSwap, textBeforeSwap] = [unsavedNotes(), currentQuestion(), tidy(field()?.value) ?? ""];
    release();
  });
  document.addEventListener("board:leaving", saveNotes);
  addEventListener("pagehide", () => saveDetachedNotes(unsavedNotes()));
  document.addEventListener("board:visited", () => {
    focusField();
    if (byId("by-hand")) byId("by-hand")?.scrollIntoView({ block: "nearest" });
    else if (!byId("pack")) showCard();
  });

  document.addEventListener("page:ready", () => {
    held = [];
    if (!byId("keys")) return;
    refresh();
    focusField();
    showCard();
  });
})();
