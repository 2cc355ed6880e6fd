// Files in and out.

import { say } from "../../src/render/page/words.js";
import { droppedFiles } from "./dropped.js";
/** @import { Desk } from "./desk.js" */

/** A PNG has this many pixels to each of its SVG's, so that it stays sharp on a projector. */
const PNG_SCALE = 3;
/** How long a download has to start, in milliseconds. */
const DOWNLOAD_TIME = 60_000;
/** The characters that a title gives to a file's name. */
const MAX_NAME = 60;
/** A browser is slow to edit more than this, and no figure that can be drawn needs it. */
export const MAX_EDITED = 200_000;

/** @type {(...parts: string[]) => string} For a file, on any system. */
export const nameOf = (...parts) => parts.flatMap((part) => [...part].slice(0, MAX_NAME).join("").match(/[\p{L}\p{M}\p{N}]+/gu) ?? []).join("-");

export const asDataAddress = (/** @type {string} */ svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/**
 * @param {string} name
 * @param {string} type
 * @param {BlobPart} contents
 */
export function download(name, type, contents) {
  const link = document.createElement("a");
  [link.download, link.href] = [name, URL.createObjectURL(new Blob([contents], { type }))];
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
}

/**
 * @param {string} name With no extension.
 * @param {string} svg
 * @param {boolean} asPng
 */
export async function downloadPicture(name, svg, asPng) {
  if (!asPng) return download(`${name}.svg`, "image/svg+xml", svg);
  const [picture, canvas] = [new Image(), document.createElement("canvas")];
  picture.src = asDataAddress(svg);
  await picture.decode();
  [canvas.width, canvas.height] = [PNG_SCALE * picture.width, PNG_SCALE * picture.height];
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && download(`${name}.png`, "image/png", png));
}

/**
 * @param {HTMLElement} form It has a button for SVG and one for PNG.
 * @param {(asPng: boolean) => void} onPress
 */
export function onPictureButtons(form, onPress) {
  for (const button of form.querySelectorAll("[data-picture]")) {
    button.addEventListener("click", () => onPress(button.getAttribute("data-picture") === "png"));
  }
}

/**
 * Takes files that are chosen with a button, or files and folders that are dropped anywhere on the page while that button is in view.
 * @param {HTMLInputElement} chooser
 * @param {(files: File[]) => void} take
 */
export function takeFiles(chooser, take) {
  takeChosen(chooser, take);
  addEventListener("dragover", (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault());
  addEventListener("drop", async (event) => {
    const items = [...(event.dataTransfer?.items ?? [])].filter(({ kind }) => kind === "file");
    // Otherwise the browser would leave the page to show the file.
    if (items.length > 0) event.preventDefault();
    if (chooser.form?.hidden) return;
    const files = await Promise.all(items.map(droppedFiles));
    if (files.flat().length > 0) take(files.flat());
  });
}

/**
 * @param {HTMLInputElement} chooser
 * @param {(files: File[]) => void} take
 */
export function takeChosen(chooser, take) {
  chooser.addEventListener("change", () => {
    const files = [...(chooser.files ?? [])];
    chooser.value = "";
    if (files.length > 0) take(files);
  });
}

/**
 * @param {File} file
 * @param {Desk} desk It says what goes wrong.
 * @param {(text: string) => void} use
 */
export async function readChosen(file, desk, use) {
  if (file.size > MAX_EDITED) return desk.refuse(say("app-file-large", { name: file.name }));
  const bytes = await file.arrayBuffer().catch(() => null);
  if (bytes === null) return desk.refuse(say("app-file-unread", { name: file.name }));
  return desk.ask({ job: "text", attached: new Uint8Array(bytes) }, use);
}
