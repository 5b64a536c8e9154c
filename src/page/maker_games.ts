// The list of the games that the teacher has made.
import { ask } from "./core";
import { button, byId, chips, isolated, make } from "./dom";
import { dateText, tr } from "./messages";
import { askPlayer } from "./question";
import type { DraftChange, Fields } from "./types";

function deleteGame(key: string, title: string): void {
  const question = {
    heading: tr("Remove {list}?", { list: title }),
    detail: tr("Its words are deleted from this browser. Its marks stay."),
    action: tr("Remove"),
  };
  askPlayer(question, () => {
    ask("delete_saved", { key });
    byId(key).remove();
  });
}

export function paintSavedGames(change: (command: DraftChange, fields: Fields) => void): void {
  const rows = ask("saved_games").map(({ key, title, made, facts }) => {
    const open = (copy: string) => {
      change("open_saved", { key, copy });
      byId("own-games", HTMLDetailsElement).open = false;
    };
    return make(
      "li",
      { id: key, class: "row" },
      make(
        "span",
        {},
        make("b", {}, isolated(title)),
        " ",
        ...chips(facts),
        make("time", {}, dateText(made)),
      ),
      button(tr("Open"), title, () => open("no")),
      button(tr("Make a copy"), title, () => open("yes")),
      button(tr("Remove"), title, () => deleteGame(key, title)),
    );
  });
  byId("saved-games").replaceChildren(...rows);
  byId("own-games").hidden = rows.length === 0;
}
