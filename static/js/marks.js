// In a list of marks, Enter and the up and down arrows move from pupil to pupil, as in a spreadsheet.
const STEPS = { Enter: 1, ArrowDown: 1, ArrowUp: -1 };

document.addEventListener("keydown", (event) => {
  const { target, key } = event;
  if (!(key in STEPS) || !target.matches("[data-mark]")) return;
  event.preventDefault();
  const stops = [...target.form.querySelectorAll("[data-mark], [data-after-marks]")];
  const next = stops[stops.indexOf(target) + STEPS[key]];
  next?.focus();
  next?.select?.();
});
