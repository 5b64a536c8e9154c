// The maker's first screen: the teacher's lists, and the ways to start another.
import type { ListsViewItem } from "commands";

import { askAndChange, onSubmit, paintOffers } from "./controls";
import { core, unpack } from "./core";
import { all, button, byId, chips, isolated, make, reasonOf, say } from "./dom";
import { bytesOf, onChoose } from "./files";
import { setUpList, showList } from "./list";
import { dateText, tr } from "./messages";
import { setUpPurpose } from "./purpose";
import { paintWith, show } from "./screens";
import { setUpTableStep, startTable } from "./table_step";

/** Runs a command that opens a list, and shows that list or the refusal. */
function openWith(command: () => void): void {
  try {
    command();
    showList();
  } catch (error) {
    show("maker");
    say(byId("unopened"), reasonOf(error));
  }
}

function askToRemove({ id, title }: ListsViewItem): void {
  const question = {
    heading: tr("Remove {list}?", { list: title }),
    detail: tr("Its words are deleted from this browser. Its marks stay."),
    action: tr("Remove"),
  };
  askAndChange(question, () => core.remove_list(id));
}

function itemFor(list: ListsViewItem): HTMLElement {
  const { id, title, first_words, facts, changed } = list;
  const open = () => openWith(() => core.open_list(id));
  const copy = () => {
    openWith(() => core.copy_list(id));
    byId("list-title", HTMLInputElement).select();
  };
  const remove = button(tr("Remove"), title, () => askToRemove(list));
  return make(
    "li",
    { class: "card" },
    make("button", { class: "opener bare", onclick: open }, isolated(title)),
    make("p", { class: "aside" }, isolated(first_words)),
    make("p", {}, ...chips(facts), changed && make("time", {}, dateText(changed))),
    make("div", { class: "row" }, button(tr("Make a copy"), title, copy), remove),
  );
}

/** Only picture words come in many languages. */
function paintTopicLanguage(): void {
  const [topic, language] = all<HTMLSelectElement>("#topic-choices select");
  language?.closest("label")?.toggleAttribute("hidden", !topic?.value.startsWith("pictures"));
}

function paint(): void {
  const { lists, topics } = core.lists();
  say(byId("unopened"), "");
  byId("saved-lists").replaceChildren(...lists.map(itemFor));
  byId("no-lists").hidden = lists.length > 0;
  paintOffers(byId("topic-choices"), topics);
  paintTopicLanguage();
}

/** Takes a list, or a game to open again. In the first release, "data" was called "cargo". */
export async function takeListFile([file, ...others]: File[]): Promise<void> {
  if (!file) return;
  const bytes = await bytesOf(file);
  const [, id, code = ""] =
    /<script id="(data|cargo)" type="text\/plain">([^<]*)/.exec(new TextDecoder().decode(bytes)) ??
    [];
  const data = id === "data" ? await unpack(code).catch(() => "") : code;
  if (id) openWith(() => core.reopen(file.name, data, id === "cargo"));
  else startTable(file.name, bytes);
  if (others.length === 0) return;
  const notice = tr("Only {file} was read. Drop one list at a time.", { file: file.name });
  all("section:not([hidden]) > .error")[0]?.append(" ", notice);
}

export function setUpMaker(): void {
  paintWith("maker", paint);
  setUpList();
  setUpPurpose();
  setUpTableStep();

  const box = byId("pasted", HTMLTextAreaElement);
  onSubmit(byId("pasting-words", HTMLFormElement), () => startTable("", box.value));
  box.onpaste = (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (box.value || !text.trim().includes("\n")) return;
    event.preventDefault();
    startTable("", text);
  };
  for (const id of ["list-file", "more-words"]) onChoose(byId(id, HTMLInputElement), takeListFile);
  byId("empty-list").onclick = () => {
    openWith(core.start_list);
    byId("list-title").focus();
  };
  byId("topic-choices").onchange = paintTopicLanguage;
  onSubmit(byId("from-topic", HTMLFormElement), ({ topic = "", language = "" }) =>
    openWith(() => core.start_from_topic(topic, language)),
  );
}
