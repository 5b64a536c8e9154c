// The C++ core, which holds every rule of the game.
import { byId } from "./dom";
import { unpack } from "./packing";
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
