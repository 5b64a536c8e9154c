// Saying a word aloud.

const hasSpeech = "speechSynthesis" in window;

// A Mac lists these before its good voices. They sing, croak or sound like a robot.
const poorVoices = new RegExp(
  "^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred|Good News|Grandma|Grandpa|" +
    "Jester|Junior|Kathy|Organ|Ralph|Reed|Rocko|Sandy|Shelley|Superstar|Trinoids|Whisper|Wobble|" +
    "Zarvox)\\b",
);

// Android lists voices that are not installed, so only trying one tells whether it works.
const failedVoices = new Set<string>();
const patience = 4000; // Milliseconds.

let onChange: (hasFailed: boolean) => void;
let waiting = 0; // A timer.

const tidyTag = (tag: string) => tag.replace(/_/g, "-").toLowerCase();

/** Voices give their tags in many forms: "es_ES", "spa-ESP-default", and "nb-NO" for "no". */
function languageOf(tag: string): string {
  if (/^zh-(hk|mo)/.test(tidyTag(tag))) return "yue"; // Cantonese.
  const [first = ""] = /^[a-z]{2,3}\b/.exec(tidyTag(tag)) ?? [];
  return first && new Intl.Locale(first).language.replace(/^nb$/, "no");
}

function merit(voice: SpeechSynthesisVoice, tag: string): number {
  const isFor = (wanted: string) => Number(tidyTag(voice.lang) === tidyTag(wanted));
  const isPoor = Number(poorVoices.test(voice.name));
  return 4 * isFor(tag) + 2 * isFor(navigator.language) + (voice.default ? 1 : 0) - 8 * isPoor;
}

/** Only a voice that the browser says runs on the device: any other would send the word away. */
export function voiceFor(tag: string): SpeechSynthesisVoice | undefined {
  return (hasSpeech ? speechSynthesis.getVoices() : [])
    .filter((voice) => voice.localService && !failedVoices.has(voice.name))
    .filter((voice) => languageOf(voice.lang) === languageOf(tag))
    .reduce<SpeechSynthesisVoice | undefined>(
      (best, voice) => (!best || merit(voice, tag) > merit(best, tag) ? voice : best),
      undefined,
    );
}

export function speak(word: string, tag: string): void {
  const voice = voiceFor(tag);
  if (!voice) return;
  const giveUp = () => {
    failedVoices.add(voice.name);
    onChange(true);
  };
  // A voice would spell out a word in capitals.
  const utterance = new SpeechSynthesisUtterance(word.toLocaleLowerCase(tag));
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.onstart = () => clearTimeout(waiting);
  utterance.onerror = ({ error }) => {
    if (error === "interrupted" || error === "canceled") return;
    clearTimeout(waiting);
    // Before the first tap a browser may refuse any voice, and the button will then work.
    if (error !== "not-allowed") giveUp();
  };
  clearTimeout(waiting);
  // Before the first tap Safari refuses in silence, which must not count against the voice.
  if (navigator.userActivation.hasBeenActive) waiting = setTimeout(giveUp, patience);
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** A browser finds its voices some time after the page has opened, and a voice may fail. */
export function onVoices(listener: (hasFailed: boolean) => void): void {
  onChange = listener;
  if (hasSpeech) speechSynthesis.addEventListener("voiceschanged", () => listener(false));
}
