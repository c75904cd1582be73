// Runs inside the dinner tab's gr.HTML, which provides `element`, `trigger` and `watch`.
const TIMERS_KEY = "cookgraph-timers";
const RING_SECONDS = 60;
const one = (selector) => element.querySelector(selector);
const all = (selector) => [...element.querySelectorAll(selector)];
let timers = storedTimers();
let audio;
let reveal = "";

function progress(changes = {}) {
  return {
    ticked: all(".cg-shopping input:checked").map((box) => box.value),
    meal: Number(one(".cg-dinner").dataset.meal),
    recipe_id: one(".cg-cooking")?.dataset.recipe ?? "",
    step: Math.max(all(".cg-step").findIndex((step) => !step.hidden), 0),
    ...changes,
  };
}

const keep = () => trigger("input", { progress: progress() });

function show(selector, changes) {
  reveal = selector;
  one(selector)?.scrollIntoView({ block: "nearest" });
  trigger("select", { progress: progress(changes) });
}

function move(by) {
  const steps = all(".cg-step");
  const target = steps[progress().step + by];
  if (!target) return;
  steps.forEach((step) => (step.hidden = step !== target));
  target.querySelector(`[data-move="${by}"]`).focus({ preventScroll: true });
  keep();
}

// A timer is its end time, so it survives a reload and a sleeping screen.
function storedTimers() {
  try {
    return JSON.parse(localStorage.getItem(TIMERS_KEY)).filter((timer) => timer.end);
  } catch {
    return [];
  }
}

function setTimers(list) {
  timers = list;
  try {
    localStorage.setItem(TIMERS_KEY, JSON.stringify(timers));
  } catch {} // Storage is forbidden in some frames: timers then last until a reload.
  one(".cg-timers")?.replaceChildren();
  drawTimers();
}

function timerRow(timer, stopLabel) {
  const part = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const stop = part("button", { className: "cg-link", textContent: stopLabel });
  stop.onclick = () => setTimers(timers.filter((other) => other !== timer));
  const row = part("div", { className: "cg-card cg-bar", role: "timer" });
  row.append(part("span", { textContent: timer.name }), part("b"), stop);
  return row;
}

function drawTimers() {
  const box = one(".cg-timers");
  if (!box) return;
  if (box.children.length !== timers.length) box.replaceChildren(...timers.map((timer) => timerRow(timer, box.dataset.stop)));
  timers.forEach((timer, at) => {
    const left = Math.ceil((timer.end - Date.now()) / 1000);
    const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60].slice(left < 3600 ? 1 : 0);
    const time = parts.map((part) => String(part).padStart(2, "0")).join(":");
    box.children[at].querySelector("b").textContent = left > 0 ? time : box.dataset.done;
    box.children[at].classList.toggle("cg-ringing", left <= 0);
  });
}

function ring() {
  if (!audio || !timers.some((timer) => timer.end <= Date.now() && Date.now() < timer.end + RING_SECONDS * 1000)) return;
  const tone = new OscillatorNode(audio, { frequency: 880 });
  tone.connect(audio.destination);
  tone.start();
  tone.stop(audio.currentTime + 0.3);
  navigator.vibrate?.(300);
}

element.addEventListener("change", keep);
element.addEventListener("click", (event) => {
  const data = event.target.closest("button")?.dataset ?? {};
  if (timers.length || data.seconds) audio ??= new AudioContext(); // a browser allows sound only after a click
  if ("cook" in data) show(".cg-cooking", { recipe_id: data.cook, step: 0 });
  else if (data.showMeal) show(".cg-timeline", { meal: Number(data.showMeal) });
  else if (data.move) move(Number(data.move));
  else if (data.download) trigger("submit", { progress: progress(), format: data.download });
  else if (data.seconds) setTimers([...timers, { name: data.name, end: Date.now() + data.seconds * 1000 }]);
  else if ("clear" in data) {
    all(".cg-shopping input").forEach((box) => (box.checked = false));
    keep();
  }
});
watch("value", () =>
  requestAnimationFrame(() => {
    all(".cg-shopping input").forEach((box) => (box.checked = box.defaultChecked));
    drawTimers();
    if (reveal) one(reveal)?.scrollIntoView({ block: "nearest" });
    reveal = "";
  }),
);
setInterval(() => {
  drawTimers();
  ring();
}, 1000);
