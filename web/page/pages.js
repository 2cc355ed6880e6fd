// A sheet's pages, as pictures.

import { add } from "../../src/render/page/elements.js";
import { say } from "../../src/render/page/words.js";

/**
 * @param {HTMLElement} area
 * @param {string[]} pages The first few and the last few.
 * @param {number} count
 */
export function drawPages(area, pages, count) {
  const skipped = count - pages.length;
  area.replaceChildren();
  pages.forEach((page, nth) => {
    const isLate = 2 * nth >= pages.length;
    if (skipped > 0 && 2 * nth === pages.length) add("p", area).textContent = say("app-pages-skipped", { count: skipped });
    const picture = area.appendChild(new DOMParser().parseFromString(page, "image/svg+xml").documentElement);
    picture.setAttribute("role", "img");
    picture.setAttribute("aria-label", say("app-page-number", { number: nth + 1 + (isLate ? skipped : 0), count }));
  });
}
