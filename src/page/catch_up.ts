// Taking in what has happened meanwhile: moves in other tabs, and a new day.
import { ask } from "./core";
import { platform } from "./platform";
import { currentScreen, currentView, update } from "./state";

export function keepUpToDate(): void {
  let storageHasChanged = false;
  let day = platform.today();

  // A hidden tab waits until it is looked at, and then reads the storage once.
  const catchUp = () => {
    if (document.hidden) return;
    const reportsAreStale = storageHasChanged && currentScreen() !== "play";
    storageHasChanged = false;
    day = platform.today();
    const [before, now] = [currentView(), ask("catch_up")];
    const same = { ...now, message: before.message, hinted: before.hinted };
    if (JSON.stringify(same) !== JSON.stringify({ ...before, sound: undefined })) update(now);
    else if (reportsAreStale) update(same);
  };

  document.addEventListener("visibilitychange", catchUp);
  addEventListener("focus", catchUp);
  addEventListener("storage", () => {
    storageHasChanged = true;
    setTimeout(() => storageHasChanged && catchUp());
  });
  // Every command tries again to save what the storage had no room for.
  addEventListener("pagehide", () => ask("look"));
  // A timer set for midnight would run late on a computer that had slept.
  setInterval(() => platform.today() !== day && catchUp(), 1000);
}
