// Finding and calling an LMS's SCORM 1.2 functions. classroom/lms/visit.h decides what to say.
import { orNull } from "./dom";

type Api = Record<string, ((...values: string[]) => unknown) | undefined>;
type LmsWindow = Window & { API: Api };

/** The nearest window that has the LMS's functions: that one, or one that frames it. */
function lmsAround(frame: Window | null): LmsWindow | undefined {
  if (!frame) return undefined;
  // A window of another site throws when it is looked into.
  if (orNull(() => "API" in frame && frame.API)) return frame as LmsWindow;
  return frame.parent === frame ? undefined : lmsAround(frame.parent);
}

export const lmsWindow = () => lmsAround(window) ?? lmsAround(top?.opener as Window | null);

/**
 * Without a network, or in a hidden tab, Moodle sends a beacon and claims success, though a beacon
 * gets no answer. SCORM has no way to ask about that, so we watch for one during the commit.
 */
function commit({ API, navigator }: LmsWindow): boolean {
  const sendBeacon = navigator.sendBeacon.bind(navigator);
  let canBeTrusted = navigator.onLine;
  navigator.sendBeacon = (...values) => {
    canBeTrusted = false;
    return sendBeacon(...values);
  };
  try {
    return String(API.LMSCommit?.("")) === "true" && canBeTrusted;
  } finally {
    Reflect.deleteProperty(navigator, "sendBeacon");
  }
}

/** Takes the arguments as JSON. A call that fails in any way gives "false". */
export function callLms(name: string, values: string): string {
  try {
    const lms = lmsWindow();
    if (!lms?.API[name]) return "false";
    if (name === "LMSCommit") return String(commit(lms));
    return String(lms.API[name](...(JSON.parse(values) as string[])));
  } catch {
    return "false";
  }
}
