// Runs inside the tab's gr.HTML, which provides `element`, `trigger` and `watch`.
const QUICK_POLLS = 12; // after these it asks seldom, to stay within a visitor's requests for a minute
const opened = new Set();
let [timer, polls, pane] = [0, 0, "report"];

const shown = () => element.querySelector("[data-shown]")?.dataset ?? {};
const keyOf = (details) => `${shown().shown} ${details.dataset.node}`;

function steer(values) {
  clearTimeout(timer);
  polls = 0;
  if (["start", "open"].includes(values.action)) pane = "report";
  trigger("select", { tree: shown().shown, ...values });
  follow();
}

function follow() {
  clearTimeout(timer);
  if (!("running" in shown())) return;
  timer = setTimeout(() => {
    if (element.offsetParent && navigator.onLine) trigger("input", { tree: shown().shown });
    follow();
  }, polls++ < QUICK_POLLS ? 600 : 3000);
}

function startOffered() {
  const offer = cookgraph.offeredTree;
  if (!offer || !element.querySelector(".cg-tree")) return;
  cookgraph.offeredTree = null;
  steer({ action: "start", offer });
}

// A narrow screen has room for one of the two, and shows the tree while there is no report.
function showPane() {
  const name = element.querySelector(".cg-tree-report:not([hidden])") ? pane : "tree";
  element.dataset.showing = name;
  element.querySelectorAll("[data-pane]").forEach((button) => button.setAttribute("aria-pressed", button.dataset.pane === name));
}

element.addEventListener("click", ({ target }) => {
  if (target.dataset.pane) {
    pane = target.dataset.pane;
    return showPane();
  }
  const summary = target.closest("details[data-node] > summary");
  if (summary) opened[summary.parentElement.open ? "delete" : "add"](keyOf(summary.parentElement));
  const data = target.closest("[data-action]")?.dataset;
  if (!data || (data.confirm && !confirm(data.confirm))) return;
  if (data.action === "download") trigger("submit", { tree: shown().shown });
  else steer({ ...data });
});
element.addEventListener("submit", (event) => {
  event.preventDefault();
  steer({ action: "start", ...Object.fromEntries(new FormData(event.target)) });
});
// Gradio patches the old elements, so which node is open has to be put back by its id.
function settle() {
  element.querySelectorAll("details[data-node]").forEach((details) => (details.open = opened.has(keyOf(details))));
  showPane();
  follow();
  startOffered();
}
watch("value", () => requestAnimationFrame(settle));
settle();
