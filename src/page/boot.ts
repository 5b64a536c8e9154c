// The first script. It unpacks and runs the rest, main.ts, which is packed to keep the page small.
// There is no catalogue yet, so what it says is in English.
import { byId } from "./dom";
import { unpackCode } from "./packing";

const isNewEnough =
  "DecompressionStream" in window &&
  "WebAssembly" in window &&
  "Exception" in WebAssembly &&
  CSS.supports("selector(:has(a)) and (height: 1svh)");

async function run(): Promise<void> {
  const script = document.createElement("script");
  script.textContent = new TextDecoder().decode(await unpackCode(byId("script").textContent));
  document.head.append(script);
  script.remove();
}

// If the script is damaged, the line that says "Starting…" stays, and it says what to do.
if (isNewEnough) run().catch(() => undefined);
else {
  byId("starting").hidden = true;
  byId("trouble").textContent =
    "This browser is too old for the game. It needs Safari 16.4, Chrome 108 or Firefox 121.";
}
