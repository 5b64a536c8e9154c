// A teacher's classes, and saying who is who.
import type { ClassView, Labelled, Stranger } from "commands";

import { askAndChange, askPlayer, onSubmit, setOptions } from "./controls";
import { core } from "./core";
import { aside, button, byId, isolated, make } from "./dom";
import { bytesOf, offerFile, onChoose } from "./files";
import { tr } from "./messages";
import { askToJoin, forget, rename } from "./reports";
import { paintWith, repaint, show } from "./screens";
import { startTable } from "./table_step";

/** The class in view, here and under Marks. If there is no such class, the core gives the first. */
let className = "";

export const chosenClass = () => className;

export function chooseClass(name: string): void {
  className = name;
}

/** A teacher with one class is not asked which. */
export function paintClassMenu(menu: HTMLSelectElement, classes: Labelled[], chosen: string): void {
  className = chosen;
  setOptions(menu, classes, chosen);
  menu.closest("label")?.toggleAttribute("hidden", classes.length === 1 && !chosen);
  menu.onchange = () => {
    className = menu.value;
    repaint();
  };
}

function join(player: Labelled, other: string): void {
  askToJoin(player, { other, warning: core.join_warning(player.name, other) }, true);
}

function joinWithChoice(player: Labelled): void {
  const question = {
    heading: tr("Join {player} to another pupil", { player: player.label }),
    field: tr("Pupil"),
    choices: core.class_pupils(className).everybody.filter((it) => it.name !== player.name),
    action: tr("Next"),
  };
  askPlayer(question, (other) => join(player, other));
}

function move({ name: player, label }: Labelled, classes: Labelled[]): void {
  const question = {
    heading: tr("Which class is {player} in?", { player: label }),
    detail: tr("Their marks go with them."),
    field: tr("Class"),
    choices: classes,
    action: tr("Move"),
  };
  askAndChange(question, (to) => core.move_pupil(player, to));
}

const nameOf = (label: string) => make("b", {}, isolated(label));

function pupilRow(pupil: Labelled, { everybody, real_classes }: ClassView): HTMLElement {
  const { label } = pupil;
  const others = real_classes.filter((it) => it.name !== className);
  return make(
    "li",
    { class: "row" },
    nameOf(label),
    button(tr("Rename"), label, () => rename(pupil, true)),
    everybody.length > 1 ? button(tr("Join"), label, () => joinWithChoice(pupil)) : "",
    others.length > 0 ? button(tr("Move"), label, () => move(pupil, others)) : "",
    button(tr("Forget"), label, () => forget(pupil, true)),
  );
}

function classesWithChosenFirst(): Labelled[] {
  const classes = core.class_pupils(className).real_classes;
  const isChosen = (it: Labelled) => it.name === className;
  return [...classes.filter(isChosen), ...classes.filter((it) => !isChosen(it))];
}

/** With no classes, a second Sam becomes a pupil by getting a name of their own. */
function strangerRow({ player, work, nearest, has_classes }: Stranger): HTMLElement {
  const it = { name: player, label: player };
  return make(
    "li",
    { class: "row" },
    make("div", {}, nameOf(player), ...work.map(aside)),
    ...nearest.map(({ name, label }) =>
      button(tr("It is {name}", { name: label }), `(${player})`, () => join(it, name)),
    ),
    button(tr("Someone else"), player, () => joinWithChoice(it)),
    button(tr("A new pupil"), player, () =>
      has_classes ? move(it, classesWithChosenFirst()) : rename(it, true),
    ),
    button(tr("Forget"), player, () => forget(it, true)),
  );
}

export function paintStrangers(strangers: Stranger[]): void {
  byId("whose").hidden = strangers.length === 0;
  byId("strangers").replaceChildren(...strangers.map(strangerRow));
}

function paint(): void {
  const view = core.class_pupils(className);
  paintClassMenu(byId("which-class", HTMLSelectElement), view.classes, view.class_name);
  const isEmpty = view.pupils.length === 0;
  byId("pupils").replaceChildren(...view.pupils.map((it) => pupilRow(it, view)));
  byId("no-pupils").hidden = !isEmpty;
  byId("rename-class").hidden = byId("put-away").hidden = isEmpty && !view.class_name;
  // This sets `textContent` and not `value`, so that what is being typed in the box stays.
  byId("class-names").textContent = view.has_list
    ? view.pupils.map((it) => it.label).join("\n")
    : "";
}

function nameClass(heading: string, action: string, command: (name: string) => string): void {
  askAndChange({ heading, field: tr("Name"), action }, (name) => {
    className = command(name);
    byId("class-form", HTMLFormElement).reset();
  });
}

function putAway(): void {
  const name = className;
  const file = `hangman ${name} ${new Date().getFullYear()}.json`;
  const question = {
    heading: tr("Put this class away?"),
    detail: tr(
      "Its record has just been saved as {file}. Check that you have it, since its pupils and marks will be deleted from this browser. Dropping it here brings them back.",
      { file: offerFile(file, "application/json", core.class_record(name)) },
    ),
    action: tr("Put away"),
  };
  askAndChange(question, () => core.forget_class(name));
}

function takeNames(file: string, content: Uint8Array | string): void {
  startTable(file, content, () => {
    className = core.use_names(className);
    show("classes");
  });
}

export async function takeClassFile([file]: File[]): Promise<void> {
  if (file) takeNames(file.name, await bytesOf(file));
}

export function setUpClasses(): void {
  paintWith("classes", paint);
  byId("add-class").onclick = () => nameClass(tr("Add a class"), tr("Add"), core.add_class);
  byId("rename-class").onclick = () =>
    nameClass(tr("Name this class"), tr("Rename"), (name) => core.rename_class(className, name));
  byId("put-away").onclick = putAway;
  onChoose(byId("class-file", HTMLInputElement), takeClassFile);
  const form = byId("class-form", HTMLFormElement);
  onSubmit(form, ({ names = "" }) => takeNames("", names));
  byId("which-class").addEventListener("change", () => form.reset());
}
