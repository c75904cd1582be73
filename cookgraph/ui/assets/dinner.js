// Runs inside the dinner tab's gr.HTML, which provides `element`, `trigger` and `watch`.
const UNSENT = "cookgraph-unsent";
const PANE = "cookgraph-pane";
const RETRY_SECONDS = 5;
const one = (selector) => element.querySelector(selector);
const all = (selector) => [...element.querySelectorAll(selector)];
const unsent = () => cookgraph.recall(UNSENT) ?? {};
let sending = Promise.resolve();
let reveal = "";
let screenLock;

// A tick or a step waits in the browser until the server has it, so that a weak signal loses none.
function keep(key, edit) {
  cookgraph.keep(UNSENT, { ...unsent(), [key]: edit });
  flush();
}

const flush = () => (sending = sending.then(send));

async function send() {
  const batch = unsent();
  if (!Object.keys(batch).length) return;
  const arrived = await cookgraph.call("keep_progress", { edits: Object.values(batch) }).catch(() => null);
  if (arrived) {
    const newer = Object.entries(unsent()).filter(([key, edit]) => JSON.stringify(edit) !== JSON.stringify(batch[key]));
    cookgraph.keep(UNSENT, Object.fromEntries(newer));
  }
  one(".cg-unsent")?.toggleAttribute("hidden", Boolean(arrived));
}

async function apply(edit, selector) {
  await flush();
  reveal = selector;
  if (edit.verb === "cook") cookgraph.keep(PANE, "cooking");
  trigger("select", { edit });
}

function showPane(name) {
  const shown = one(`[data-of="${CSS.escape(name)}"]`) ? name : "menu";
  all("[data-of]").forEach((pane) => (pane.hidden = pane.dataset.of !== shown));
  all("[data-pane]").forEach((button) => button.setAttribute("aria-pressed", button.dataset.pane === shown));
  stayAwake(shown === "cooking");
}

async function stayAwake(wanted) {
  screenLock?.release();
  screenLock = wanted ? await navigator.wakeLock?.request().catch(() => null) : null;
}

function showStep(at) {
  const steps = all(".cg-step");
  if (steps[at]) steps.forEach((step) => (step.hidden = step !== steps[at]));
  return steps[at];
}

function move(by) {
  const number = all(".cg-step").findIndex((step) => !step.hidden) + by;
  const recipe = one(".cg-cooking").dataset.recipe;
  showStep(number)?.querySelector(`[data-move="${by}"]`)?.focus({ preventScroll: true });
  keep(`step ${recipe}`, { verb: "cook", recipe_id: recipe, number });
}

// The clipboard API is closed to a page that a phone opens over plain HTTP at home.
function copy(button) {
  const sections = {};
  all(".cg-line input[type=checkbox]:not(:checked)").forEach(({ dataset }) => (sections[dataset.section] ??= []).push(dataset.text));
  const lines = Object.entries(sections).map(([name, texts]) => `【${name}】${texts.join("、")}`);
  const area = Object.assign(document.createElement("textarea"), { value: [button.dataset.copy, ...lines].join("\n"), readOnly: true });
  button.after(area);
  area.select();
  if (!document.execCommand("copy")) return;
  area.remove();
  button.textContent = button.dataset.copied;
}

element.addEventListener("change", ({ target }) => {
  if (target.type === "checkbox") keep(`tick ${target.value}`, { verb: target.checked ? "tick" : "untick", name: target.value });
});
element.addEventListener("submit", (event) => {
  event.preventDefault();
  const { day, slot, ...fields } = Object.fromEntries([...new FormData(event.target)].filter(([, value]) => value));
  apply({ ...JSON.parse(event.target.dataset.edit), ...fields, ...(day && { to: { date: day, slot } }) }, "");
});
element.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  const data = button?.dataset ?? {};
  if (data.edit) apply(JSON.parse(data.edit), data.reveal);
  else if (data.move) move(Number(data.move));
  else if (data.copy) copy(button);
  else if (data.download) flush().then(() => trigger("submit", { format: data.download }));
  else if (data.pane) {
    cookgraph.keep(PANE, data.pane);
    showPane(data.pane);
  }
});

// Gradio patches the page in place, so what the user did to a control would otherwise stay with its position.
watch("value", () =>
  requestAnimationFrame(() => {
    const waiting = unsent();
    all("form").forEach((form) => form.reset());
    all(".cg-line input[type=checkbox]").forEach((box) => {
      const edit = waiting[`tick ${box.value}`];
      box.checked = edit ? edit.verb === "tick" : box.defaultChecked;
    });
    showStep(waiting[`step ${one(".cg-cooking")?.dataset.recipe}`]?.number);
    showPane(cookgraph.recall(PANE) ?? "menu");
    if (reveal) one(reveal)?.scrollIntoView({ block: "nearest" });
    reveal = "";
  }),
);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && element.offsetParent && navigator.onLine) flush().then(() => trigger("input"));
});
addEventListener("online", flush);
setInterval(flush, RETRY_SECONDS * 1000);
