// Finding an LMS's SCORM 1.2 functions. classroom/scorm.h decides what to say to them.

type Api = Record<string, ((...values: string[]) => unknown) | undefined>;

/** In that window or one around it. */
function apiAround(start: Window | null): Api | undefined {
  for (let frame = start; frame; frame = frame.parent === frame ? null : frame.parent) {
    try {
      if ("API" in frame && frame.API) return frame.API as Api;
    } catch {
      // It belongs to another site.
    }
  }
  return undefined;
}

/** Takes the arguments as JSON. A call that fails in any way gives "false". */
export function callLms(name: string, values: string): string {
  try {
    const api = apiAround(window) ?? apiAround(top?.opener as Window | null);
    return api?.[name] ? String(api[name](...(JSON.parse(values) as string[]))) : "false";
  } catch {
    return "false";
  }
}
