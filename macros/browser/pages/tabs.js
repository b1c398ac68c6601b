// On a page that all games share, such as the dice, the top bar keeps the tabs of the game last open.
import { site } from "../engine/engine.js";

const KEY = `veneer-tabs:${site.id}`;

function follow() {
  const { game } = document.documentElement.dataset;
  try {
    if (game) return sessionStorage.setItem(KEY, game);
    const last = sessionStorage.getItem(KEY);
    for (const tabs of document.querySelectorAll("template")) {
      if (tabs.dataset.tabs === last) document.querySelector(".book-tabs")?.replaceChildren(tabs.content);
    }
  } catch {
    // Where storage is blocked, a shared page keeps its own tabs.
  }
}

addEventListener("pageturn", follow);
follow();
