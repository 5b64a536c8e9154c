// What the tests of a class share: a list, a pupil who knows it, and a school's own site.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";

export const words = ["cat", "dog", "owl", "hen"];
export const list = `word,clue\n${words.map((word, i) => `${word},animal ${i}\n`).join("")}`;

export async function start(tab, name) {
  await tab.page.getByLabel("Your name").fill(name);
  await tab.click("Start");
}

/** Knows the word by its clue. */
export async function secretOf(tab) {
  return words[/animal (\d)/.exec(await tab.text("#clue"))[1]];
}

/** Presses a button at once, where a click would wait out the guard against a double tap. */
export async function press(tab, name) {
  await tab.button(name).dispatchEvent("click");
  await tab.settle();
}

export async function giveUp(tab) {
  await press(tab, "Give up");
  await tab.page.dispatchEvent("#question[open] #agree", "click");
  await tab.settle();
}

/** Plays a word for each letter: w to win, g to give up. Gives the words. */
export async function playWords(tab, how) {
  const played = [];
  for (const letter of how) {
    played.push(await secretOf(tab));
    if (letter === "w") await tab.type(played.at(-1));
    else await giveUp(tab);
    await press(tab, /^(Next word|Finish)$/);
  }
  return played;
}

/** Serves those files on this machine while `use` runs, and gives it the site's address. */
export async function onSite(files, use, redirects = {}) {
  const server = createServer((request, response) => {
    if (files.isDown) return request.socket.destroy();
    if (redirects[request.url])
      return response.writeHead(308, { Location: redirects[request.url] }).end();
    const content = files[request.url.slice(1).replace(/\?.*/, "") || "index.html"];
    assert.ok(content, request.url);
    const type = request.url.endsWith(".js") ? "text/javascript" : "text/html; charset=utf-8";
    response.setHeader("Content-Type", type).end(content);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  try {
    await use(`http://127.0.0.1:${server.address().port}/`);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

/** Pastes the words as a new list, which is then open. */
export async function makeList(tab, text, title) {
  await tab.click("For teachers");
  await tab.page.getByLabel("Paste words").fill(text);
  await tab.click("Next");
  await tab.page.click("#use-table");
  if (title) await tab.page.getByLabel("Title", { exact: true }).fill(title);
}

/** Each row's word and clue. */
export function rowsOfList(tab) {
  const textsOf = (rows) =>
    rows.map((row) =>
      [...row.querySelectorAll("[name=word], [name=clue]")].map((field) => field.value),
    );
  return tab.page.locator("#rows tr:not(.blank)").evaluateAll(textsOf);
}
