// Text made small for localStorage, which counts characters and not bytes.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

// Each character holds 15 bits. From here on they are neither controls nor halves of a pair.
const firstCharacter = 0x4000;

/** The same bits, in numbers of another width. The last is filled up with zeros. */
function regrouped(numbers: Iterable<number>, from: number, to: number): number[] {
  const result: number[] = [];
  let [bits, count] = [0, 0];
  for (const number of numbers) {
    bits = (bits << from) | number;
    for (count += from; count >= to; count -= to) result.push((bits >>> (count - to)) % 2 ** to);
  }
  return [...result, ((bits << (to - count)) >>> 0) % 2 ** to];
}

export function compressed(text: string): string {
  const codes = regrouped(deflateSync(strToU8(text)), 8, 15);
  return codes.map((code) => String.fromCharCode(firstCharacter + code)).join("");
}

/** Throws, or gives another text, if it is damaged. */
export function expanded(text: string): string {
  const codes = Array.from(text, (character) => character.charCodeAt(0) - firstCharacter);
  return strFromU8(inflateSync(Uint8Array.from(regrouped(codes, 15, 8))));
}
