// The page runs the same readers as the terminal, on parsers of its own.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { zipSync } from "fflate";

import { atDesk } from "./harness.js";
import { rowsOfList } from "./school.js";

const list = (name) => fileURLToPath(new URL(`../fixtures/lists/${name}`, import.meta.url));

test("documents, workbooks and cards read as in the terminal", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    for (const name of [
      "libreoffice/sheets.xlsx",
      "libreoffice/table.docx",
      "libreoffice/sheets.ods",
      "libreoffice/list.odt",
      "harder/entities.kvtml",
      "harder/anki-entities.txt",
      "harder/spanish-header.csv",
      "harder/cards.yaml",
      "harder/repeated-keys.yaml",
      ...readdirSync(list("markdown"))
        .filter((file) => file.endsWith(".md"))
        .map((file) => `markdown/${file}`),
    ]) {
      await tab.drop(list(name));
      await tab.sees("#step-file", name.split("/")[1]);
      await tab.page.click("#use-table");
      const { first } = JSON.parse(desk.hangman(["words", "check", list(name), "--json"]));
      const shown = (await rowsOfList(tab)).flat().map((text) => text.toLowerCase());
      await tab.click("Your lists");
      const wanted = first.flatMap(({ word, clue }) => [word.toLowerCase(), clue.toLowerCase()]);
      assert.deepEqual(shown.slice(0, wanted.length), wanted);
    }
  }));

test("a document that the page cannot read gets the reason", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    const garbled = readFileSync(list("libreoffice/table.docx"));
    garbled[garbled.indexOf("word/document.xml") + 200] ^= 1;
    const huge = zipSync({ "word/document.xml": new Uint8Array(2 ** 28 + 1) }, { level: 1 });
    for (const [path, reason] of [
      [desk.file("garbled.docx", garbled), "damaged or locked"],
      [list("small/cut-short.kvtml"), "broken XML at line 1"],
      [list("harder/deck.apkg"), "export the notes from Anki"],
      [desk.file("cut-short.docx", garbled.subarray(0, 2000)), "damaged or locked"],
      [desk.file("huge.docx", huge), "limit of 256 MiB"],
      [desk.file("many.kvtml", `<kvtml>${"<e/>".repeat(2e6)}`), "limit of 2,000,000 values"],
      [desk.file("deep.md", `${">".repeat(50_000)} a`), "limit of 64"],
      [desk.file("broken.yaml", "cat: purrs\ndog: a: b\n"), "broken YAML at line 2"],
    ]) {
      await tab.drop(path);
      await tab.sees("#unreadable", reason);
      await tab.sees("#unreadable", basename(path));
    }
    // Chromium styles its own report of broken XML, which the page's policy rightly refuses.
    const others = desk.faults.filter((text) => !text.startsWith("Applying inline style"));
    desk.faults.splice(0, Infinity, ...others);
  }));
