// Saying a word aloud.

const hasSpeech = "speechSynthesis" in window;

// A voice has failed only if it says so. One that is silent may be slow: some take a minute to start.
const failedVoices = new Set<string>();

let onChange: (hasFailed: boolean) => void;

const tidyTag = (tag: string) => tag.replace(/_/g, "-").toLowerCase();

/** Voices give their tags in many forms: "es_ES", "spa-ESP-default", and "nb-NO" for "no". */
function languageOf(tag: string): string {
  if (/^zh-(hk|mo)/.test(tidyTag(tag))) return "yue"; // Cantonese.
  const [first = ""] = /^[a-z]{2,3}\b/.exec(tidyTag(tag)) ?? [];
  return first && new Intl.Locale(first).language.replace(/^nb$/, "no");
}

function merit(voice: SpeechSynthesisVoice, tag: string): number {
  const isFor = (wanted: string) => Number(tidyTag(voice.lang) === tidyTag(wanted));
  return 4 * isFor(tag) + 2 * isFor(navigator.language) + (voice.default ? 1 : 0);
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
  // A voice would spell out a word in capitals.
  const utterance = new SpeechSynthesisUtterance(word.toLocaleLowerCase(tag));
  utterance.voice = voice;
  utterance.lang = voice.lang;
  utterance.onerror = ({ error }) => {
    // Before the first tap a browser may refuse any voice, and the button will then work.
    if (["interrupted", "canceled", "not-allowed"].includes(error)) return;
    failedVoices.add(voice.name);
    onChange(true);
  };
  speechSynthesis.cancel();
  speechSynthesis.speak(utterance);
}

/** A browser finds its voices some time after the page has opened, and a voice may fail. */
export function onVoices(listener: (hasFailed: boolean) => void): void {
  onChange = listener;
  if (hasSpeech) speechSynthesis.addEventListener("voiceschanged", () => listener(false));
}
