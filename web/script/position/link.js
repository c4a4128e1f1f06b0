// A small position in the address of the page. What follows the "#" is never sent to a server.

const START = "#p=";
const MOST_LETTERS = 2000; // that mail programs and forums leave whole

/**
 * Null if it is too long.
 * @param {string} text
 */
export async function linkTo(text) {
  const packed = await new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  if (packed.byteLength * 4 / 3 > MOST_LETTERS) return null;
  const letters = btoa(String.fromCharCode(...new Uint8Array(packed))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return location.href.split("#")[0] + START + letters;
}

/**
 * Null if the link is damaged or cut short, which its checksum shows.
 * @param {string} fragment
 */
export async function textOfLink(fragment) {
  try {
    const letters = atob(fragment.slice(fragment.indexOf("=") + 1, 2 * MOST_LETTERS).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(letters, (letter) => letter.charCodeAt(0))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    for (let part = await reader.read(); !part.done; part = await reader.read()) text += part.value;
    return text;
  } catch {
    return null;
  }
}
