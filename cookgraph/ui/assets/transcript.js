// What the chat shows. It runs with card.js and chat.js inside one gr.HTML, which provides `element`.
const MOST_TURNS_SHOWN = 50;
const one = (selector) => element.querySelector(selector);
const words = JSON.parse(one(".cg-chat").dataset.words);
const [pane, log, box] = [one(".cg-pane"), one(".cg-turns"), one("#question textarea")];
const tell = (text) => (one("#chat > .cg-notice").textContent = text);
const idOf = (turn) => Number(turn?.dataset.id ?? 0);
const lastId = () => idOf(log.lastElementChild);
const topOf = (node) => node.getBoundingClientRect().top - pane.getBoundingClientRect().top;

function built({ id, html }) {
  const template = Object.assign(document.createElement("template"), { innerHTML: html });
  template.content.firstElementChild.dataset.id = id;
  return template.content.firstElementChild;
}

// A recipe is read from its top, so the chat scrolls to the question and not to the answer's end.
function reveal(turn) {
  if (!turn) return;
  pane.scrollTop += topOf(turn) - 8;
  if (pane.getBoundingClientRect().top < 0) window.scrollTo({ top: 0, behavior: "smooth" });
}

function showTurns({ turns, earlier, graph, tokens }, afresh) {
  const replacing = afresh || earlier; // another device may have added more than came
  if (replacing) log.replaceChildren();
  if (replacing) one(".cg-earlier").hidden = !earlier;
  log.append(...turns.filter(({ id }) => id > lastId()).map(built));
  while (log.children.length > MOST_TURNS_SHOWN) {
    const scrolled = pane.scrollTop - log.firstElementChild.offsetHeight;
    log.firstElementChild.remove();
    one(".cg-earlier").hidden = false;
    pane.scrollTop = scrolled;
  }
  document.getElementById("tokens").innerHTML = tokens;
  cookgraph.draw("evidence", graph);
}

function showEarlier({ turns, earlier }) {
  const first = log.firstElementChild;
  const top = topOf(first);
  log.prepend(...turns.filter(({ id }) => id < idOf(first)).map(built));
  one(".cg-earlier").hidden = !earlier;
  pane.scrollTop += topOf(first) - top;
  if (!earlier) pane.focus({ preventScroll: true });
}

function showPending(turn) {
  const [pending, stop] = [one(".cg-pending"), one(".cg-stop")];
  if (!turn && document.activeElement === stop) box.focus();
  pending.hidden = stop.hidden = !turn;
  one(".cg-send").hidden = Boolean(turn);
  one(".cg-greeting").hidden = Boolean(turn || lastId());
  pane.classList.toggle("cg-busy", Boolean(turn));
  if (!turn) return;
  pending.querySelector(".cg-said").textContent = cookgraph.actionOf(turn.text)?.label ?? turn.text;
  pending.querySelector(".cg-prose").innerHTML = turn.writing ?? "";
  pending.querySelector(".cg-waiting").textContent = words[turn.state];
}

function showHistory(html, session) {
  const focused = one("#history").contains(document.activeElement);
  one("#history").innerHTML = html;
  const row = one(`#history [data-session="${CSS.escape(session)}"]`);
  row?.setAttribute("aria-current", "true");
  if (focused) (row?.querySelector("button") ?? pane).focus({ preventScroll: true });
}

function toggleHistory(open) {
  one(".cg-chat").classList.toggle("cg-history-open", open);
  one(".cg-history-toggle").setAttribute("aria-expanded", open);
  if (open) one("#history button")?.focus();
}

// The turn at the top of the pane, and how far into it.
function readingPlace() {
  const turn = [...log.children].find((each) => topOf(each) + each.offsetHeight > 0);
  return turn && { id: idOf(turn), top: topOf(turn), last: lastId() };
}
