// An LMS's SCORM 1.2 functions, which behave as those of Moodle 4.4 do.

/**
 * Runs in the course's page. `stored` is what the server has, by each element's name after "cmi.".
 * A test can make one function fail by `refused`, and take the network away by `isCutOff`.
 */
export function startLms({ stored, refused }) {
  Object.assign(window, { stored, refused, isCutOff: false, calls: [], faults: [], API: {} });
  Navigator.prototype.sendBeacon = () => true;
  const score = /^(100|\d\d?(\.\d+)?)$/;
  const formats = {
    "core.score.min": score,
    "core.score.max": score,
    "core.score.raw": score,
    "core.lesson_status": /^(completed|incomplete)$/,
    "core.exit": /^(suspend|)$/,
    "core.session_time": /^\d{2,4}:\d\d:\d\d$/,
    suspend_data: /^.{0,4096}$/,
  };
  const values = { "core.lesson_mode": "normal", ...stored };
  let sent = { ...values };
  let isOpen = false;

  /** Only changes are sent, and they count as sent whatever becomes of the request. */
  function request(fails) {
    const changes = Object.entries(values).filter(([element, value]) => sent[element] !== value);
    sent = { ...values };
    if (window.isCutOff) return navigator.sendBeacon("datamodel.php");
    if (!fails) Object.assign(stored, Object.fromEntries(changes));
    return !fails;
  }

  const functions = {
    Initialize: (fails) => (isOpen = !fails),
    GetValue: (fails, element) => values[element] ?? "",
    GetLastError: () => "0",
    Commit: request,
    SetValue(fails, element, value) {
      if (!formats[element]?.test(value)) window.faults.push([element, value]);
      values[element] = value;
      return true;
    },
    Finish(fails) {
      isOpen = false;
      values["core.lesson_status"] ??= "completed";
      return request(fails);
    },
  };
  for (const [name, answer] of Object.entries(functions))
    window.API[`LMS${name}`] = (element, value) => {
      window.calls.push(name);
      if (isOpen === (name === "Initialize")) window.faults.push([name, "out of turn"]);
      return String(answer(name === window.refused, element?.replace(/^cmi\./, ""), value));
    };
}
