// Makes a module's pictures fit to lie under the editor's map.
import { element } from "../elements.js";

/**
 * @import { Engine } from "../engine.js"
 * @typedef {{path: string | null, name: string, type: string, width: number, height: number, transform: string}} Picture
 */

// The most that a tablet's canvas takes. A larger picture also makes the map slow to drag.
const MOST_PIXELS = 4096 * 4096;
const JPEG_QUALITY = 0.9;

/**
 * As an image it can run no script, and fetch nothing.
 * @param {Blob} blob
 */
async function checkedDrawing(blob) {
  const image = element("img", { src: URL.createObjectURL(blob) });
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  return blob;
}

/**
 * @param {Blob} blob
 * @param {Picture} picture
 * @returns {Promise<Blob | null>}
 */
async function smallEnough(blob, picture) {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (picture.width * picture.height)));
  const [width, height] = [picture.width, picture.height].map((length) => Math.max(1, Math.floor(length * scale)));
  const bitmap = await createImageBitmap(blob, { resizeWidth: width, resizeHeight: height, resizeQuality: "high" });
  const canvas = scale < 1 ? element("canvas", { width, height }) : null;
  const context = canvas?.getContext("2d");
  if (context) {
    context.fillStyle = "white";
    context.fillRect(0, 0, width, height);
    context.drawImage(bitmap, 0, 0);
  }
  bitmap.close();
  return canvas ? new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", JPEG_QUALITY)) : blob;
}

/**
 * Null if the browser cannot show it.
 * @param {Engine} engine
 * @param {Picture} picture
 */
async function blobOf(engine, picture) {
  const blob = new Blob([await engine.read(picture.path ?? "") ?? ""], { type: picture.type });
  return (picture.type === "image/svg+xml" ? checkedDrawing(blob) : smallEnough(blob, picture)).catch(() => null);
}

/**
 * Gives each by its name, with null for one that the browser cannot show.
 * @param {Engine} engine
 * @param {Picture[]} pictures  The "underlays" of the job "board".
 */
export async function loadPictures(engine, pictures) {
  /** @type {Map<string, Blob | null>} */
  const blobs = new Map();
  for (const picture of pictures) if (picture.path && !blobs.has(picture.name)) blobs.set(picture.name, await blobOf(engine, picture));
  return blobs;
}
