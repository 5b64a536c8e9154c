// A teacher's week: teams on the projector, a spelling test, paper, and their own games.
import assert from "node:assert/strict";
import { test } from "node:test";

import { atDesk } from "./harness.js";
import { giveUp, list, makeList, press, secretOf, start } from "./school.js";

async function makerFor(desk, purpose, words) {
  const tab = await desk.web();
  await makeList(tab, words, "Week 3");
  await tab.card(purpose).click();
  return tab;
}

const scores = (tab) => tab.page.locator("#scores li").allTextContents();

test("the class plays at once in teams, and a reload keeps the score", () =>
  atDesk(async (desk) => {
    const tab = await makerFor(desk, "The class together", "banana");
    await tab.page.getByLabel("Teams, with").fill("Owls, Foxes");
    await tab.click("Play now");
    await tab.sees("#status", "Owls to guess.");
    await tab.click("A", "X", "N", "Take back");
    await tab.reload();
    assert.deepEqual(await scores(tab), ["Owls 3", "Foxes 0"]);
    assert.match(await tab.text("#status"), /Foxes to guess\./);

    await tab.click("Skip", "Type a word");
    for (const label of ["Secret word", "Once more"]) await tab.page.getByLabel(label).fill("yak");
    await tab.click("Start the game");
    await tab.sees("#badges", "Word 2 of 2.");
    await tab.click("Y", "A", "K", "Finish");
    assert.deepEqual(await tab.status(), ["Victory for Foxes!"]);
    await tab.click("Play again");
    assert.deepEqual(await scores(tab), ["Owls 0", "Foxes 0"]);
    await tab.click("Back to the list");
    await tab.sees("#word-count", "Words: 1");
  }));

test("on a projector a picture and a clue leave the word as large as it is alone", () =>
  atDesk(
    async (desk) => {
      const tileIn = (tab) => tab.page.locator("#word .tile").first().boundingBox();
      const alone = await tileIn(await desk.play("lion", "--teams", "A,B"));
      const tab = await desk.play("word,clue\nlion,🦁 it roars", "--teams", "A,B");
      await tab.click("Clue");
      assert.equal(Math.round((await tileIn(tab)).width), Math.round(alone.width));
    },
    { viewport: { width: 1280, height: 720 } },
  ));

test("a spelling test shows no tile first, and the teacher sees what was typed", () =>
  atDesk(async (desk) => {
    const teacher = await makerFor(desk, "A spelling test", list);
    const file = await teacher.download(() => teacher.click("Download this game"));
    let results, misspelt;
    await atDesk(async (home) => {
      const tab = await home.visit(file);
      const field = tab.page.getByLabel("Spell the word");
      await start(tab, "Bo");
      await field.fill("left behind");
      await press(tab, "Change player");
      await start(tab, "Ada");
      assert.equal(await field.inputValue(), "");
      assert.equal(await field.getAttribute("autocorrect"), "off");
      assert.equal(await tab.pattern(), "");
      misspelt = (await secretOf(tab)).toUpperCase();
      await tab.type(`${misspelt}e\n${misspelt}`);
      assert.match((await tab.status()).join(), /earns no mark/);
      for (let i = 0; i < 3; i++) {
        await press(tab, "Next word");
        await tab.type(`${await secretOf(tab)}\n`);
      }
      await press(tab, "Finish");
      assert.deepEqual(await tab.status(), ["Test done: 3 of 4 words, 75%."]);
      const [row] = await tab.rows("Words to look at again");
      assert.deepEqual(row.slice(0, 2), [misspelt, `${misspelt}E`]);
      await tab.click("Copy my results");
      results = await tab.page.inputValue("#text-to-copy");
    });
    await teacher.click("For teachers", "Marks");
    await teacher.page.getByLabel("Or paste").fill(results);
    await teacher.click("Read them");
    const [marks] = await teacher.rows("Week 3 (spelling), 4 words");
    assert.ok(marks.includes("75%") && marks.includes(`${misspelt}E`), marks.join());
  }));

test("only the worksheet is printed, with its key on a page of its own", () =>
  atDesk(async (desk) => {
    const tab = await makerFor(desk, "On paper", list);
    await tab.page.evaluate(() => (window.print = () => (window.printed = true)));
    await tab.click("Print");
    assert.ok(await tab.page.evaluate(() => window.printed));
    await tab.page.emulateMedia({ media: "print" });
    assert.match(await tab.page.innerText("body"), /^Week 3\s+Name\s+Find each word.*\s+animal/);
    for (const format of ["A4", "Letter"])
      assert.match((await tab.page.pdf({ format })).toString("latin1"), /\/Count 2\b/);

    await tab.page.emulateMedia({ media: "screen" });
    await tab.page.getByLabel("Allow clues").uncheck();
    assert.equal(await tab.page.textContent("#paper"), "");
  }));

test("a list with our clues is kept, and can be copied for next week and removed", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await makeList(tab, "penguin\nqwxz", "Week 3");
    await tab.click("Add clues");
    assert.equal(await tab.page.locator(".ours:visible").count(), 1);
    await tab.reload();
    await tab.click("Your lists", "Make a copy Week 3");
    assert.equal(await tab.page.getByLabel("Title", { exact: true }).inputValue(), "Week 3 (copy)");
    await tab.type("Week 4");
    assert.match(await tab.page.getByLabel("Clue 1").inputValue(), /bird/);
    await tab.click("Your lists", "Remove Week 3");
    await tab.page.click("#agree");
    assert.deepEqual(await tab.page.locator("#saved-lists .opener").allTextContents(), ["Week 4"]);
  }));

test("the maker shows each row's other answers, and the test takes those that the teacher left", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await makeList(tab, "sofa/couch\tseat\ngrey, gray\tdull\nhotel\thotel", "Week 3");
    const answers = (row) => tab.page.getByLabel(`Also right ${row}`);
    assert.equal(await answers(1).inputValue(), "couch");
    assert.equal(await answers(2).inputValue(), "grey; gray");
    await tab.sees("#rows tr:nth-child(3)", "The clue is the answer itself.");
    await answers(1).fill("couch; settee");
    await answers(2).fill("grey");
    await tab.page.getByLabel("Word 1", { exact: true }).fill("a sofa");
    await tab.sees("#rows tr:nth-child(1)", "Are these still right?");
    await tab.click("Accept 1");
    await tab.reload();
    await tab.card("A spelling test").click();
    await tab.sees("#settings-warning", "the clue is the answer itself: hotel");
    const pupil = await desk.visit(await tab.download(() => tab.click("Download this game")));
    await start(pupil, "Ada");
    const typed = { seat: "settee", dull: "gray", hotel: "hotel" };
    for (let i = 0; i < 3; i++) {
      const clue = await pupil.text("#clue bdi");
      await pupil.type(`${typed[clue]}\n`);
      if (clue === "dull") await giveUp(pupil);
      await press(pupil, /^(Next word|Finish)$/);
    }
    assert.deepEqual(await pupil.status(), ["Test done: 2 of 3 words, 67%."]);
  }));
