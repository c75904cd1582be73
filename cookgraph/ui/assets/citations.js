// A citation's mark opens a copy of the line that it links to, under the passage. A second click closes it.
document.addEventListener("click", (event) => {
  const mark = event.target.closest?.(".cg-cite");
  if (!mark) return;
  event.preventDefault();
  const opening = mark.getAttribute("aria-expanded") !== "true";
  mark.setAttribute("aria-expanded", opening);
  if (!opening) return mark.line.remove();
  mark.line = document.getElementById(mark.hash.slice(1)).cloneNode(true);
  mark.line.removeAttribute("id");
  const item = mark.closest(".cg-prose li:not(.cg-dish)");
  if (item) item.append(mark.line);
  else (mark.closest(".cg-dish, table, .cg-recipe-head") ?? mark.closest("p, h3") ?? mark).after(mark.line);
  mark.line.scrollIntoView({ block: "nearest" });
});
