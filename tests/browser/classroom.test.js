// Collecting the results of a class.
import assert from "node:assert/strict";
import { test } from "node:test";

import { atDesk } from "./harness.js";

function resultsOf(desk, player, word, guesses) {
  desk.hangman(
    ["-d", desk.file("week.txt", word), "--player", player, "--games", "1"],
    [...guesses].join("\n") + "\n",
  );
  return desk.file(`${player}.json`, desk.hangman(["history", "--json", "--player", player]));
}

test("a class's files make a leaderboard, whose players can be renamed and forgotten", () =>
  atDesk(async (desk) => {
    const files = [
      resultsOf(desk, "Bo", "owl", "abcdefg"),
      desk.file("cut.json", '{"format": 1, "games": [{'),
      resultsOf(desk, "Cy", "cat", "xcat"),
      resultsOf(desk, "Cyy", "cat", "cat"),
    ];
    const tab = await desk.web();
    const ranking = async () =>
      (await tab.rows("Leaderboard")).map((row) => row.slice(1, 4).join(" "));
    await tab.drop(...files);
    await tab.sees("#imported .error", "Read 3 of 4 files. Not read: cut.json (it is cut short");
    assert.deepEqual(await ranking(), ["Cy 1 1", "Cyy 1 1", "Bo 0 1"]);
    assert.deepEqual(await tab.rows("Missed words"), [
      ["OWL", "1", "1", "7"],
      ["CAT", "0", "2", "1"],
    ]);

    await tab.page.getByLabel("Import results").setInputFiles(files[0]);
    await tab.sees("#imported", "Bo.json: 0 games added, 0 continued, 1 known already");
    await tab.click("Rename Cyy");
    await tab.answer("CY");
    await tab.click("Join", "Forget Bo", "Forget");
    await tab.reload();
    await tab.click("For teachers", "Leaderboard");
    assert.deepEqual(await ranking(), ["CY 2 2"]);
    assert.doesNotMatch(JSON.stringify(await tab.storage()), /OWL/);
  }));

test("saved results go into `hangman import`, and the name is asked for once", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat");
    await tab.type("xcat");
    await tab.click("Statistics", "Save my results");
    await tab.answer("   ");
    await tab.sees("#question .error", "1 to 64 characters");
    await tab.download(() => tab.answer("Zoë"));
    await tab.click("Play", "Play again", "X", "Give up", "Statistics");
    desk.hangman(["import", await tab.download(() => tab.click("Save my results"))]);
    const { wins, draws } = JSON.parse(desk.hangman(["stats", "--json", "--player", "zoë"]));
    assert.deepEqual({ wins, draws }, { wins: 1, draws: 1 });
  }));
