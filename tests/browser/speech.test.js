// Pictures and spoken words. Headless Chromium has no voices, so these are stand-ins.
import assert from "node:assert/strict";
import { test } from "node:test";

import { atDesk } from "./harness.js";

function stubSpeech() {
  const speech = Object.assign(new EventTarget(), {
    voices: [],
    said: [],
    getVoices: () => speech.voices,
    cancel() {},
    speak({ text, voice, onerror }) {
      if (voice.name === "broken") return setTimeout(() => onerror({ error: "synthesis-failed" }));
      speech.said.push(`${voice.name}: ${text}`);
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: speech });
  window.SpeechSynthesisUtterance = function (text) {
    this.text = text;
  };
}

const giveVoices = (tab, ...voices) =>
  tab.page.evaluate((given) => {
    speechSynthesis.voices = given;
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
  }, voices);
const said = (tab) => tab.page.evaluate(() => speechSynthesis.said);

const remote = { name: "remote", lang: "es-ES", localService: false };
const english = { name: "english", lang: "en-US", localService: true };
const spanish = { name: "spanish", lang: "es_MX", localService: true };
const list = ["word,clue\nsol,the sun", "--language", "es"];

test("after a game the word is said, but only by the device's own voice for its language", () =>
  atDesk(async (desk) => {
    await desk.context.addInitScript(stubSpeech);
    const tab = await desk.play(...list);
    await giveVoices(tab, remote, english);
    await tab.type("sol");
    assert.equal(await tab.button("Say the word").count(), 0);
    await giveVoices(tab, remote, english, spanish);
    await tab.click("Say the word", "Play again");
    assert.deepEqual(await said(tab), ["spanish: sol"]);
    assert.equal(await tab.button("Say the word").count(), 0);
  }));

test("a dictation says the word in place of the clue, or says that it cannot", () =>
  atDesk(async (desk) => {
    await desk.context.addInitScript(stubSpeech);
    const tab = await desk.play(...list, "--dictation");
    const text = () => tab.page.locator("#play").innerText();
    assert.match(await text(), /no working voice.*the sun/s);
    await giveVoices(tab, spanish);
    assert.doesNotMatch(await text(), /no working voice|the sun|Clue/);
    await tab.click("S", "Say the word");
    assert.deepEqual(await said(tab), ["spanish: sol", "spanish: sol"]);
  }));

test("a silent voice is waited for, and the clue shows on request or when speech fails", () =>
  atDesk(async (desk) => {
    await desk.context.addInitScript(stubSpeech);
    const voice = (name, lang) => ({ name, lang, localService: true });
    const tab = await desk.play(...list, "--dictation");
    await desk.context.clock.install();
    await giveVoices(tab, voice("Mónica", "spa-ESP-default"));
    await tab.click("Say the word");
    await desk.context.clock.fastForward(120_000);
    assert.deepEqual(await said(tab), ["Mónica: sol", "Mónica: sol"]);
    assert.doesNotMatch(await tab.page.innerText("#play"), /no working voice|the sun/);
    await tab.click("I can't hear it");
    await tab.sees("#clue:visible", "the sun");
    await tab.click("Give up", "Play again");
    await giveVoices(tab, voice("broken", "es-ES"), voice("Cantonese", "zh-HK"));
    await tab.click("Say the word");
    await tab.sees("#clue:visible", "the sun");
    assert.ok(await tab.page.isVisible("#no-voice"));
  }));

test("a picture is large and shows from the start, in anyone's list", () =>
  atDesk(async (desk) => {
    const tab = await desk.play("word,clue\ncat,🐈");
    assert.equal(await tab.text("#picture"), "🐈");
    assert.ok((await tab.page.locator("#picture").boundingBox()).height > 100);
  }));

test("the picture words come in many languages", () =>
  atDesk(async (desk) => {
    const tab = await desk.web();
    await tab.click("All games");
    await tab.page.getByLabel("Picture words in").selectOption("uk");
    await tab.pick("Picture words");
    assert.match(await tab.text("#picture"), /\p{Emoji}/u);
    assert.ok(await tab.button("Ї").isVisible());
  }));
