// The C++ core, which holds every rule of the game, and the form in which a page carries it.
import { byId } from "./dom";
import { platform, setLanguageTable } from "./platform";
import type { Answers, Fields } from "./types";

interface Core {
  call(command: string, fields: string, bytes: Uint8Array | string): string;
}

// Emscripten's loader stands before this code in the page.
declare function createCore(options: { wasmBinary: Uint8Array; platform: object }): Promise<Core>;

let core: Core;

export async function startCore(): Promise<void> {
  const languages = unpack(byId("languages").textContent);
  core = await createCore({ wasmBinary: await unpack(byId("wasm").textContent), platform });
  setLanguageTable(await languages);
}

/** Throws the core's own message if it refuses. */
export function ask<Command extends keyof Answers>(
  command: Command,
  fields: Fields = {},
  bytes: Uint8Array | string = "",
): Answers[Command] {
  const reply = JSON.parse(core.call(command, JSON.stringify(fields), bytes)) as
    { answer: Answers[Command] } | { error: string };
  if ("error" in reply) throw new Error(reply.error);
  return reply.answer;
}

// A page holds its core and its words as gzip in base64. That keeps it small, and hides the words
// from a casual look at its source.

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
