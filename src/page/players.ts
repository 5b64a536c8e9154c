// Who is playing, and what can be done with a player's games.
import { ask } from "./core";
import { all, button, isolated, make } from "./dom";
import { offerFile } from "./files";
import { tr } from "./messages";
import { askPlayer } from "./question";
import { currentView, move, show } from "./state";

interface Player {
  name: string;
  label: string;
}

const save = (name: string, games: string) => offerFile(`${name}.json`, "application/json", games);

function saveAs(name: string): void {
  try {
    move("rename", { player: currentView().player, name });
  } catch {
    move("look"); // A full storage cannot keep the new name, but the file can still have it.
  }
  save(`hangman-${name.trim()}`, ask("export", { player: currentView().player, name }));
}

function saveResults(): void {
  const { is_guest, player } = currentView();
  if (!is_guest) return save(`hangman-${player}`, ask("export", { player }));
  const question = {
    heading: tr("What is your name?"),
    detail: tr("It goes on the games that you have played here."),
    field: tr("Name"),
    action: tr("Save"),
  };
  askPlayer(question, saveAs);
}

function changePlayer(): void {
  const question = {
    heading: tr("Who is playing?"),
    detail: tr("Each player has a history of their own."),
    field: tr("Name"),
    action: tr("Change player"),
  };
  askPlayer(question, (name) => move("play_as", { name }));
}

export function rename({ name: player, label }: Player): void {
  const question = {
    heading: tr("Rename {player}", { player: label }),
    detail: tr("If another player has the new name, the two become one."),
    field: tr("New name"),
    action: tr("Rename"),
  };
  askPlayer(question, (name) => move("rename", { player, name }));
}

function forget({ name: player, label }: Player): void {
  const question = {
    heading: tr("Forget {player}?", { player: label }),
    detail: tr("All their games are deleted from this browser. This cannot be undone."),
    action: tr("Forget"),
  };
  askPlayer(question, () => move("forget", { player }));
}

function playAs({ name }: Player): void {
  move("play_as", { name });
  show("play");
}

export function playerRow(player: Player): HTMLElement {
  return make(
    "li",
    { class: "row" },
    make("b", {}, isolated(player.label)),
    button(tr("Play as"), player.label, () => playAs(player)),
    button(tr("Rename"), player.label, () => rename(player)),
    button(tr("Forget"), player.label, () => forget(player)),
  );
}

export function setUpPlayers(): void {
  for (const element of all(".save")) element.onclick = saveResults;
  for (const element of all(".switch-player")) element.onclick = changePlayer;
  for (const element of all(".save-all"))
    element.onclick = () => save("hangman-class", ask("export"));
}
