import assert from "node:assert/strict";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";

import { atDesk } from "./harness.js";
import { makeList } from "./school.js";

const hostile = "</script><img src=x onerror=alert(1)>";
const list = `word\tclue\n${hostile}!\t$& <!-- @data@ <img src=y>\n`;

async function assertAllText(tab) {
  assert.equal(await tab.page.title(), hostile);
  await tab.click("Whole word");
  await tab.answer(hostile);
  assert.equal((await tab.status()).at(-1), `${hostile}!: $& <!-- @data@ <img src=y>`);
  await tab.click("Review", "Close", "Options", "Statistics");
  assert.equal(await tab.page.locator("img:not(#qr-code)").count(), 0);
}

test("markup in a word, clue, title or name stays text, and in pages made from the page", () =>
  atDesk(async (desk) => {
    await assertAllText(await desk.play(list, "--title", hostile, "--player", hostile));
    const tab = await desk.web();
    await tab.click("For teachers", "Leaderboard");
    assert.equal((await tab.rows("Leaderboard"))[0][1], hostile);

    await makeList(tab, list, hostile);
    await tab.click("Your lists", hostile);
    await tab.card("Just for fun").click();
    assert.equal(await tab.page.locator("img:not(#qr-code)").count(), 0);
    await assertAllText(
      await desk.visit(await tab.download(() => tab.click("Download this game"))),
    );
  }));

test("the page's policy forbids every request, even to a server that would answer", () =>
  atDesk(async (desk) => {
    const asked = [];
    const server = createServer((request, response) => {
      asked.push(request.url);
      response
        .setHeader("Content-Type", "text/html")
        .end(desk.hangman(["web", "-d", "starter", "-o", "-"]));
    });
    await once(server.listen(0, "127.0.0.1").unref(), "listening");
    const page = await desk.context.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/game.html`);
    await page.getByRole("button", { name: "E", exact: true }).click();
    assert.deepEqual(desk.faults, []);

    await assert.rejects(page.evaluate(() => fetch("/more")));
    assert.deepEqual(asked, ["/game.html"]);
    assert.match(desk.faults.splice(0).join(), /Content Security Policy/);
    await page.close();
    desk.faults.length = 0;
  }));

test("a page shows no word to a casual look, and carries no login name or path", () =>
  atDesk(async (desk) => {
    const page = desk.hangman([
      "web",
      "-o",
      "-",
      "-d",
      desk.file("week.csv", "word,clue\nxylophone,wooden bars"),
    ]);
    for (const secret of [/xylophone/i, /wooden bars/, desk.folder].map((it) => new RegExp(it)))
      assert.doesNotMatch(page, secret);
    await (await desk.visit(desk.file("page.html", page))).click("Statistics");
    assert.equal(await desk.context.pages()[0].textContent("#player"), "Guest");
  }));

test("a page that was cut short says so, and can still be played", () =>
  atDesk(async (desk) => {
    desk.hangman(["web", "-d", "animals", "-o", "whole.html"]);
    const tab = await desk.visit(
      desk.file("cut.html", readFileSync(desk.path("whole.html")).subarray(0, -500)),
    );
    await tab.sees("#trouble", "This file's word list is damaged");
    for (const label of ["Secret word", "Once more"]) await tab.page.getByLabel(label).fill("owl");
    await tab.click("Start the game", "W");
    assert.equal(await tab.pattern(), "-W-");
  }));

test("a browser that is too old is told so", () =>
  atDesk(async (desk) => {
    await desk.context.addInitScript(() => delete window.DecompressionStream);
    desk.hangman(["web", "-d", "starter", "-o", "game.html"]);
    const page = await desk.context.newPage();
    await page.goto(`file://${desk.path("game.html")}`);
    assert.match(await page.textContent("#trouble"), /^This browser is too old/);
  }));

test("`hangman web` names what is wrong, and never writes over its own list", () =>
  atDesk(async (desk) => {
    const words = desk.file("words.txt", "cat");
    const refuses = (args, status, stderr) =>
      assert.throws(() => desk.hangman(["web", ...args]), { status, stderr });
    refuses(["-d", "words.txt", "-o", "./words.txt"], 2, /is the word list/);
    refuses(["-d", "nothing.txt", "-o", "words.txt"], 1, /no such file/);
    refuses(["-d", "words.txt", "-o", "no/folder.html"], 1, /no\/folder.html: No such file/);
    refuses(["--daily", "--seed", "1", "-o", "words.txt"], 2, /cannot go together/);
    assert.equal(readFileSync(words, "utf8"), "cat");
  }));

test("`hangman web` alone hands its page to the browser", () =>
  atDesk(async (desk) => {
    chmodSync(desk.file("xdg-open", '#!/bin/sh\necho "opened $1"'), 0o755);
    const file = desk.path("data/hangman.html");
    assert.equal(desk.hangman(["web"]), `The game is in ${file}\nopened ${file}\n`);
    assert.equal((await (await desk.visit(file)).status())[0], "Welcome to Hangman!");
  }));
