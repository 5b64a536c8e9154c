// Debian's Firefox and WebKitGTK, which has Safari's engine. Playwright can drive only its own
// builds of these, so they are given WebDriver's commands instead.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import path from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { pathToFileURL } from "node:url";

const host = "127.0.0.1";
const patience = 120_000; // Milliseconds.

/** In the text given to `fill`, this holds Ctrl down for the keys that follow. */
export const controlKey = "\uE009";

/** Repeats the attempt until it succeeds, or throws its last error when patience runs out. */
export async function eventually(attempt) {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(50);
    }
  }
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, host), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

async function connectTo(port) {
  const socket = connect(port, host);
  await once(socket, "connect");
  return socket;
}

/** Marionette sends each message as its length in bytes, a colon, and then JSON. */
async function* messagesFrom(socket) {
  let unread = Buffer.alloc(0);
  for await (const chunk of socket) {
    unread = Buffer.concat([unread, chunk]);
    const start = unread.indexOf(":") + 1;
    // It sends nothing more until it is asked again, so no second message can follow this one.
    if (start === 0 || unread.length < start + parseInt(unread.toString("ascii", 0, start)))
      continue;
    yield JSON.parse(unread.subarray(start));
    unread = Buffer.alloc(0);
  }
  throw new Error("Firefox has closed the connection.");
}

// Each command's name in Marionette, and its method and path in WebDriver over HTTP.
const routes = {
  Navigate: "POST url",
  Refresh: "POST refresh",
  FindElement: "POST element",
  ElementClick: "POST element/:id/click",
  ElementSendKeys: "POST element/:id/value",
  GetElementText: "GET element/:id/text",
  GetElementProperty: "GET element/:id/property/:name",
  PerformActions: "POST actions",
};

async function startFirefox(browser) {
  const port = await freePort();
  // With no names to look up, Firefox cannot call Mozilla's servers.
  const settings = `user_pref("network.dns.disabled", true);
    user_pref("marionette.port", ${port});`;
  writeFileSync(path.join(browser.folder, "user.js"), settings);
  await browser.run("firefox-esr", ["--headless", "--marionette", "--profile", browser.folder]);
  const socket = await eventually(() => connectTo(port));
  const messages = messagesFrom(socket);
  await messages.next(); // It begins with a greeting.

  async function send(command, parameters) {
    const message = JSON.stringify([0, 0, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(message)}:${message}`);
    const [, , error, result] = (await messages.next()).value;
    if (error) throw new Error(`${error.error}: ${error.message}`);
    return result?.value;
  }
  await send("NewSession", {});
  return send;
}

async function startWebKit(browser) {
  // WebKitGTK has no headless mode. Xvfb finds a free display, and prints its number when ready.
  const screen = await browser.run("Xvfb", ["-displayfd", "1", "-nolisten", "tcp"]);
  const DISPLAY = `:${parseInt(await once(screen.stdout, "data"))}`;
  const port = await freePort();
  await browser.run("WebKitWebDriver", [`--host=${host}`, `--port=${port}`], { DISPLAY });
  (await eventually(() => connectTo(port))).destroy();

  async function request(method, route, parameters) {
    const body = method === "POST" ? JSON.stringify(parameters) : undefined;
    const response = await fetch(`http://${host}:${port}/${route}`, { method, body });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const { sessionId } = await request("POST", "session", { capabilities: {} });
  return (command, parameters) => {
    const [method, route] = routes[command].split(" ");
    const filled = route.replace(/:(\w+)/g, (_, name) => parameters[name]);
    return request(method, `session/${sessionId}/${filled}`, parameters);
  };
}

export const engines = { Firefox: startFirefox, WebKit: startWebKit };

/** A browser with a home folder of its own, used as a player would use it. */
export class Browser {
  folder = mkdtempSync(path.join(tmpdir(), "hangman-"));
  #endings = [];
  #send;

  async start(engine) {
    this.#send = await engines[engine](this);
  }

  /** Starts a program that will be ended by `close`. */
  async run(program, args, variables = {}) {
    const env = { PATH: process.env.PATH, HOME: this.folder, TMPDIR: this.folder, ...variables };
    const child = spawn(program, args, { env, stdio: ["ignore", "pipe", "ignore"] });
    await once(child, "spawn");
    // Its own children inherit the pipe, which therefore closes only when they have all ended.
    child.stdout.resume();
    this.#endings.push({ child, ended: once(child, "close") });
    return child;
  }

  async close() {
    for (const { child } of this.#endings) child.kill();
    await Promise.all(this.#endings.map(({ ended }) => ended));
    rmSync(this.folder, { recursive: true });
  }

  visit(file) {
    return this.#send("Navigate", { url: pathToFileURL(file).href });
  }

  reload() {
    return this.#send("Refresh", {});
  }

  /** Sends the command to that element, as soon as it is there and can take it. */
  #tell(selector, command, parameters = {}) {
    return eventually(async () => {
      const found = await this.#send("FindElement", { using: "css selector", value: selector });
      return this.#send(command, { id: Object.values(found)[0], ...parameters });
    });
  }

  click(selector) {
    return this.#tell(selector, "ElementClick");
  }

  /** Types into a field. A field for a file takes the file's path. */
  fill(selector, text) {
    return this.#tell(selector, "ElementSendKeys", { text });
  }

  /** The text that can be seen in the element. */
  text(selector) {
    return this.#tell(selector, "GetElementText");
  }

  value(selector) {
    return this.#tell(selector, "GetElementProperty", { name: "value" });
  }

  /** Presses each key in turn, wherever the focus is. */
  type(letters) {
    const actions = [...letters].flatMap((value) => [
      { type: "keyDown", value },
      { type: "keyUp", value },
    ]);
    return this.#send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }
}
