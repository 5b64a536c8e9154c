// Text made small for localStorage, which counts characters and not bytes.
import { deflateSync, inflateSync } from "fflate";

// Each character holds 15 bits. From here on they are neither controls nor halves of a pair.
const firstCharacter = 0x4000;

/** The same bits, in numbers of another width. The last is filled up with zeros. */
function regrouped(numbers: Uint8Array | Uint16Array, from: number, to: number): Uint16Array {
  const result = new Uint16Array(Math.floor((numbers.length * from) / to) + 1);
  const mask = (1 << to) - 1;
  let [bits, count, size] = [0, 0, 0];
  for (const number of numbers) {
    bits = (bits << from) | number;
    for (count += from; count >= to; count -= to) result[size++] = (bits >>> (count - to)) & mask;
  }
  result[size] = (bits << (to - count)) & mask;
  return result;
}

export function compressed(bytes: Uint8Array): string {
  const codes = regrouped(deflateSync(bytes), 8, 15).map((code) => code + firstCharacter);
  return new TextDecoder("utf-16le").decode(codes);
}

/** Throws, or gives other bytes, if it is damaged. */
export function expanded(text: string): Uint8Array {
  const codes = new Uint16Array(text.length).map((_, i) => text.charCodeAt(i) - firstCharacter);
  return inflateSync(new Uint8Array(regrouped(codes, 15, 8)));
}
