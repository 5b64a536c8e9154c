// Taking letters from the real keyboard, and ignoring taps and keys that were not meant.
import { all, byId, make } from "./dom";

function isShortcut(event: KeyboardEvent): boolean {
  // AltGr, and Option on a Mac, make letters such as ł and ø. Windows reports AltGr as Ctrl+Alt.
  if (event.getModifierState("AltGraph")) return false;
  return event.ctrlKey || event.metaKey || (event.altKey && /^[ -~]$/.test(event.key));
}

/** Focuses the field for letters, except on a phone, where that would bring up its keyboard. */
export function inviteTyping(): void {
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  byId(hasKeyboard ? "typing" : "play").focus({ preventScroll: true });
}

/** Dead keys and input methods work only in a text field, so letters go through one. */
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

const moment = 500; // Milliseconds.

const topLayer = () => all("dialog[open]")[0] ?? document.body;

function isOutOfReach(button: HTMLButtonElement): boolean {
  return button.disabled || !button.offsetParent || !topLayer().contains(button);
}

/**
 * Covers the spot for a moment, so that the second tap of a double tap lands on nothing. After the
 * letter that ends a game it covers the whole window: the player may be about to tap another
 * letter, and buttons have just taken the keys' place.
 */
function shield(x: number, y: number, isWide: boolean): void {
  const cover = make("div", { class: isWide ? "shield wide" : "shield" });
  cover.style.left = `${x}px`;
  cover.style.top = `${y}px`;
  cover.onmousedown = (event) => event.preventDefault(); // The focus stays where it is.
  topLayer().append(cover);
  setTimeout(() => cover.remove(), moment);
}

/** A second tap would cost another hint or life, or take back or answer twice. */
function ignoreSecondTaps(): void {
  let last: { button?: Element | null; time: number } = { time: 0 };
  const ignore = (event: MouseEvent) => {
    const button = (event.target as Element).closest(
      "#keyboard button, #ask-hint, #take-back, #reverse-answer",
    );
    const isSecond = button && button === last.button && event.timeStamp - last.time < moment;
    if (isSecond && event.detail > 0) {
      event.preventDefault();
      event.stopPropagation();
    } else last = { button, time: event.timeStamp };
  };
  addEventListener("click", ignore, { capture: true });
}

/** A control that has just replaced another does not get the input meant for the old one. */
export function ignoreSlips(): void {
  ignoreSecondTaps();

  // When a letter was typed, or a key pressed a button that then went away.
  let lastKey = -Infinity;

  addEventListener("click", (event) => {
    const button = event.composedPath().find((it) => it instanceof HTMLButtonElement);
    if (!button || !isOutOfReach(button)) return;
    if (event.detail > 0) shield(event.clientX, event.clientY, button.matches("#keyboard *"));
    else lastKey = event.timeStamp;
  });

  addEventListener("keydown", (event) => {
    const pressesButton =
      /^(Enter| )$/.test(event.key) && event.target instanceof HTMLButtonElement;
    if (pressesButton && (event.repeat || event.timeStamp - lastKey < moment))
      event.preventDefault();
    lastKey = /^\S$/u.test(event.key) ? event.timeStamp : -Infinity;
  });
}
