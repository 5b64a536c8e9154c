// A school year's results, as files. Every pupil is on a new device every week, which is the most
// that a teacher's history can have to remember.
import { createHash } from "node:crypto";

const wholeClass = Array.from({ length: 35 }, (_, i) => `Pupil ${i + 1} Surname`);
const commonestFirst = "EAIORTNSLCUDPMHGBFYWKVXZJQ";

/** Random enough not to compress, and the same on every run. */
const bytesFor = (...seed) => createHash("sha256").update(seed.join()).digest();
const idFor = (...seed) => bytesFor(...seed).toString("hex", 0, 8);

function wordFor(week, number) {
  const bytes = bytesFor(week, number).subarray(0, 6 + (number % 4));
  return Array.from(bytes, (byte) => commonestFirst[byte % 18]).join("");
}

/** Two guesses in three are letters of the word, and the rest are any. */
function played(word, luck) {
  const [guesses, hidden] = [[], new Set(word)];
  let misses = 0;
  while (hidden.size > 0 && misses < 7) {
    const byte = luck[guesses.length];
    const unused = [...commonestFirst].filter((letter) => !guesses.includes(letter));
    const letters = byte < 170 ? [...hidden] : unused;
    guesses.push(letters[byte % letters.length]);
    if (!hidden.delete(guesses.at(-1))) misses++;
  }
  return { word, guesses, misses, outcome: hidden.size > 0 ? "loss" : "win" };
}

export function resultsOf(player, week) {
  const games = Array.from({ length: 20 }, (_, turn) => {
    const luck = bytesFor(player, week, turn, "luck");
    const word = wordFor(week, (turn + bytesFor(player)[0]) % 20);
    const second = bytesFor(player, week)[0] * 900 + turn * 60 + (luck[31] % 60);
    return {
      id: idFor(player, week, turn),
      player,
      player_id: idFor(player, week, 0),
      started: new Date(Date.UTC(2026, 0, 7 * week, 0, 0, second)),
      ...{ rules: "classic", lives: 7, mode: "homework", set_size: 20, language: "en" },
      ...{ list: `Week ${week}`, list_id: idFor(week), hints: 0, alphabet_version: 2 },
      ...played(word, luck),
    };
  });
  return JSON.stringify({ format: 1, games: games.reverse() });
}

/** Writes a file for each pupil, and gives their paths. */
export const filesOfWeek = (desk, week, pupils = wholeClass) =>
  pupils.map((name) => desk.file(`hangman-${name}-${week}.json`, resultsOf(name, week)));
