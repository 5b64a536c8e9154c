// The real keyboard. Dead keys and input methods work only in a text field, so there is one.
import { byId } from "./dom";

function isShortcut(event: KeyboardEvent): boolean {
  // AltGr, and Option on a Mac, make letters such as ł and ø. Windows reports AltGr as Ctrl+Alt.
  if (event.getModifierState("AltGraph")) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && /^[ -~]$/.test(event.key));
}

/** On a phone, the focus would bring up a second keyboard. */
export function inviteTyping(): void {
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  byId(hasKeyboard ? "typing" : "play").focus({ preventScroll: true });
}

export function onTyping(isWanted: () => boolean, guess: (text: string) => void): void {
  const field = byId("typing", HTMLInputElement);
  const takeField = () => {
    const text = field.value;
    field.value = "";
    if (text.trim() && isWanted()) guess(text);
  };
  field.addEventListener("compositionend", takeField);
  field.oninput = (event) => {
    // A Korean input method would go on to build a syllable, but each of its letters is a guess.
    if (!(event as InputEvent).isComposing || /^[ㄱ-ㅣ]$/.test(field.value)) takeField();
  };

  document.onkeydown = (event) => {
    if (!isWanted() || event.isComposing || isShortcut(event)) return;
    if (event.key === "Dead" || event.key === "Process") return field.focus();
    if (!/^\S$/u.test(event.key)) return;
    // Left to the field, a letter can still combine with the dead key before it.
    if (event.target === field && !event.repeat) return;
    event.preventDefault();
    if (!event.repeat) guess(event.key);
  };
}
