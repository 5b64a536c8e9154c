// Keeps the word and every key in view. The drawing gives way first, and then the text shrinks.
import { all, byId } from "./dom";

const smallestKey = 28; // Pixels, with its gap.

/** The keys depend only on their number and the window, so nothing in a game can move them. */
function fitKeys(): void {
  const keyboard = byId("keyboard");
  const [keys, width] = [keyboard.childElementCount, keyboard.clientWidth];
  const tallest = 4 * parseFloat(getComputedStyle(keyboard).fontSize);
  let best = { across: Math.floor(width / smallestKey), size: smallestKey };
  for (let rows = 2; rows <= keys; rows++) {
    const across = Math.ceil(keys / rows);
    const size = Math.min(width / across, (0.28 * innerHeight) / rows, tallest);
    if (size > best.size) best = { across, size };
  }
  keyboard.style.setProperty("--across", String(best.across));
  keyboard.style.setProperty("--size", `${best.size}px`);
}

export function fitToWindow(): void {
  fitKeys();
  const table = byId("table");
  const overflows = () => table.scrollHeight > table.clientHeight + 1;
  for (let tenths = 10; tenths >= 5; tenths--) {
    byId("play").style.setProperty("--room", String(tenths / 10));
    if (!overflows()) break;
  }
  table.classList.toggle("crowded", overflows());
  // A word that is too long for one row gets a frame, or it would look like two words.
  for (const word of all("#word > span")) {
    const tiles = all(".tile", word);
    word.classList.toggle("wrapped", tiles.at(-1)?.offsetTop !== tiles[0]?.offsetTop);
  }
}
