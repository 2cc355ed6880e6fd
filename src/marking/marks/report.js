// The marker's own scores and comments: kept in the browser as they are typed, and saved as the file for `--own`.

/** @typedef {{ student: string, score: string | number | null, comment: string }} Own */

const status = /** @type {HTMLElement} */ (document.querySelector("#status"));
const total = Number(document.querySelector("footer")?.dataset.total);
/** @type {Own[]} */
const others = JSON.parse(document.querySelector("#other-own")?.textContent ?? "[]");
const students = [...document.querySelectorAll("fieldset")].map((fields) => ({
  student: fields.dataset.student ?? "",
  score: /** @type {HTMLInputElement} */ (fields.querySelector("input")),
  comment: /** @type {HTMLTextAreaElement} */ (fields.querySelector("textarea")),
}));
/** Each field has a key of its own, so that two windows cannot undo each other's work. */
const fields = students.flatMap(({ student, score, comment }) =>
  [score, comment].map((field) => ({ field, key: `number-wheel:own:${location.pathname}:${field.name}:${student}` })),
);
let isKept = true;

/** @param {() => void} work */
function withStorage(work) {
  try {
    work();
  } catch {
    isKept = false;
  }
}

function restore() {
  for (const { field, key } of fields) {
    withStorage(() => {
      const typed = JSON.parse(localStorage.getItem(key) ?? "null");
      // If the page was made with another value than the one that was typed over, the file has moved on since.
      if (typed?.over === field.defaultValue) field.value = typed.value;
      else if (typed) localStorage.removeItem(key);
    });
  }
  review();
}

/** @param {string} text */
const isScore = (text) => /^(\d+([.,]\d+)?)?$/.test(text) && Number(text.replace(",", ".")) <= total;

/** @returns {Own[]} */
function rows() {
  const typed = students.map(({ student, score, comment }) => ({ student, score: score.value.trim().replace(",", "."), comment: comment.value.trim() }));
  return [...typed.filter(({ score, comment }) => score || comment), ...others];
}

function review() {
  for (const { score } of students) score.setCustomValidity(isScore(score.value.trim()) ? "" : `Give a number from 0 to ${total}.`);
  const changed = students.filter(({ score, comment }) => score.value !== score.defaultValue || comment.value !== comment.defaultValue).length;
  const kept = isKept ? "" : " This browser will not keep them if the page is closed.";
  status.textContent = `Students with a mark or comment of yours: ${rows().length}. Changed since this page was made: ${changed}.${kept}`;
}

/**
 * A field of CSV. A spreadsheet would take some first characters for the start of a formula.
 * @param {string} text
 */
const quoted = (text) => `"${text.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

function save() {
  const wrong = students.find(({ score }) => !score.validity.valid);
  if (wrong) {
    wrong.score.reportValidity();
    status.textContent = `Nothing was saved: a score must be a number from 0 to ${total}.`;
    return;
  }
  const lines = rows().map(({ student, score, comment }) => `${quoted(student)},${score ?? ""},${quoted(comment)}\r\n`);
  // Excel takes the file for UTF-8 only after a byte order mark.
  const file = new Blob(["\ufeffstudent,score,comment\r\n", ...lines], { type: "text/csv" });
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "marks.csv" }).click();
  status.textContent = "Saved among your downloads, as marks.csv. Run the command again with --own and that file.";
}

for (const { field, key } of fields) {
  field.addEventListener("input", () => {
    withStorage(() => localStorage.setItem(key, JSON.stringify({ over: field.defaultValue, value: field.value })));
    review();
  });
}
document.querySelector("#save")?.addEventListener("click", save);
addEventListener("storage", restore);
restore();

export {};
