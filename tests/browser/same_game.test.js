// The page and the terminal are one game.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { atDesk } from "./harness.js";

/** Asks for a hint before every guess, and takes every other one. Gives what was typed and said. */
async function playInPage(tab, letters, games) {
  const typed = [];
  const said = [];
  for (let game = 0; game < games; game++) {
    const own = [...letters];
    for (let turn = 0; await tab.page.locator("#moves").isVisible(); turn++) {
      await tab.page.dispatchEvent("#ask-hint", "click");
      const [hint, pattern] = await tab.status();
      const letter = (turn % 2 === 0 && own.shift()) || hint.match(/^Try (.+?):/)[1];
      await tab.page.locator("#typing").fill(letter);
      typed.push("/hint", letter);
      said.push(pattern, hint, pattern, (await tab.status())[0]);
    }
    said.push(await tab.text(".result"));
    await tab.page.locator("#again").click();
  }
  return { typed, said: said.map((line) => line.trim()) };
}

function playInTerminal(desk, args, typed, games) {
  const output = desk.hangman(
    [...args, "--brief", "--games", String(games)],
    typed.join("\n") + "\n",
  );
  const shared = /^(The word now|Try |That guess|There are no|You already|You win|You lose)/;
  return output
    .replaceAll("Your guess: ", "")
    .split("\n")
    .filter((line) => shared.test(line));
}

const seeded = ["--seed", "18446744073709551557"];
const cases = [
  { args: ["-d", "english", "--difficulty", "hard", ...seeded], letters: "eqz" },
  { args: ["-d", "english", "--evil", ...seeded], letters: "aei" },
  { args: ["-d", "french", "--rules", "stanford", ...seeded], letters: "éçœ" },
  { args: ["-d", "french", "--strict-accents", ...seeded], letters: "eéè" },
  { args: ["-d", "german", "--strategy", "deep", ...seeded], letters: "ößu" },
  { args: ["-d", "spanish", "--daily"], letters: "ñá", games: 1 },
  { language: "tr", words: "ışık iğne çiçek İzmir ılık şişe", letters: "ıiş" },
  { language: "sv", words: "smör får äpple øl väg över", letters: "oøå" },
  { language: "ru", words: "ёжик йод мышь елка чай дом", letters: "еиё" },
  { language: "el", words: "κόσμος ήλιος θάλασσα νερό", letters: "ςόη" },
  { language: "ja", words: "さくら ガラス りんご カメラ", letters: "カがら" },
  { language: "ar", words: "مرحبا بيت مدرسة أسد", letters: "اتي" },
  { language: "is", words: "fjörður árás þórður ís epli dýr", letters: "aáðø" },
  { language: "az", words: "işıq qapı çiçək ölkə ilan", letters: "ıiç" },
  { language: "mk", words: "ѓавол куќа град книга", letters: "гќк" },
  { language: "th", words: "แมว ช้าง น้ำ กรุงเทพฯ ข้าว", letters: "ฯำแ" },
  { language: "ko", words: "사자 학교 꽃 닭 사과 의자", letters: "ㅏㄲㅗ" },
  { language: "hi", words: "पानी पीना किताब लड़का", letters: "पनक" },
  { language: "fa", words: "می\u200Cروم کتاب\u200Cها آب \uFEDB\uFEAE\uFEE1", letters: "كيا" },
  { language: "hu", words: "béka őz tűz kör crêpe", letters: "eéő" },
  { language: "lt", words: "ėjo yra ąžuolas įlanka", letters: "iyė" },
  { language: "sr", words: "čaj ćup cvet đak", letters: "cčđ" },
  { language: "en", words: "дом ёж แมว 꽃 łódź", letters: "еlㄲ" },
];

for (const { args: given, language, words, letters, games = 3 } of cases)
  test(`the same words, hints and outcomes: ${language ?? given.slice(1, 3).join(" ")}`, () =>
    atDesk(async (desk) => {
      const args = given ?? [
        "-d",
        desk.file("words.txt", words.replaceAll(" ", "\n")),
        "--language",
        language,
        ...seeded,
      ];
      const tab = await desk.web(...args);
      const { typed, said } = await playInPage(tab, letters, games);
      assert.deepEqual(said, playInTerminal(desk, args, typed, games));

      desk.hangman(["import", await tab.saveAs("Bo")]);
      const gamesOf = (player) =>
        JSON.parse(desk.hangman(["history", "--json", "--player", player])).games.map((game) => ({
          ...game,
          id: "",
          player: "",
          player_id: "",
          started: "",
        }));
      assert.equal(gamesOf("Bo").length, games);
      assert.deepEqual(gamesOf("Bo"), gamesOf("Ada"));
    }));

test("a Korean input method guesses each letter as it is typed", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("사자", "--language", "ko");
    const browser = await desk.context.newCDPSession(tab.page);
    await tab.page.locator("#typing").focus();
    for (const text of "ㅅㅏㅈ")
      await browser.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
    assert.ok((await tab.status()).includes("You guessed the word: 사자"));
    const [game] = JSON.parse(readFileSync(await tab.saveAs("Bo"), "utf8")).games;
    assert.deepEqual(game.guesses, ["ㅅ", "ㅏ", "ㅈ"]);
  }));
