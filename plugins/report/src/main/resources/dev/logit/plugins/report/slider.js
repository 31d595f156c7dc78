"use strict";
// Every figure is computed when the report is written. This only swaps in those of the chosen threshold.
const slider = document.getElementById("slider");
const reset = document.getElementById("reset");
const [names, ...stops] = slider.dataset.stops.split(";").map((line) => line.split("|"));

function show() {
  const stop = stops[slider.valueAsNumber];
  const text = (name) => stop[names.indexOf(name)];
  for (const element of document.querySelectorAll("[data-show]")) {
    element.textContent = text(element.dataset.show);
  }
  for (const marker of document.querySelectorAll("[id$=-marker]")) {
    const [x, y] = text(marker.id).split(" ");
    marker.classList.toggle("hidden", !x);
    if (x) {
      marker.setAttribute("x", x + "%");
      marker.setAttribute("y", y + "%");
    }
  }
  slider.setAttribute("aria-valuetext", text("threshold"));
  reset.disabled = slider.value === slider.defaultValue;
}

slider.addEventListener("input", show);
reset.addEventListener("click", () => {
  slider.value = slider.defaultValue;
  show();
});
slider.parentElement.hidden = false;
show();
