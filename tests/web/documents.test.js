// The page runs the same readers as the terminal, on parsers of its own.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { atDesk } from "./harness.js";

const list = (name) => fileURLToPath(new URL(`../lists/${name}`, import.meta.url));

test("documents, workbooks and cards read as in the terminal", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat");
    for (const name of [
      "libreoffice/sheets.xlsx",
      "libreoffice/table.docx",
      "libreoffice/sheets.ods",
      "libreoffice/list.odt",
      "harder/entities.kvtml",
      "harder/anki-entities.txt",
      "harder/spanish-header.csv",
    ]) {
      await tab.drop(list(name));
      await tab.sees("#reading", name.split("/")[1]);
      const { first } = JSON.parse(desk.hangman(["words", "check", list(name), "--json"]));
      const shown = await tab.page
        .locator("#draft-rows input")
        .evaluateAll((fields) => fields.map((field) => field.value.toLowerCase()));
      const wanted = first.flatMap(({ word, clue }) => [word.toLowerCase(), clue.toLowerCase()]);
      assert.deepEqual(shown.slice(0, wanted.length), wanted);
    }
  }));

test("a document that the page cannot read gets the reason", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("cat");
    const garbled = readFileSync(list("libreoffice/table.docx"));
    garbled[garbled.indexOf("word/document.xml") + 200] ^= 1;
    for (const [path, reason] of [
      [desk.file("garbled.docx", garbled), "damaged or locked"],
      [list("small/cut-short.kvtml"), "broken XML at line 1"],
      [list("harder/deck.apkg"), "export the notes from Anki"],
      [list("harder/cards.yaml"), "cannot read YAML"],
    ]) {
      await tab.drop(path);
      await tab.sees("#maker", reason);
    }
    // Chromium styles its own report of broken XML, which the page's policy rightly refuses.
    const others = desk.faults.filter((text) => !text.startsWith("Applying inline style"));
    desk.faults.splice(0, Infinity, ...others);
  }));
