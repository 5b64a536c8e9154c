// The drawing. styles/scene.css makes its strokes draw themselves.
import { all, byId, make } from "./dom";
import { trPlural } from "./messages";
import type { View } from "./types";

export function setUpScene(): void {
  // With every outline one unit long, one rule of CSS can draw them all.
  for (const shape of all("[data-part] > *")) shape.setAttribute("pathLength", "1");
  for (let i = 0; i < 36; i++) {
    const scrap = byId("confetti").appendChild(make("i"));
    scrap.style.setProperty("--place", String(Math.random()));
    scrap.style.setProperty("--luck", String(Math.random()));
  }
}

export function paintScene({ board, theme, parts }: View): void {
  const scene = byId("scene");
  scene.dataset.theme = theme;
  for (const part of all("[data-part]", scene))
    part.classList.toggle("drawn", Number(part.dataset.part) <= parts);
  const misses = board ? board.lives - board.lives_left : 0;
  const label = trPlural(
    misses,
    "The drawing after {count} miss",
    "The drawing after {count} misses",
  );
  byId("drawing", SVGElement).setAttribute("aria-label", label);
}
