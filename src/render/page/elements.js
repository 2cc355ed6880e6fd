// Making elements. Text only ever goes in as text.

export const byId = (/** @type {string} */ id) => /** @type {HTMLElement} */ (document.getElementById(id));

/**
 * Replaces an element's contents with text, stacking each fraction in it, and setting its italic letters as plain ones that lean.
 * @param {Element} element
 * @param {string} text
 */
export function write(element, text) {
  element.textContent = "";
  for (const [index, piece] of text.split(/(\d+⁄\d+)/).entries()) {
    if (index % 2 === 0) {
      for (const [nth, run] of piece.split(/([\u{1d434}-\u{1d467}ℎ])/u).entries()) {
        if (nth % 2 === 0) element.append(run);
        else add("i", element).textContent = run.normalize("NFKC");
      }
      continue;
    }
    const [top, bottom] = piece.split("⁄");
    const fraction = add("span", element, "fraction");
    add("span", fraction).textContent = top;
    add("span", fraction, "unseen").textContent = "/";
    add("span", fraction).textContent = bottom;
  }
}

/**
 * @param {string} tag
 * @param {Element} parent
 * @param {string} [className]
 * @returns {HTMLElement}
 */
export function add(tag, parent, className = "") {
  const element = parent.appendChild(document.createElement(tag));
  if (className) element.className = className;
  return element;
}

/**
 * @param {Element} parent
 * @param {string} text
 * @param {(event: MouseEvent) => void} onClick
 * @returns {HTMLElement}
 */
export function addButton(parent, text, onClick) {
  const button = add("button", parent);
  button.setAttribute("type", "button");
  write(button, text);
  button.addEventListener("click", onClick);
  return button;
}

/**
 * @param {HTMLElement} element
 * @param {Record<string, number | string>} lengths
 */
export function measure(element, lengths) {
  for (const [name, length] of Object.entries(lengths)) element.style.setProperty(`--${name}`, `${length}`);
}
