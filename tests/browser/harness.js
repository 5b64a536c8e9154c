// The real binary in a folder of its own, and its pages in Debian's Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
const binary = path.resolve(root, process.env.HANGMAN ?? "build/release/hangman");

// The shell is Chromium without its own toolbars, which take as long to start as the tests to run.
const executablePath = process.env.CHROMIUM ?? "/usr/bin/chromium-headless-shell";

// Desks that follow one another share a browser, each with a profile of its own.
let browser, closing;

function closeBrowser() {
  void browser.close();
  browser = null;
}

/** Runs `use` at a new desk, and fails if any page had an error or made a request meanwhile. */
export async function atDesk(use, options = {}) {
  clearTimeout(closing);
  browser ??= await chromium.launch({ executablePath });
  const settings = { reducedMotion: "reduce", locale: "en-US", ...options };
  const desk = new Desk(await browser.newContext(settings));
  try {
    await use(desk);
    assert.deepEqual(desk.faults, []);
  } finally {
    await desk.context.close();
    rmSync(desk.folder, { recursive: true });
    if (browser.contexts().length === 0) closing = setTimeout(closeBrowser, 200);
  }
}

// What a site needs in order to be installed.
const isOwn = (request) =>
  /^http:..127.0.0.1:\d+.(index.html|icon-\d+.png|manifest.webmanifest|service_worker.js)?$/.test(
    request.url(),
  );

/** One person's computer: a folder, a terminal and a browser profile. */
class Desk {
  folder = mkdtempSync(path.join(tmpdir(), "hangman-"));
  faults = [];

  constructor(context) {
    this.context = context;
    context.on("weberror", (error) => this.faults.push(error.error().message));
    context.on("console", (line) => line.type() === "error" && this.faults.push(line.text()));
    context.on(
      "request",
      (request) =>
        request.isNavigationRequest() || isOwn(request) || this.faults.push(request.url()),
    );
  }

  path(name) {
    return path.resolve(this.folder, name);
  }

  file(name, content) {
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  hangman(args, input = "") {
    const env = { PATH: this.folder, LOGNAME: "Ada", HANGMAN_DATA_DIR: this.path("data") };
    return execFileSync(binary, args, {
      cwd: this.folder,
      env,
      input,
      encoding: "utf8",
      maxBuffer: Infinity,
      stdio: "pipe",
    });
  }

  /** Writes a page with those options, and opens it. */
  web(...args) {
    const name = `page${this.context.pages().length}.html`;
    this.hangman(["web", "-o", name, ...args]);
    return this.visit(name);
  }

  /** The same, for a list with that text. */
  play(words, ...args) {
    return this.web("-d", this.file("words.txt", words), ...args);
  }

  visit(name) {
    return this.open(pathToFileURL(this.path(name)).href);
  }

  async open(address) {
    const tab = new Tab(await this.context.newPage(), this);
    await tab.page.goto(address);
    await tab.ready();
    return tab;
  }

  /** Opens that page as a school's site would embed it. */
  async embed(name) {
    const frame = `<iframe sandbox="allow-scripts" src="${name}" width=900 height=650></iframe>`;
    const page = await this.context.newPage();
    await page.goto(pathToFileURL(this.file("site.html", frame)).href);
    return this.inFrame(page);
  }

  async inFrame(page) {
    const tab = new Tab(Object.assign(page.frames()[1], { keyboard: page.keyboard }), this);
    await tab.ready();
    return tab;
  }
}

/** A page, used as a player would use it. */
class Tab {
  constructor(page, desk) {
    this.page = page;
    this.desk = desk;
  }

  ready() {
    return this.page.locator("main > section:not([hidden]), main > .alone").first().waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) {
      await this.button(name).click();
      await this.settle();
      if (name === "For teachers") await this.sayLoginIsOwn();
    }
  }

  /** A teacher is asked this once, and only the test of it has anything else to say. */
  sayLoginIsOwn() {
    const answer = this.page.locator("#login[open] [value=own]");
    return answer.evaluateAll((buttons) => buttons.forEach((it) => it.click()));
  }

  type(letters) {
    return this.page.keyboard.type(letters);
  }

  /** Answers the open dialog. */
  async answer(text) {
    await this.page.locator("#answer").fill(text);
    await this.page.keyboard.press("Enter");
  }

  async choose(...options) {
    await this.click("Options");
    for (const option of options)
      await this.page.getByRole("radio", { name: new RegExp(`^${option}`) }).check();
    await this.click("Back to the game");
  }

  /** Chooses the card with that title. */
  async pick(title) {
    await this.click("All games");
    await this.card(title).click();
    await this.settle();
  }

  settle() {
    return this.page.locator("body[aria-busy]").waitFor({ state: "detached" });
  }

  card(title) {
    return this.page
      .getByRole("button")
      .filter({ has: this.page.getByText(title, { exact: true }) });
  }

  async status() {
    return (await this.page.getByRole("status").locator("p").allTextContents()).map((line) =>
      line.trim(),
    );
  }

  async pattern() {
    return (await this.page.locator("#word .tile").allTextContents())
      .map((text) => text || "-")
      .join("");
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  rows(name) {
    const cells = (rows) => rows.map((row) => [...row.cells].map((cell) => cell.innerText));
    return this.page.getByRole("group", { name }).locator("tbody tr").evaluateAll(cells);
  }

  /** The word and the outcome of each game in the history, newest first. */
  async history() {
    await this.click("Statistics");
    const rows = await this.rows("History");
    await this.click("Play");
    return rows.map(([word, outcome]) => `${word} ${outcome}`);
  }

  /** The path of the file that the action downloads. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    await file.saveAs(this.desk.path(file.suggestedFilename()));
    return this.desk.path(file.suggestedFilename());
  }

  async drop(...paths) {
    const files = paths.map((file) => [path.basename(file), readFileSync(file, "base64")]);
    const dataTransfer = await this.page.evaluateHandle((items) => {
      const transfer = new DataTransfer();
      for (const [name, code] of items)
        transfer.items.add(new File([Uint8Array.from(atob(code), (c) => c.charCodeAt(0))], name));
      return transfer;
    }, files);
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
    await this.sayLoginIsOwn();
  }

  /** Saves the results under that name, and gives the file's path. */
  async saveAs(name) {
    await this.click("Statistics", "Save my results");
    return this.download(() => this.answer(name));
  }

  /** Waits until the element holds that text. */
  async sees(selector, text) {
    await this.page.locator(selector, { hasText: text }).waitFor();
  }

  /** Leaves no room in localStorage, by a key called "other". */
  fillStorage() {
    return this.page.evaluate(() => {
      for (let size = 2 ** 23; size >= 1; size /= 2)
        try {
          localStorage.setItem("other", (localStorage.getItem("other") ?? "") + "x".repeat(size));
        } catch {
          continue;
        }
    });
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
