// What the page's components and handlers share in the browser. `cookgraphWords` is set just before.
window.cookgraph = (() => {
  const STORAGE_KEY = "cookgraph-user";
  const FORMER_USERS = "cookgraph-former-users";
  const NEXT_USER = "cookgraph-next-user";
  const TAB = "cookgraph-tab";
  const SILENCE_SECONDS = 20;
  const words = window.cookgraphWords;
  const randomId = () =>
    Array.from(crypto.getRandomValues(new Uint8Array(24)), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const unstoredId = randomId();

  function userId() {
    try {
      if (!/^[0-9a-f]{48}$/.test(localStorage.getItem(STORAGE_KEY))) localStorage.setItem(STORAGE_KEY, unstoredId);
      return localStorage.getItem(STORAGE_KEY);
    } catch {
      return unstoredId; // Storage is forbidden in some frames: the id then lasts until a reload.
    }
  }

  // Where storage is forbidden, these last until a reload.
  const unstored = {};

  function keep(key, value, storage = "localStorage") {
    unstored[key] = value;
    try {
      window[storage].setItem(key, JSON.stringify(value));
    } catch {}
  }

  function recall(key, storage = "localStorage") {
    try {
      return JSON.parse(window[storage].getItem(key));
    } catch {
      return unstored[key];
    }
  }

  // Calls a handler of http/calls.py and gives its last line. `onLine` sees every line.
  // An error's message is fit to show, and it is `offline` if the call may not have arrived.
  async function call(name, values, onLine) {
    const silence = new AbortController();
    const user = userId();
    let watchdog, last;
    const heard = () => {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => silence.abort(), SILENCE_SECONDS * 1000);
    };
    try {
      heard();
      const body = JSON.stringify({ ...values, user });
      const headers = { "Content-Type": "application/json" };
      const response = await fetch(`page/${name}`, { method: "POST", headers, body, signal: silence.signal });
      if (response.status >= 400 && response.status < 500) last = { error: response.status === 401 ? words.logged_out : words.failed };
      else {
        for await (last of lines(response)) {
          heard();
          onLine?.(last);
        }
      }
    } catch {
      last = null;
    }
    clearTimeout(watchdog);
    if (last?.retired && user === userId()) leaveRetired();
    if (!last || last.error) throw Object.assign(new Error(last?.error ?? words.offline), { offline: !last });
    return last;
  }

  async function* lines(response) {
    const [reader, decoder] = [response.body.getReader(), new TextDecoder()];
    for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
      const complete = (rest + decoder.decode(chunk.value, { stream: true })).split("\n");
      rest = complete.pop();
      yield* complete.map((line) => JSON.parse(line));
    }
  }

  // The chat shows the notice once the page is back.
  function startOver(notice = "") {
    [TAB, "cookgraph-place", "cookgraph-sent"].forEach((key) => keep(key, null, "sessionStorage"));
    keep("cookgraph-notice", notice, "sessionStorage");
    keep("cookgraph-unsent", {});
    location.reload();
  }

  async function pair(code) {
    if (!confirm(words.pairing.confirm)) return;
    const { user, notice } = await call("join_household", { code });
    keep(FORMER_USERS, [...(recall(FORMER_USERS) ?? []), userId()]);
    localStorage.setItem(STORAGE_KEY, user);
    startOver(notice);
  }

  function unpair() {
    if (confirm(words.pairing.confirm_leave)) becomeFormer(words.pairing.left);
  }

  // The new id is stored before it is sent, so the household is not lost with the answer.
  async function removeDevices() {
    if (!confirm(words.pairing.confirm_remove)) return;
    const next = localStorage.getItem(NEXT_USER) ?? randomId();
    localStorage.setItem(NEXT_USER, next);
    await call("remove_devices", { next });
    becomeNext(next, words.pairing.removed_others);
  }

  function leaveRetired() {
    const next = localStorage.getItem(NEXT_USER);
    if (next) becomeNext(next, words.pairing.changed);
    else becomeFormer(words.pairing.removed);
  }

  function becomeNext(next, notice) {
    localStorage.setItem(STORAGE_KEY, next);
    localStorage.removeItem(NEXT_USER);
    startOver(notice);
  }

  function becomeFormer(notice) {
    const former = recall(FORMER_USERS) ?? [];
    localStorage.setItem(STORAGE_KEY, former.pop() ?? randomId());
    keep(FORMER_USERS, former);
    startOver(notice);
  }

  const isPaired = () => recall(FORMER_USERS)?.length > 0;
  const openTab = (name) => document.getElementById(`${name}-tab-button`).click();
  const reopenTab = () => document.getElementById(recall(TAB, "sessionStorage"))?.click();

  function actionOf(text) {
    try {
      return text.startsWith("/do {") ? JSON.parse(text.slice(4)) : null;
    } catch {
      return null;
    }
  }

  function say(text) {
    const action = actionOf(text);
    if (action?.kind === "explore") {
      cookgraph.offeredTree = action; // its tab starts it
      return openTab("tree");
    }
    openTab("chat");
    cookgraph.outbox(text);
  }

  function cook() {
    keep("cookgraph-pane", "cooking");
    openTab("dinner");
  }

  // A typed action, as model/action.py reads it.
  const act = (action) => say(`/do ${JSON.stringify(action)}`);

  // Gives a graph panel a picture that no Gradio handler sent.
  function draw(panelId, picture) {
    const panel = document.getElementById(panelId);
    panel.picture = picture;
    panel.dispatchEvent(new Event("picture"));
  }

  function save(name, blob) {
    const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }

  function saveText(file) {
    if (file?.name) save(file.name, new Blob([file.text], { type: "application/octet-stream" }));
  }

  // A tab that was opened offline is empty, and Gradio loads one only on a change of tab.
  function refillTab() {
    const tab = document.querySelector("[role=tab][aria-selected=true]");
    openTab("chat");
    setTimeout(() => tab.click());
  }

  // Once a call of Gradio's fails to connect, it ignores every click and later reloads the page, which loses what
  // was typed. A refusal it only shows, so the failure is passed on as one.
  const connect = window.fetch;
  window.fetch = (address, options) =>
    connect(address, options).catch((error) => {
      if (!String(address).includes("/queue/join")) throw error;
      addEventListener("online", refillTab, { once: true });
      return new Response(JSON.stringify({ detail: words.offline }), { status: 502 });
    });

  // Gradio tells of a connection that is lost within a call in English. Every message of ours has Chinese in it.
  function translateToasts() {
    for (const toast of document.querySelectorAll(".toast-body.error .toast-message-text")) {
      if (toast.textContent && !/\p{Script=Han}/u.test(toast.textContent)) toast.textContent = words.offline;
    }
  }

  new MutationObserver(translateToasts).observe(document.documentElement, { childList: true, subtree: true });
  document.addEventListener("click", (event) => {
    const speaker = event.target.closest?.("button[data-say]");
    if (speaker) say(speaker.dataset.say);
    const tab = event.target.closest?.("[role=tab]");
    if (tab) keep(TAB, tab.id, "sessionStorage");
  });
  addEventListener("storage", ({ key, oldValue }) => key === STORAGE_KEY && oldValue && startOver()); // paired in another tab
  document.documentElement.lang = "zh-CN";

  return { words, randomId, userId, keep, recall, call, startOver, pair, unpair, removeDevices, isPaired, openTab, reopenTab, actionOf, cook, act, draw, save, saveText };
})();
