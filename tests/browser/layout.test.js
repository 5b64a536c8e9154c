// The word and all the keys are in view, and the keys stay where they are.
import assert from "node:assert/strict";
import { test } from "node:test";

import { atDesk } from "./harness.js";

const boxesOf = (tab, selector) =>
  tab.page.locator(selector).evaluateAll((all) => all.map((it) => it.getBoundingClientRect()));

/** Where the keys are laid out: a key that has been pressed is only drawn a little lower. */
const placesOfKeys = (tab) =>
  tab.page
    .locator("#keyboard button")
    .evaluateAll((keys) => keys.map((key) => [key.offsetLeft, key.offsetTop]));

/** Whatever is off the screen, scrolled away or covered. */
const outOfView = (tab) =>
  tab.page.locator(".tile, #clue:visible, #play button:visible").evaluateAll((all) => {
    const isInView = (element) => {
      const { x, width, top, bottom } = element.getBoundingClientRect();
      const isAt = (y) => element.contains(document.elementFromPoint(x + width / 2, y));
      return scrollY === 0 && isAt(top + 1) && isAt(bottom - 1);
    };
    return all.filter((element) => !isInView(element)).map((element) => element.outerHTML);
  });

const lists = {
  ja: ["さくらんぼ", "はるに さく はなの み"],
  en: ["people who live in glass houses should never throw stones", "Mind your own faults first."],
  ru: ["достопримечательность", "Место, которое стоит увидеть каждому гостю города."],
  ar: ["مستشفى", "مكان يعالج فيه الأطباء المرضى ليلا ونهارا."],
};
const windows = [
  [320, 568],
  [568, 320],
  [768, 1024],
  [1920, 1080],
];

for (const [language, entry] of Object.entries(lists))
  test(`a game fits every window: ${language}`, () =>
    atDesk(async (desk) => {
      const tab = await desk.play(`word\tclue\n${entry.join("\t")}`, "--language", language);
      for (const [width, height] of windows) {
        await tab.page.setViewportSize({ width, height });
        for (const control of ["#give-up", "#again"])
          await tab.page.dispatchEvent(control, "click");
        const before = await placesOfKeys(tab);
        for (const control of ["#ask-clue", "#ask-hint", "[data-state=hinted]"]) {
          await tab.page.dispatchEvent(control, "click");
          assert.deepEqual(await outOfView(tab), [], `${width}px, after ${control}`);
          assert.deepEqual(await placesOfKeys(tab), before, `${width}px, after ${control}`);
        }
      }
    }));

test("a small phone has room for the drawing beside a picture, and for the keys' accents", () =>
  atDesk(
    async (desk) => {
      const tab = await desk.web();
      await tab.page.dispatchEvent("#ask-hint", "click");
      assert.ok((await boxesOf(tab, "#scene"))[0].height >= 96);
      const overflow = (key) => getComputedStyle(key, "::after").overflowY;
      assert.equal(await tab.button("A").evaluate(overflow), "visible");
      assert.deepEqual(await outOfView(tab), []);
      const [picture, field] = await boxesOf(tab, "#picture, #typing");
      assert.ok(picture.right <= field.left);
    },
    { locale: "es-MX", viewport: { width: 320, height: 568 } },
  ));

test("a small phone has the teacher's buttons for teams in one row", () =>
  atDesk(
    async (desk) => {
      const tab = await desk.play("cat", "--teams", "Red,Blue");
      const buttons = await boxesOf(tab, "#lesson-bar button");
      assert.equal(new Set(buttons.map(({ top }) => top)).size, 1);
      assert.ok((await boxesOf(tab, "#sound"))[0].right <= 320);
    },
    { locale: "de-DE", viewport: { width: 320, height: 568 } },
  ));

test("an Arabic clue in an English page has its full stop on the left", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("word\tclue\nبيت\tمكان السكن.", "--language", "ar", "--practice");
    const [clue] = await boxesOf(tab, "#clue bdi");
    const stop = await tab.page.locator("#clue bdi").evaluate(({ firstChild: text }) => {
      const range = new Range();
      range.setStart(text, text.length - 1);
      range.setEnd(text, text.length);
      return range.getBoundingClientRect();
    });
    assert.equal(Math.round(stop.left), Math.round(clue.left));
  }));
