// A slip of the finger costs nothing. A double tap counts once, and a control that has just
// replaced another does not get the input that was meant for the old one.
import { all, make } from "./dom";

const moment = 500; // Milliseconds.

const topLayer = () => all("dialog[open]")[0] ?? document.body;

function isOutOfReach(button: HTMLButtonElement): boolean {
  return button.disabled || !button.offsetParent || !topLayer().contains(button);
}

/**
 * Covers the spot, so that the second tap of a double tap lands on nothing. After the deciding
 * letter it covers everything, since the next letter may be on its way to where a button now is.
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
