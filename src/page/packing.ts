// Gzip, then base64: how a page holds its core and its words. That keeps it small, and hides the
// words from a casual look at its source.

async function through(content: BodyInit, stream: GenericTransformStream) {
  // A Blob would go by way of another process.
  const result = new Response(new Response(content).body?.pipeThrough(stream));
  return new Uint8Array(await result.arrayBuffer());
}

export async function pack(text: string): Promise<string> {
  const bytes = await through(text, new CompressionStream("gzip"));
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** Throws if the code has been cut short or changed. */
export async function unpack(code: string): Promise<Uint8Array> {
  const binary = atob(code);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i);
  return through(bytes, new DecompressionStream("gzip"));
}

/**
 * The page's own code never goes in a link, so it is in Ascii85, which is shorter than base64.
 * Five characters from "!" on are the digits of four bytes, and a short last group is filled with "u".
 */
export function unpackCode(text: string): Promise<Uint8Array> {
  const digits = `${text}uuuu`;
  const groups = new DataView(new ArrayBuffer(4 * Math.ceil(text.length / 5)));
  for (let group = 0; 5 * group < text.length; group++) {
    let number = 0;
    for (let i = 0; i < 5; i++) number = 85 * number + digits.charCodeAt(5 * group + i) - 33;
    groups.setUint32(4 * group, number);
  }
  const bytes = groups.buffer.slice(0, Math.floor((4 * text.length) / 5));
  return through(bytes, new DecompressionStream("gzip"));
}
