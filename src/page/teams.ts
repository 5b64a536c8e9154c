// A lesson with teams: the scoreboard, and the teacher's buttons.
import { byId, isolated, make } from "./dom";
import { tr } from "./messages";
import { askPlayer } from "./question";
import { currentScreen, move, onUpdate, show } from "./state";
import type { View } from "./types";

function paint({ teams }: View): void {
  if (!teams) return;
  const scores = teams.scores.map(({ name, points, is_lit }) =>
    make("li", { class: is_lit && "lit" }, isolated(name), " ", make("b", {}, String(points))),
  );
  byId("scores").replaceChildren(...scores);
  byId("take-back", HTMLButtonElement).disabled = !teams.can_take_back;
  byId("own-word", HTMLButtonElement).disabled = !teams.can_add_word;
}

function startAgain(): void {
  const detail = tr("The scores go back to 0, and every word comes again.");
  askPlayer({ heading: tr("Start again"), detail, action: tr("Start again") }, () => {
    move("new_round");
    if (currentScreen() === "secret") show("play");
  });
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}

export function setUpTeams(): void {
  document.body.classList.add("with-teams");
  onUpdate(paint);
  byId("take-back").onclick = () => move("take_back");
  byId("own-word").onclick = () => show("secret");
  byId("restart-lesson").onclick = startAgain;
  byId("full-screen").onclick = toggleFullScreen;
  byId("full-screen").hidden = !document.fullscreenEnabled;
}
