// Input that was meant for a control which has just gone.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { atDesk } from "./harness.js";

const phone = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

/** Time stands still between the two taps, however slow the machine is. */
async function tapTwice(tab, name) {
  const { x, y, width, height } = await tab.button(name).boundingBox();
  const { clock } = tab.desk.context;
  await clock.pauseAt((await tab.page.evaluate(() => Date.now())) + 60_000);
  for (const drift of [0, 9])
    await tab.page.touchscreen.tap(x + width / 2 + drift, y + height / 2 - drift);
  await clock.runFor(500);
  await clock.resume();
}

test("a double tap neither skips the result nor guesses in the next game", () =>
  atDesk(async (desk) => {
    await desk.context.clock.install();
    const tab = await desk.play("vex");
    await tab.click("E", "X");
    await tapTwice(tab, "V");
    assert.ok((await tab.status()).includes("You win."));
    await tapTwice(tab, "Play again");
    assert.deepEqual((await tab.status()).slice(1), [
      "The word now looks like this: ---",
      "You have 7 guesses left.",
    ]);
    await tab.click("V", "E");
    assert.equal(await tab.pattern(), "VE-");
  }, phone));

test("a double tap is charged once, and a tap just after the deciding letter presses nothing", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat", "--rules", "stanford");
    // Sent without waiting, so that they are close together on a slow machine too.
    const chromium = await desk.context.newCDPSession(tab.page);
    const clickAt = (...boxes) =>
      Promise.all(
        boxes.flatMap(({ x, y }) =>
          ["mousePressed", "mouseReleased"].map((type) =>
            chromium.send("Input.dispatchMouseEvent", {
              type,
              x: x + 9,
              y: y + 9,
              button: "left",
              clickCount: 1,
            }),
          ),
        ),
      );
    const boxOf = (name) => tab.button(name).boundingBox();
    await tab.type("cat");
    const again = await boxOf("Play again");
    await tab.click("Play again", "C");
    for (const name of ["X", "Hint"]) await clickAt(await boxOf(name), await boxOf(name));
    await tab.click("A");
    await clickAt(await boxOf("T"), again);
    assert.ok((await tab.status()).includes("You win."));
    const [game] = JSON.parse(readFileSync(await tab.saveAs("Bo"), "utf8")).games;
    assert.deepEqual([game.misses, game.hints], [1, 1]);
  }));

test("an Enter after each letter presses no button", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat", "--rules", "stanford");
    await tab.click("X");
    // Sent without waiting, so that they are close together on a slow machine too.
    const keys = [..."cat"].flatMap((letter) => [letter, "Enter"]);
    const chromium = await desk.context.newCDPSession(tab.page);
    const press = (key) =>
      chromium.send("Input.dispatchKeyEvent", {
        type: "keyDown",
        key,
        text: key === "Enter" ? "\r" : key,
      });
    await Promise.all(keys.map(press));
    assert.ok((await tab.status()).includes("You win."));
    assert.equal(await tab.page.locator("#lives .lost").count(), 1);
    await press("Enter");
    assert.equal(await tab.pattern(), "---");
  }));
