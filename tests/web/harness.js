// The real binary in a folder of its own, and its pages in Debian's Chromium.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
const binary = path.resolve(root, process.env.HANGMAN ?? "build/release/hangman");

export const launch = () => chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

/** One person's computer: a folder, a terminal and a browser profile. */
export class Desk {
  folder = mkdtempSync(path.join(tmpdir(), "hangman-"));
  /** Errors in a page, and requests for anything but the page itself. */
  faults = [];

  static async open(browser, options = {}) {
    const desk = new Desk();
    desk.context = await browser.newContext({ reducedMotion: "reduce", ...options });
    desk.context.on("weberror", (error) => desk.faults.push(error.error().message));
    desk.context.on("console", (line) => line.type() === "error" && desk.faults.push(line.text()));
    desk.context.on("request", (request) => request.isNavigationRequest() || desk.faults.push(request.url()));
    return desk;
  }

  async close() {
    await this.context.close();
    rmSync(this.folder, { recursive: true });
    assert.deepEqual(this.faults, []);
  }

  path(name) {
    return path.resolve(this.folder, name);
  }

  file(name, content) {
    writeFileSync(this.path(name), content);
    return this.path(name);
  }

  hangman(args, input = "") {
    const env = { PATH: process.env.PATH, LOGNAME: "Ada", HANGMAN_DATA_DIR: this.path("data") };
    return execFileSync(binary, args, { cwd: this.folder, env, input, encoding: "utf8", stdio: "pipe" });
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

  async visit(name) {
    const tab = new Tab(await this.context.newPage(), this);
    await tab.page.goto(pathToFileURL(this.path(name)).href);
    await tab.ready();
    return tab;
  }
}

/** A page, used as a player would use it. */
export class Tab {
  constructor(page, desk) {
    this.page = page;
    this.desk = desk;
  }

  ready() {
    return this.page.locator("#play").waitFor();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async click(...names) {
    for (const name of names) await this.button(name).click();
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
    for (const option of options) await this.page.getByRole("radio", { name: new RegExp(`^${option}`) }).check();
    await this.click("Back to the game");
  }

  async status() {
    return (await this.page.getByRole("status").locator("p").allTextContents()).map((line) => line.trim());
  }

  async pattern() {
    return (await this.page.locator(".tile").allTextContents()).map((text) => text || "-").join("");
  }

  text(selector) {
    return this.page.locator(selector).textContent();
  }

  rows(name) {
    const cells = (rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent));
    return this.page.getByRole("group", { name }).locator("tbody tr").evaluateAll(cells);
  }

  /** The word and the outcome of each game in the history, newest first. */
  async history() {
    await this.click("Statistics");
    const rows = await this.rows("Games");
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
    const files = paths.map((file) => [path.basename(file), [...readFileSync(file)]]);
    const dataTransfer = await this.page.evaluateHandle((items) => {
      const transfer = new DataTransfer();
      for (const [name, bytes] of items) transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    }, files);
    await this.page.dispatchEvent("body", "drop", { dataTransfer });
  }

  storage() {
    return this.page.evaluate(() => ({ ...localStorage }));
  }
}
