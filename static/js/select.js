// Select, then write: the button names what the selected box would get, and the meter shows where that leads.
import { main, onPage } from "./swap.js";

function showSelection() {
  const button = main().querySelector("#write");
  if (!button) return;
  const { form } = button;
  const selected = form.querySelector(".pick:checked");
  button.textContent = selected?.dataset.write ?? button.dataset.waiting;
  button.disabled = !selected;
  // While there is a roll left, a zero is not made the thing to press.
  const hasty = Boolean(form.querySelector(".pick:checked + .zero") && form.querySelector("#roll"));
  button.classList.toggle("primary", !hasty);
  form.classList.toggle("selecting", Boolean(selected) && !hasty);
  const cell = selected?.closest("[role=cell]");
  const column = cell ? [...cell.parentElement.querySelectorAll("[role=cell]")].indexOf(cell) : 0;
  form.querySelectorAll(".card .reach").forEach((bar, place) => {
    bar.value = (place === column && selected?.dataset.reach) || 0;
  });
}

document.addEventListener("change", ({ target }) => {
  // Whoever goes back to the dice has changed their mind about the box.
  const selected = target.matches("[name=die]") && target.form.querySelector(".pick[type=radio]:checked");
  if (selected) selected.checked = false;
  showSelection();
});
onPage(showSelection);
showSelection();
