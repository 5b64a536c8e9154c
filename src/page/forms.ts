// Forms: their controls, built from what the core offers, and their answers.
import { all, make, reasonOf, say } from "./dom";
import type { Fields, Offer } from "./types";

function radioButtons({ name, label, value, values, fixed }: Offer): HTMLElement {
  const choices = values.map((it) => {
    const state = { checked: it.name === value, disabled: !it.enabled };
    const input = make("input", { type: "radio", name, value: it.name, ...state });
    return make("label", {}, input, make("b", {}, it.label), " ", it.note);
  });
  return make("fieldset", { disabled: fixed }, make("legend", {}, label), ...choices);
}

function controlFor(offer: Offer): HTMLElement {
  const { kind, name, label, value, values, fixed } = offer;
  const input = (attributes: object) => make("input", { name, disabled: fixed, ...attributes });
  if (kind === "one_of") return radioButtons(offer);
  if (kind === "number") return make("label", {}, label, input({ inputmode: "numeric", value }));
  if (kind === "text") return make("label", {}, label, input({ dir: "auto", value }));
  if (kind === "flag") {
    const box = input({ type: "checkbox", checked: value === "yes" });
    return make("label", { class: "row" }, box, label);
  }
  const options = values.map((it) =>
    make("option", { value: it.name, selected: it.name === value }, it.label),
  );
  return make("label", {}, label, make("select", { name, disabled: fixed }, ...options));
}

/** Fills the element with a control for each offer. The focus stays on the field that had it. */
export function paintOffers(element: HTMLElement, offers: Offer[]): void {
  const focused = element.querySelector(":focus")?.getAttribute("name");
  element.replaceChildren(...offers.map(controlFor));
  if (focused) all(`[name=${focused}]:is(:checked, :not([type=radio]))`, element)[0]?.focus();
}

/** Takes [value, label] pairs, and keeps the choice if it is still among them. */
export function setOptions(select: HTMLSelectElement, options: [string, string][]): void {
  const chosen = select.value;
  select.replaceChildren(
    ...options.map(([value, label]) => new Option(label, value, false, value === chosen)),
  );
}

/**
 * What the action throws is shown in the form's `.error`. A sandboxed frame never submits a form,
 * so this waits for the click on its button, which Enter in a field makes too.
 */
export function onSubmit(form: HTMLFormElement, action: (fields: Fields) => unknown): void {
  const complain = (text: string) => all(".error", form).forEach((line) => say(line, text));
  form.onreset = () => complain("");
  form.onclick = async (event) => {
    if ((event.target as Element).closest("button")?.type !== "submit") return;
    event.preventDefault();
    try {
      if (form.reportValidity()) await action(Object.fromEntries(new FormData(form)) as Fields);
    } catch (error) {
      complain(reasonOf(error));
    }
  };
}
