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
