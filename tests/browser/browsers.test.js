// What pupils and teachers do most, in the browsers that the other tests do not use.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";

import { list, secretOf } from "./school.js";
import { Browser, controlKey, engines, eventually } from "./webdriver.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const binary = path.resolve(root, process.env.HANGMAN ?? "build/release/hangman");

for (const engine of Object.keys(engines))
  describe(engine, { timeout: 900_000 }, () => {
    let browser;
    before(async () => {
      browser = new Browser();
      await browser.start(engine);
    });
    after(() => browser.close());

    function file(name, content) {
      writeFileSync(path.join(browser.folder, name), content);
      return path.join(browser.folder, name);
    }

    function hangman(...args) {
      const env = { LOGNAME: "Teacher", HANGMAN_DATA_DIR: path.join(browser.folder, "data") };
      return execFileSync(binary, args, { cwd: browser.folder, env, encoding: "utf8" });
    }

    async function open(name, ...args) {
      hangman("web", "-o", name, ...args);
      await browser.visit(path.join(browser.folder, name));
      // The page goes on starting after it has loaded, and takes no input until it shows a screen.
      await browser.text("main > section:not([hidden])");
    }

    const sees = (selector, pattern) =>
      eventually(async () => assert.match(await browser.text(selector), pattern));

    test("a game is played with the keys on the screen and with real ones", async () => {
      await open("game.html", "-d", file("word.txt", "bee"));
      await browser.click("#keyboard button");
      await sees("#status", /6 guesses left/);
      await browser.type("be");
      await sees("#status", /You win/);
    });

    test("a homework outlasts a reload, and the terminal imports its results", async () => {
      async function play(number, isKnown) {
        await sees("#badges", new RegExp(`Word ${number} of 4`));
        if (isKnown) await browser.type(await secretOf(browser));
        else for (const button of ["#give-up", "#agree"]) await browser.click(button);
        await browser.click("#again");
      }

      await open("homework.html", "-d", file("words.csv", list), "--homework");
      await browser.fill("#pupil-name", "Zoë");
      await browser.click("#starting-homework button");
      await play(1, true);
      await play(2, false);
      await browser.reload();
      await browser.click("#starting-homework button");
      await play(3, true);
      await play(4, true);
      await sees("#mark", /Homework done: 3 of 4 words, 75%/);

      await browser.click("#round-over .copy-results");
      await browser.click("#copy-text");
      await browser.visit(file("email.html", "<textarea></textarea>"));
      await browser.fill("textarea", `${controlKey}v`);
      await eventually(async () => assert.match(await browser.value("textarea"), /^Zoë/));
      const results = await browser.value("textarea");
      assert.match(hangman("import", file("results.txt", results)), /4 games/);
      assert.match(hangman("marks"), /Zoë.*75%/);
    });

    test("the maker reads a document", async () => {
      await open("maker.html");
      await browser.click("#screens .for-teachers");
      await browser.click("#login [value=own]");
      await browser.text("#maker:not([hidden])");
      await browser.fill(
        "#list-file",
        path.join(root, "tests/fixtures/lists/libreoffice/table.docx"),
      );
      await sees("#step-file", /table\.docx/);
      await browser.click("#use-table");
      assert.match(await browser.value("#rows tr:nth-child(3) input"), /^héron$/i);
      assert.equal(await browser.value("#list-title"), "Rivers");
    });
  });
