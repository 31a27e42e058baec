// @ts-check
// What every page of Versus shares: the player's settings, sound, feedback, toasts and the number box.
"use strict";

const Versus = (() => {
  const SETTINGS = "versus.settings";
  const defaults = { effects: true, music: false, muted: false, reducedFeedback: false, rematch: true, achievements: true };
  /** @typedef {keyof typeof defaults} Setting */

  // Storage may be refused, as in some private windows. Choices then last as long as the page.
  /** @type {Map<string, unknown>} */
  const unsaved = new Map();

  /** @type {(key: string) => any} */
  function load(key) {
    try {
      return unsaved.get(key) ?? JSON.parse(localStorage.getItem(key) ?? "null");
    } catch {
      return null;
    }
  }

  /** @type {(key: string, value: unknown) => void} */
  function save(key, value) {
    try {
      localStorage.setItem(key, JSON.stringify(value));
    } catch {
      unsaved.set(key, value);
    }
  }

  /** @type {(setting: Setting) => boolean} */
  const wants = (setting) => Boolean(load(SETTINGS)?.[setting] ?? defaults[setting]);

  /** @type {(setting: Setting, on: boolean) => void} */
  function choose(setting, on) {
    save(SETTINGS, { ...load(SETTINGS), [setting]: on });
    applySettings();
  }

  function applySettings() {
    document.documentElement.classList.toggle("calm", wants("reducedFeedback"));
    document.querySelector("[data-mute]")?.setAttribute("aria-pressed", String(wants("muted")));
    for (const box of document.querySelectorAll("[data-setting]")) {
      if (box instanceof HTMLInputElement) box.checked = wants(/** @type {Setting} */ (box.dataset.setting));
    }
    playMusic(wants("music") && !wants("muted") && !document.hidden && document.querySelector(".arena, [data-setting]") !== null);
  }

  // Sound is synthesised, so there is nothing to download. Notes are semitones from A4.

  /** @type {AudioContext | undefined} */
  let audio;

  /** @type {(note: number, delay: number, length: number, wave: OscillatorType, volume: number) => void} */
  function tone(note, delay, length, wave, volume) {
    // A browser stays silent until the first touch, and would then play all that was asked at once.
    if (navigator.userActivation?.hasBeenActive === false) return;
    audio ??= new AudioContext();
    audio.resume();
    const start = audio.currentTime + delay;
    const oscillator = new OscillatorNode(audio, { type: wave, frequency: 440 * 2 ** (note / 12) });
    const envelope = new GainNode(audio, { gain: 0 });
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(volume, start + 0.015).exponentialRampToValueAtTime(0.0001, start + length);
    oscillator.connect(envelope).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + length);
  }

  /** @type {Record<string, {wave: OscillatorType, step: number, notes: number[]}>} */
  const sounds = {
    right: { wave: "triangle", step: 0.09, notes: [3, 10] },
    near: { wave: "triangle", step: 0.1, notes: [3, 3] },
    wrong: { wave: "sawtooth", step: 0.13, notes: [-14, -20] },
    hit: { wave: "square", step: 0.05, notes: [-17, -24, -29] },
    tick: { wave: "sine", step: 0.03, notes: [15] },
    start: { wave: "triangle", step: 0.11, notes: [-2, -2, 10] },
    win: { wave: "triangle", step: 0.13, notes: [3, 7, 10, 15] },
    lose: { wave: "triangle", step: 0.22, notes: [-2, -6, -9, -14] },
    achievement: { wave: "sine", step: 0.08, notes: [10, 15, 19, 22] },
  };

  /** @param {string} name */
  function sound(name) {
    if (!sounds[name] || !wants("effects") || wants("muted")) return;
    const { wave, step, notes } = sounds[name];
    const volume = wave === "sawtooth" || wave === "square" ? 0.06 : 0.18;
    notes.forEach((note, i) => tone(note, i * step, step * 3, wave, volume));
  }

  const chords = [[-12, -9, -5], [-16, -12, -9], [-9, -5, -2], [-14, -10, -7]];
  const arpeggio = [0, 1, 2, 1, 2, 0, 1, 2];
  let musicTimer = 0;
  let beat = 0;

  function playBeat() {
    const chord = chords[Math.floor(beat / arpeggio.length) % chords.length];
    const step = beat++ % arpeggio.length;
    if (step === 0) tone(chord[0] - 12, 0, 3.2, "sine", 0.09);
    tone(chord[arpeggio[step]] + (step === 5 ? 12 : 0), 0, 1.1, "triangle", 0.035);
  }

  /** @param {boolean} on */
  function playMusic(on) {
    if (on === (musicTimer !== 0)) return;
    clearInterval(musicTimer);
    musicTimer = on ? setInterval(playBeat, 380) : 0;
  }

  /**
   * Plays a sound and, unless feedback is reduced, flashes an element and shakes the phone.
   * @type {(kind: string, element?: Element | null) => void}
   */
  function feedback(kind, element = document.querySelector("main")) {
    sound(kind);
    if (wants("reducedFeedback") || !element) return;
    const hurts = ["wrong", "hit", "lose"].includes(kind);
    if (hurts && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    const effect = hurts ? "hurt" : "cheered";
    element.classList.add(effect);
    Promise.allSettled(element.getAnimations().map(({ finished }) => finished)).then(() => element.classList.remove(effect));
  }

  /** @type {(string | Node)[]} */
  const waiting = [];

  function showToasts() {
    const tray = byId("toasts");
    while (tray && tray.childElementCount < 2 && waiting.length > 0) {
      const card = tray.appendChild(document.createElement("div"));
      card.append(waiting.shift() ?? "");
      setTimeout(() => {
        card.remove();
        showToasts();
      }, 3500);
    }
  }

  /** @param {string | Node} content */
  function toast(content) {
    waiting.push(content);
    showToasts();
  }

  /** Toasts each achievement once. A browser that is new to the player skips those not just won. */
  function announceAchievements() {
    const bar = byId("player-bar");
    if (!bar) return;
    const key = `versus.announced.${bar.dataset.user}`;
    const stored = load(key);
    const announced = Array.isArray(stored) ? stored : null;
    const recent = [...bar.querySelectorAll("template")].reverse();
    const fresh = recent.filter(({ dataset }) => (announced ? !announced.includes(dataset.achievement) : Number(dataset.age) < 120));
    save(key, recent.map(({ dataset }) => dataset.achievement));
    if (fresh.length === 0 || !wants("achievements")) return;
    setTimeout(sound, 700, "achievement");
    for (const template of fresh) toast(template.content.cloneNode(true));
  }

  /** Fetches the player's XP and emblem again, for a page that stays open while they change. */
  async function refresh() {
    const html = await fetch("/versus/barra").then((reply) => reply.text(), () => "");
    const bar = new DOMParser().parseFromString(html, "text/html").getElementById("player-bar");
    if (!bar) return;
    byId("player-bar")?.replaceWith(bar);
    applySettings();
    announceAchievements();
  }

  let echoTimer = 0;

  /** @param {HTMLInputElement} box */
  function echo(box) {
    const typed = box.value;
    const output = box.parentElement?.querySelector("output");
    clearTimeout(echoTimer);
    if (!output) return;
    if (typed.trim() === "") return void (output.value = "");
    echoTimer = setTimeout(async () => {
      const query = new URLSearchParams({ value: typed, idioma: box.form?.idioma.value });
      const reply = await fetch(`${box.dataset.echo}?${query}`).catch(() => null);
      const reading = reply?.ok && !reply.redirected ? await reply.text() : "";
      if (box.value === typed) output.value = reading;
    }, 120);
  }

  /** @param {HTMLElement} key */
  function pressNumberKey(key) {
    const box = key.closest(".number-box")?.querySelector("input");
    if (!box) return;
    const { multiplier } = key.dataset;
    if (multiplier) box.value = `${box.value.trim() || 1} ${multiplier}`;
    else box.value = /^[-−]/.test(box.value) ? box.value.slice(1) : `-${box.value}`;
    box.focus();
    echo(box);
  }

  document.addEventListener("input", ({ target }) => {
    if (!(target instanceof HTMLInputElement)) return;
    if (target.dataset.echo) echo(target);
    if (!target.dataset.setting) return;
    choose(/** @type {Setting} */ (target.dataset.setting), target.checked);
    if (target.dataset.setting === "effects") sound("right");
  });

  document.addEventListener("click", (event) => {
    const key = closest(event, "[data-multiplier], [data-negate]");
    if (key) pressNumberKey(key);
    if (closest(event, "[data-mute]")) choose("muted", !wants("muted"));
  });

  document.addEventListener("keydown", (event) => {
    if (event.repeat || event.ctrlKey || event.altKey || event.metaKey || !/^[12]$/.test(event.key) || closest(event, "input, textarea, select")) return;
    /** @type {HTMLElement | null} */ (document.querySelector(`.option[data-key="${event.key}"]`))?.click();
  });

  // A report is sent in place, so its form says when it has not arrived. app.js has just worded why.
  document.addEventListener("htmx:afterRequest", (event) => {
    const { status } = /** @type {CustomEvent} */ (event).detail.xhr;
    if (status !== 0 && (status < 500 || status === 507)) return;
    const problem = Object.assign(document.createElement("p"), { className: "problem", role: "alert" });
    problem.textContent = byId("not-saved")?.textContent ?? "";
    closest(event, ".report-form")?.querySelector(".report-refusal")?.replaceChildren(problem);
  });

  document.addEventListener("page:ready", () => {
    applySettings();
    announceAchievements();
    showToasts();
    const verdict = document.querySelector("[data-feedback]");
    if (verdict) feedback(verdict.getAttribute("data-feedback") ?? "", verdict);
  });
  document.addEventListener("visibilitychange", applySettings);
  addEventListener("storage", applySettings);

  return { wants, sound, feedback, refresh };
})();
