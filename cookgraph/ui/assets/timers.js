// Kitchen timers, shown over every tab. A timer is its end time, so it survives a reload and a sleeping screen.
(() => {
  const KEY = "cookgraph-timers";
  const RING_SECONDS = 60;
  const words = cookgraph.words.timers;
  const part = (tag, properties) => Object.assign(document.createElement(tag), properties);
  const box = part("div", { className: "cg-timers" });
  let timers = stored();
  let audio;

  function stored() {
    return (cookgraph.recall(KEY) ?? []).filter((timer) => timer.end);
  }

  function set(list) {
    timers = list;
    cookgraph.keep(KEY, timers);
    box.replaceChildren();
    draw();
  }

  function row(timer) {
    const stop = part("button", { className: "cg-link", textContent: words.stop });
    stop.onclick = () => set(timers.filter((other) => other !== timer));
    const card = part("div", { className: "cg-card", role: "timer" });
    card.append(part("span", { textContent: timer.name }), part("b"), stop);
    return card;
  }

  function draw() {
    if (!box.isConnected) document.querySelector(".gradio-container .contain")?.append(box);
    if (!box.children.length && timers.length) box.append(...timers.map(row), part("p", { className: "cg-card cg-hint", textContent: words.muted }));
    timers.forEach((timer, at) => {
      const left = Math.ceil((timer.end - Date.now()) / 1000);
      const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60].slice(left < 3600 ? 1 : 0);
      const time = parts.map((each) => String(each).padStart(2, "0")).join(":");
      box.children[at].querySelector("b").textContent = left > 0 ? time : words.done;
      box.children[at].classList.toggle("cg-ringing", left <= 0);
    });
    if (timers.length) box.lastChild.hidden = Boolean(audio);
  }

  function ring() {
    if (!audio || !timers.some((timer) => timer.end <= Date.now() && Date.now() < timer.end + RING_SECONDS * 1000)) return;
    const tone = new OscillatorNode(audio, { frequency: 880 });
    tone.connect(audio.destination);
    tone.start();
    tone.stop(audio.currentTime + 0.3);
    navigator.vibrate?.(300);
  }

  document.addEventListener("click", (event) => {
    const { name, seconds } = event.target.closest?.("button[data-seconds]")?.dataset ?? {};
    if (timers.length || seconds) audio ??= new AudioContext(); // a browser allows sound only after a click
    const running = timers.some((timer) => timer.name === name && timer.seconds === seconds && timer.end > Date.now());
    if (seconds && !running) set([...timers, { name, seconds, end: Date.now() + seconds * 1000 }]);
  });
  addEventListener("storage", (event) => {
    if (event.key !== KEY) return;
    timers = stored();
    box.replaceChildren();
  });
  setInterval(() => {
    draw();
    ring();
  }, 1000);
})();
