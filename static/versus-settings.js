// @ts-check
// The settings page: cropping a picture before it is uploaded, and checking a password typed twice.
"use strict";

(() => {
  /**
   * Lets the player choose a square of the picture, and leaves that square in the file field.
   * The server does the refusing: a file that the browser cannot draw is sent as it is.
   * @param {HTMLInputElement} field
   */
  async function crop(field) {
    const cropper = /** @type {HTMLElement} */ (field.form?.querySelector(".cropper"));
    const canvas = /** @type {HTMLCanvasElement} */ (cropper.querySelector("canvas"));
    const zoom = /** @type {HTMLInputElement} */ (cropper.querySelector("input"));
    const file = field.files?.[0];
    const picture = file && (await createImageBitmap(file).catch(() => null));
    if (file !== field.files?.[0]) return;
    cropper.hidden = !picture;
    if (!picture) return;

    const centre = { x: picture.width / 2, y: picture.height / 2 };
    const side = () => Math.min(picture.width, picture.height) / Number(zoom.value);

    /** @type {(right: number, down: number) => void} by fractions of the square */
    const move = (right, down) => {
      const half = side() / 2;
      centre.x = Math.min(Math.max(centre.x - right * side(), half), picture.width - half);
      centre.y = Math.min(Math.max(centre.y - down * side(), half), picture.height - half);
      const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
      context.fillStyle = "#fff";
      context.imageSmoothingQuality = "high";
      context.fillRect(0, 0, canvas.width, canvas.height);
      context.drawImage(picture, centre.x - half, centre.y - half, side(), side(), 0, 0, canvas.width, canvas.height);
    };

    // Not toBlob: the form could be sent before it called back.
    const keep = () => {
      const bytes = Uint8Array.from(atob(canvas.toDataURL("image/jpeg", 0.92).split(",")[1]), (letter) => letter.charCodeAt(0));
      const transfer = new DataTransfer();
      transfer.items.add(new File([bytes], "avatar.jpg", { type: "image/jpeg" }));
      field.files = transfer.files;
    };

    /** @type {PointerEvent | null} */
    let held = null;
    canvas.onpointerdown = (event) => canvas.setPointerCapture((held = event).pointerId);
    canvas.onpointermove = (event) => {
      if (!held) return;
      move((event.clientX - held.clientX) / canvas.clientWidth, (event.clientY - held.clientY) / canvas.clientHeight);
      held = event;
    };
    canvas.onpointerup = canvas.onpointercancel = () => {
      held = null;
      keep();
    };
    canvas.onkeydown = (event) => {
      const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
      if (!step) return;
      event.preventDefault();
      move(step[0] / 10, step[1] / 10);
      keep();
    };
    zoom.oninput = () => move(0, 0);
    zoom.onchange = keep;
    zoom.value = "1";
    move(0, 0);
    keep();
  }

  /** @param {HTMLFormElement} form */
  function comparePasswords(form) {
    const note = /** @type {HTMLElement | null} */ (form.querySelector("[data-password-match]"));
    if (!note) return;
    const { password, repetida } = form;
    const same = password.value === repetida.value;
    note.textContent = repetida.value === "" ? "" : ((same ? note.dataset.same : note.dataset.different) ?? "");
    note.className = same ? "green" : "problem";
  }

  document.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement && target.matches(".avatar-upload [type=file]")) crop(target);
  });
  document.addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.form) comparePasswords(target.form);
  });
  document.addEventListener("page:ready", () => document.querySelector(".avatar-upload [type=file]")?.setAttribute("accept", "image/png, image/jpeg"));
})();
