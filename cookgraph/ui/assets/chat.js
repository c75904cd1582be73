// The chat's conversations and turns. `session` is the one on show, and changes only together with the transcript.
const [DRAFT, DECLINED, PLACE, SENT, NOTICE] = ["draft", "declined", "place", "sent", "notice"].map((key) => `cookgraph-${key}`);
const THIS_TAB = "sessionStorage";
const RETRY_MS = 2000;
const pending = new Map(); // by conversation: the message that waits for its answer
const unconfirmed = cookgraph.recall(SENT, THIS_TAB) ?? []; // those from before a reload
let session = "";
let listed = 0; // conversations asked for beyond the first few
let opened = "";
let changes = Promise.resolve();

// Whatever changes the transcript waits for its turn, so an answer never lands in a conversation half opened.
const inOrder = (change) => (changes = changes.then(change).catch((error) => void tell(error.message)));
const keepPlace = () => pane.offsetHeight && cookgraph.keep(PLACE, { session, reading: readingPlace() }, THIS_TAB);
const keepSent = () => cookgraph.keep(SENT, [...pending.values()].map(({ to, text, after, typed }) => ({ to, text, after, typed })), THIS_TAB);
const focusBox = () => matchMedia("(hover: hover)").matches && box.focus({ preventScroll: true }); // a phone would raise its keyboard
const redraw = () => showPending(pending.get(session));

function setDraft(text) {
  if (box.value !== text) box.value = text;
  box.style.height = "";
  if (box.scrollHeight) box.style.height = `${box.scrollHeight + 2}px`;
  cookgraph.keep(DRAFT, text);
}

async function open(wanted, { resume = false, reading } = {}) {
  const values = { session: wanted ?? cookgraph.randomId(), resume, listed, declined: cookgraph.recall(DECLINED) };
  const shown = await cookgraph.call("open_conversation", values);
  [session, opened] = [shown.session, new Date().toDateString()];
  one(".cg-greeting").innerHTML = shown.welcome;
  showTurns(shown, true);
  showHistory(shown.history, session);
  toggleHistory(false);
  tell("");
  if (shown.running && !pending.has(session) && !unconfirmed.some(({ to }) => to === session)) {
    wait({ to: session, text: shown.running, after: lastId() }, "follow_turn");
  }
  redraw();
  const read = reading?.last === lastId() && log.querySelector(`[data-id="${reading.id}"]`);
  if (read) pane.scrollTop += topOf(read) - reading.top;
  else if (pending.has(session) || lastId()) reveal(pending.has(session) ? one(".cg-pending") : log.lastElementChild);
  else pane.scrollTop = 0;
  keepPlace();
}

// Resolves once the answer is on show. `shown` is given its element, in place of scrolling to it.
async function send(text, { typed = false, shown } = {}) {
  await changes;
  if (!session || pending.has(session)) return tell(session ? words.busy : cookgraph.words.offline);
  tell("");
  // An allergy that is ticked and not yet saved must hold for this message too.
  const form = !lastId() && one(".cg-allergies");
  if (form && foodsIn(form) && !(await inOrder(() => noteAllergies(form).then(() => true)))) return;
  if (pending.has(session)) return; // a second tap got there first
  toggleHistory(false);
  if (typed && box.value.startsWith(text)) setDraft(box.value.slice(text.length));
  const answered = wait({ to: session, text, after: lastId(), typed, shown, fresh: true }, "send_turn");
  if (!shown) reveal(one(".cg-pending"));
  await answered;
}

async function wait(turn, name) {
  pending.set(turn.to, Object.assign(turn, { state: "waiting" }));
  keepSent();
  redraw();
  const outcome = await outcomeOf(turn, name);
  await inOrder(() => settle(turn, outcome));
}

// After a drop it asks what became of the message, and sends it again only if it never arrived.
async function outcomeOf(turn, name) {
  const update = (state, writing = turn.writing) => {
    Object.assign(turn, { state, writing });
    redraw();
  };
  const onLine = ({ writing }) => update(turn.stopped ? "stopping" : writing || turn.writing ? "writing" : "waiting", writing);
  for (;;) {
    try {
      const line = await cookgraph.call(name, { session: turn.to, text: turn.text, after: turn.after, listed }, onLine);
      if (line.turns || line.refused) return line;
      if (line.lost && (turn.stopped || !turn.fresh)) return { refused: turn.typed ? words.returned : cookgraph.words.failed };
      name = line.lost ? "send_turn" : "follow_turn";
    } catch (error) {
      if (!error.offline || turn.stopped) return { refused: error.offline ? words.withdrawn : error.message };
      name = "follow_turn";
      update("reconnecting");
      await new Promise((resume) => setTimeout((turn.wake = resume), RETRY_MS));
    }
  }
}

function settle(turn, outcome) {
  pending.delete(turn.to);
  keepSent();
  if (turn.deleted) return;
  if (outcome.refused) {
    if (turn.typed) setDraft([turn.text, box.value].filter(Boolean).join("\n"));
    tell(outcome.refused);
    return redraw();
  }
  showHistory(outcome.history, session);
  if (turn.to !== session) return;
  const [before, focus] = [lastId(), document.activeElement];
  showTurns(outcome);
  redraw();
  if (one("#chat > .cg-notice").textContent === words.busy) tell("");
  if (lastId() !== before) (turn.shown ?? reveal)(log.lastElementChild);
  // A choice that was pressed is gone by now, and the keyboard would start from the top of the page.
  if (!turn.shown && !turn.typed && (focus === document.body || pane.contains(focus))) {
    Object.assign(log.lastElementChild, { tabIndex: -1 }).focus({ preventScroll: true });
  }
  if (turn.fresh && outcome.answered && cookgraph.actionOf(turn.text)?.edits?.some(({ verb }) => verb === "cook")) cookgraph.cook();
}

function stop() {
  const turn = pending.get(session);
  if (!turn) return;
  Object.assign(turn, { stopped: true, state: "stopping" }).wake?.();
  redraw();
  cookgraph.call("stop_turn", { session }).catch(() => {}); // the turn's own call tells how it ended
}

async function remove(doomed) {
  const turn = pending.get(doomed);
  const { history } = await cookgraph.call("delete_conversation", { session: doomed, listed });
  if (turn) turn.deleted = true; // its outcome still lists the conversation
  if (doomed === session) await open();
  else showHistory(history, session);
}

const commands = {
  stop,
  history: () => toggleHistory(!one(".cg-history-open")),
  fresh: () => inOrder(() => open().then(focusBox)),
  open: (row) => inOrder(() => open(row.dataset.session)),
  delete: (row) => inOrder(() => remove(row.dataset.session)),
  earlier: () => inOrder(async () => showEarlier(await cookgraph.call("earlier_turns", { session, before: idOf(log.firstElementChild) }))),
  more: () =>
    inOrder(async () => {
      listed = element.querySelectorAll("#history [data-session]").length;
      showHistory((await cookgraph.call("list_conversations", { listed })).history, session);
    }),
  decline() {
    cookgraph.keep(DECLINED, true);
    one(".cg-allergies").remove();
    pane.focus();
  },
  pair() {
    cookgraph.openTab("memory");
    setTimeout(() => document.querySelector("#pairing input")?.focus(), 400);
  },
};

const foodsIn = (form) => new FormData(form).getAll("food").filter((food) => food.trim()).join("、");

async function noteAllergies(form) {
  const { welcome } = await cookgraph.call("note_allergies", { foods: foodsIn(form), member: form.member.value });
  one(".cg-greeting").innerHTML = welcome;
  tell("");
}

function pairFromLink() {
  const [, code] = location.hash.match(/^#pair=(\w+)$/) ?? [];
  if (!code) return;
  history.replaceState(null, "", location.pathname + location.search);
  cookgraph.openTab("chat"); // where a refusal is shown
  inOrder(() => cookgraph.pair(code));
}

element.addEventListener("click", ({ target, detail }) => {
  const button = target.closest("[data-do]");
  if (detail > 1) return; // a double tap on the send button would land on the stop button
  if (!button) return target.closest("#history") || toggleHistory(false);
  if (!button.dataset.confirm || confirm(button.dataset.confirm)) commands[button.dataset.do](button.closest("[data-session]"));
});
element.addEventListener("submit", (event) => {
  event.preventDefault();
  if (event.target.id !== "question") inOrder(() => noteAllergies(event.target));
  else if (box.value.trim()) send(box.value, { typed: true });
});
element.addEventListener("keydown", (event) => {
  if (event.isComposing || event.keyCode === 229) return; // the key belongs to the input method
  if (event.key === "Enter" && event.target === box && !event.shiftKey) {
    event.preventDefault();
    box.form.requestSubmit();
  } else if (event.key === "Escape" && one(".cg-history-open")) {
    toggleHistory(false);
    one(".cg-history-toggle").focus();
  } else if (event.key === "Escape") stop();
});
box.addEventListener("input", () => setDraft(box.value));
addEventListener("pagehide", () => cookgraph.recall(PLACE, THIS_TAB) && keepPlace());
document.addEventListener("click", keepPlace, true); // before another tab hides the pane
addEventListener("hashchange", pairFromLink);
// A card's buttons name today's and tomorrow's meals.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden && session && opened !== new Date().toDateString()) inOrder(() => open(session, { reading: readingPlace() }));
});
cookgraph.outbox = send;

setDraft(cookgraph.recall(DRAFT) ?? "");
(async function start() {
  const place = cookgraph.recall(PLACE, THIS_TAB);
  await inOrder(() => open(place?.session, { resume: !place, reading: place?.reading }));
  if (!session) return setTimeout(start, 2 * RETRY_MS);
  unconfirmed.splice(0).forEach((turn) => wait(turn, "follow_turn"));
  tell(cookgraph.recall(NOTICE, THIS_TAB) ?? "");
  cookgraph.keep(NOTICE, "", THIS_TAB);
  if (document.activeElement === document.body) focusBox();
  cookgraph.reopenTab();
  one("#chat").dataset.ready = "";
  pairFromLink();
})();
