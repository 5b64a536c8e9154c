// What brings a player back: topics, challenges, puzzles, sounds, and a site that can be installed.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { atDesk } from "./harness.js";
import { onSite, press } from "./school.js";

test("a topic is played in rounds, and its card shows how far the player has got", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    const entries = desk.hangman(["words", "show", "pictures"]).trim().split("\n");
    const wordFor = new Map(entries.map((line) => line.split("\t").reverse()));
    await tab.pick("Food pictures");
    for (let word = 1; word <= 5; word++) {
      await tab.sees("#badges", `Word ${word} of 5.`);
      await tab.type(wordFor.get(await tab.text("#picture")));
      await press(tab, /^(Next word|Finish)$/);
    }
    assert.deepEqual(await tab.status(), ["You scored 500 points."]);
    await tab.click("More games");
    assert.match(await tab.card("Food pictures").innerText(), /5 of \d+ won ★★★\s+Best round: 500/);
    await tab.click("Statistics");
    assert.equal((await tab.rows("History"))[0][3], "Food pictures");
  }));

test("an Arabic browser starts with Arabic pictures, whose keys show their other forms", () =>
  atDesk(
    async (desk) => {
      const tab = await desk.web();
      assert.match(await tab.text("#picture"), /\p{Emoji}/u);
      assert.match(await tab.button("ت").getAttribute("data-forms"), /ة/);
    },
    { locale: "ar-EG" },
  ));

function siteFiles(desk, ...options) {
  desk.hangman(["web", "--site", "site", ...options]);
  const entry = (name) => [name, readFileSync(desk.path(`site/${name}`))];
  return Object.fromEntries(readdirSync(desk.path("site")).map(entry));
}

test("a friend plays a challenge once, and can send back the result or a word", () =>
  atDesk((desk) =>
    onSite(siteFiles(desk), async (site) => {
      await desk.context.addInitScript(() => {
        window.shared = new Promise((done) => (navigator.share = async ({ text }) => done(text)));
      });
      const tab = await desk.open(`${site}?token=secret`);
      await tab.pick("Challenge a friend");
      await tab.page.getByLabel("Secret word").fill("ліс");
      await tab.click("Share the link");
      const [invitation, link] = (await tab.page.evaluate(() => window.shared)).split("\n");
      const [name] = /challenge \d+/.exec(invitation);
      assert.ok(link.startsWith(`${site}#game=`));

      const friend = await desk.open(link.replace("#", "?from=chat#"));
      await friend.click("Give up", "Cancel", "Ї", "Л", "І", "С");
      await friend.reload();
      assert.deepEqual(await friend.status(), ["You found your friend's word."]);
      await friend.click("Send back the result");
      assert.equal(
        await friend.page.evaluate(() => window.shared),
        `Hangman, ${name}: won with 1 miss\n🟥🟩🟩🟩\n${site}`,
      );
      await friend.click("Send a word of your own");
      assert.ok(await friend.button("Share the link").isVisible());
      await friend.click("Cancel", "More games");
      await friend.card("Today's word").waitFor();

      // Back leads from the challenge to a screen that only the whole page has.
      await tab.page.goto(site);
      await tab.pick("Solve a puzzle");
      await tab.page.goto(link);
      await tab.sees("#mark", "You found");
      await tab.page.goBack();
      await tab.page.getByLabel("Or type it").waitFor();
    }),
  ));

test("a cancelled share keeps the form, and a mangled link opens or says only that", () =>
  atDesk((desk) =>
    onSite(siteFiles(desk), async (site) => {
      await desk.context.addInitScript(() => {
        navigator.share = async ({ text }) => {
          window.link = text.split("\n")[1];
          throw new DOMException("", "AbortError");
        };
      });
      const tab = await desk.open(site);
      await tab.pick("Challenge a friend");
      await tab.page.getByLabel("Secret word").fill("owl");
      await tab.click("Share the link");
      const link = await (await tab.page.waitForFunction(() => window.link)).jsonValue();
      assert.equal(await tab.page.getByLabel("Secret word").inputValue(), "owl");
      assert.equal(await tab.page.locator(".done").count(), 0);

      for (const marker of ["#game%3D", "#game%253d", "?to=x%23game=", "#%23game%3D"]) {
        const friend = await desk.open(link.replace("#game=", marker).replace(".end", "%2Eend"));
        assert.equal(await friend.pattern(), "---", marker);
      }
      const friend = await desk.open(link.slice(0, -20));
      assert.match(await friend.page.innerText("main"), /^This link has been cut.*\s+More games$/);
      await friend.click("More games");
      await friend.button("All games").waitFor();
    }),
  ));

test("from a file, the word just played is passed on as a file", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat");
    await tab.type("cat");
    const friend = await desk.visit(await tab.download(() => press(tab, "Send to a friend")));
    await friend.type("ca");
    assert.equal(await friend.pattern(), "CA-");
  }));

test("the site can be installed, is current when online, and plays with no network", () =>
  atDesk(async (desk) => {
    const files = siteFiles(desk, "-d", "starter", "--title", "Old");
    await onSite(files, async (site) => {
      const tab = await desk.open(site);
      await tab.page.evaluate(() => navigator.serviceWorker.ready);
      const chromium = await desk.context.newCDPSession(tab.page);
      const { installabilityErrors } = await chromium.send("Page.getInstallabilityErrors");
      assert.deepEqual(
        installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
        [],
      );

      Object.assign(files, siteFiles(desk, "-d", "starter", "--title", "New", "--lives", "9"));
      await tab.reload();
      assert.equal(await tab.page.title(), "New");
      await keptPageHolds(tab, files["index.html"].length);
      files.isDown = true;
      await tab.reload();
      assert.equal(await tab.page.title(), "New");
    });
  }));

const keptPageHolds = (tab, bytes) =>
  tab.page.evaluate(async (size) => {
    while ((await (await caches.match("index.html"))?.blob())?.size !== size)
      await new Promise((done) => setTimeout(done, 20));
  }, bytes);

for (const [host, redirects] of Object.entries({
  "that redirects index.html": { "/index.html": "/" },
  "with no index of a folder": { "/": "/nothing" },
}))
  test(`the site plays again, and with no network, on a host ${host}`, () =>
    atDesk(async (desk) => {
      const files = siteFiles(desk, "-d", "starter", "--title", "Week 1");
      await onSite(
        files,
        async (site) => {
          const tab = await desk.open(`${site}index.html`);
          await tab.page.evaluate(() => navigator.serviceWorker.ready);
          for (files.isDown of [false, true]) {
            await tab.page.goto(`${site}index.html`);
            await tab.sees("#title", "Week 1");
          }
        },
        redirects,
      );
    }));

test("a board is tapped in and solved, as in the terminal", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.pick("Solve a puzzle");
    await tab.click("One more", "One more", "2: blank", "A", "5: blank", "M", "6: blank", "A", "E");
    const { guess, words } = JSON.parse(
      desk.hangman(["solve", "_A__MA_", "--wrong", "E", "--json"]),
    );
    const turning = (tile) => getComputedStyle(tile).animationName;
    await tab.page.emulateMedia({ reducedMotion: "no-preference" });
    assert.equal(await tab.button("2: A").evaluate(turning), "none");
    await tab.reload();
    await tab.sees("#best-letter", `Try ${guess}:`);
    assert.deepEqual(await tab.page.locator("#fitting bdi").allTextContents(), words);
    await tab.page.getByLabel("Or type it").fill("- A - - M A -");
    await tab.click("1: blank", "H");
    assert.equal(await tab.page.getByLabel("Or type it").inputValue(), "HA__MA_");
    await tab.click("One fewer");
    assert.equal(await tab.page.getByLabel("Wrong letters").inputValue(), "E");
    await tab.page.getByLabel("Wrong letters").fill("");
    await tab.page.getByLabel("Or type it").fill("_etter l_te t__n ne_er");
    assert.equal(await tab.text("#fitting bdi >> nth=0"), "BETTER LATE THAN NEVER");
    await tab.page.getByLabel("Or type it").fill("");
    assert.equal(await tab.text("#best-letter"), "");
    await tab.click("Start again", "Add a word", "Add a word");
    assert.equal(await tab.page.locator("#solve-tiles .tile").count(), 7);
  }));

test("it guesses a word whose tiles are tapped", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.pick("Let it guess");
    await tab.click("One more");
    await press(tab, "Start");
    await press(tab, "It is not in my word");
    await press(tab, "Start again");
    await press(tab, "Start");
    for (let line; (line = /I guess (.)/.exec(await tab.text("#reverse-line")));) {
      for (const [i, letter] of [..."BANANA"].entries())
        if (letter === line[1]) await tab.click(`${i + 1}: blank`);
      await tab.reload();
      await press(tab, /^(Done|It is not in my word)$/);
    }
    assert.equal(await tab.text("#reverse-line"), "Your word is BANANA. I win.");
  }));

test("sound comes back after the browser has closed its audio", () =>
  atDesk(async (desk) => {
    await desk.context.addInitScript(() => {
      OscillatorNode.prototype.start = function () {
        window.audio = this.context;
      };
      OscillatorNode.prototype.stop = () => {};
    });
    const tab = await desk.play("cat");
    await tab.click("C");
    await tab.page.evaluate(() => window.audio.close());
    await tab.click("A");
    assert.notEqual(await tab.page.evaluate(() => window.audio.state), "closed");
  }));

test("guesses make sounds until one button silences them, for good", () =>
  atDesk(async (desk) => {
    await desk.context.addInitScript(() => {
      window.notes = 0;
      OscillatorNode.prototype.start = () => window.notes++;
      OscillatorNode.prototype.stop = () => {};
    });
    const tab = await desk.play("cat");
    await tab.click("C", "X", "Statistics", "Play", "Sound", "A");
    assert.equal(await tab.page.evaluate(() => window.notes), 3);
    await tab.reload();
    await tab.click("T");
    assert.equal(await tab.page.evaluate(() => window.notes), 0);
  }));
