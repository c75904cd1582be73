// Runs inside a gr.HTML, which provides `element` and `trigger`.
element.addEventListener("click", (event) => {
  const data = event.target.closest("[data-action]")?.dataset;
  if (data && (!data.confirm || confirm(data.confirm))) trigger("select", { ...data });
});
