// The C++ core, which holds every rule of the game, and the form in which a page carries it.
import type { Commands } from "commands";

import { byId } from "./dom";
import { platform, setLanguageTable } from "./platform";

type Argument = string | Uint8Array;

/** What platform/browser/main.cpp offers. */
interface Wasm {
  open(data: Argument, isFromLink: boolean): string;
  call(command: string, values: Argument[]): string;
}

// Emscripten's loader stands before this code in the page.
declare function createCore(options: { wasmBinary: Uint8Array; platform: object }): Promise<Wasm>;

let wasm: Wasm;

export async function loadCore(): Promise<void> {
  const languages = unpack(byId("languages").textContent);
  wasm = await createCore({ wasmBinary: await unpack(byId("wasm").textContent), platform });
  setLanguageTable(await languages);
}

/** Throws the core's own message if it has refused. */
function answerIn(json: string): unknown {
  const reply = JSON.parse(json) as { answer: unknown } | { error: string };
  if ("error" in reply) throw new Error(reply.error);
  return reply.answer;
}

/** Gives the core the page's lists and choices. It takes no command before that. */
export function openPage(data: Argument, isFromLink: boolean): void {
  answerIn(wasm.open(data, isFromLink));
}

let afterCommands: (() => void) | undefined;
let isDue = false;

/** Runs the action once after each burst of commands, whether or not they succeed. */
export function onCommands(action: () => void): void {
  afterCommands = action;
}

function call(command: string, ...values: (Argument | number | boolean)[]): unknown {
  if (afterCommands && !isDue) {
    isDue = true;
    queueMicrotask(() => {
      afterCommands?.();
      isDue = false;
    });
  }
  const asText = values.map((it) => (it instanceof Uint8Array ? it : String(it)));
  return answerIn(wasm.call(command, asText));
}

/** The commands of bridge/commands.h, as methods: `core.guess("e")`. */
export const core = new Proxy({} as Commands, { get: (_, name: string) => call.bind(null, name) });

// A page holds its core and its words as gzip in base64. That keeps it small, and hides the words
// from a casual look at its source.

async function through(content: BodyInit, stream: GenericTransformStream) {
  // A Response is quicker than a Blob, which the browser reads in another process.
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
