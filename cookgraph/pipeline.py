"""The public face of the package."""

from collections.abc import Iterable, Iterator, Mapping
from numbers import Real
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from cookgraph.model.action import Action
from cookgraph.model.errors import CookGraphError
from cookgraph.model.exploration import Exploration
from cookgraph.model.reply import Reply
from cookgraph.model.results import AddReport, BuildSummary, Embeddings, RecipeInfo
from cookgraph.runtime import browsing
from cookgraph.runtime.explaining import explain
from cookgraph.runtime.looking_up import Among, lookup_table
from cookgraph.runtime.services import Services
from cookgraph.runtime.turn import Turn
from cookgraph.settings import load_settings
from cookgraph.text.normalize import printable
from cookgraph.text.phrases import markdown, plain

if TYPE_CHECKING:
    from networkx import DiGraph
    from pandas import DataFrame

    from cookgraph.runtime.exploring import Explorer

LOCAL_USER, LOCAL_SESSION = "local", "default"
MAX_CHARACTERS, MAX_ACTION_CHARACTERS, MAX_ID_CHARACTERS = 2000, 200_000, 256
MAX_NAME_CHARACTERS = 200

Names = str | Iterable[str] | None
Paths = str | Path | Iterable[str | Path]


class CookGraph:
    """Answers cooking questions from the build in a home folder. One instance serves many threads."""

    def __init__(self, services: Services) -> None:
        self._services = services

    @classmethod
    def open(cls, home: str | Path | None = None, **settings: Any) -> Self:
        """Open a home folder, and build in it from the default sources if nothing is built.

        Keywords win over the environment and the settings files, for this instance alone:
        `offline=True`, `embedding={"model": name}` or `embedding__model=name`.
        """
        return cls(Services.open(load_settings(home, **settings)))

    @staticmethod
    def build(sources: Paths = (), home: str | Path | None = None, **settings: Any) -> BuildSummary:
        """Replace a home's build, as `cookgraph build` does: from these sources, or from the default ones."""
        from cookgraph.runtime.building import build_quietly

        return build_quietly(load_settings(home, **settings), _paths(sources))

    def ask(self, text: str, session_id: str | None = None, user_id: str | None = None) -> Reply:
        """Answer one message and store the turn. Raises CookGraphError if it cannot be stored."""
        *_, reply = self.stream(text, session_id, user_id)
        assert isinstance(reply, Reply)
        return reply

    def stream(
        self, text: str, session_id: str | None = None, user_id: str | None = None
    ) -> Iterator[str | Reply]:
        """As `ask`, but while a model writes it yields the Markdown so far. The last item is the Reply."""
        if not isinstance(text, str):
            raise TypeError(f"text must be a str, not {type(text).__name__}")
        user, session = (
            _checked("user_id", user_id, LOCAL_USER),
            _checked("session_id", session_id, LOCAL_SESSION),
        )
        said = printable(text).strip()
        try:
            action = Action.said(said) if len(said) <= MAX_ACTION_CHARACTERS else None
        except ValueError:
            yield Reply("error", "none", str(markdown("replies.bad_action")))
            return
        if len(said) > MAX_CHARACTERS and not action:
            yield Reply(
                "error", "none", str(markdown("replies.too_long", length=len(said), limit=MAX_CHARACTERS))
            )
        elif not said:
            yield Reply("error", "none", str(markdown("replies.empty")))
        else:
            explores = action and action.kind == "explore"  # this process counts and paces those
            reply = None if explores else self._services.workers.reply(user, session, action or said)
            yield reply or (yield from Turn(self._services, user, session).take(action or said))

    def explain(self, text: str) -> dict[str, Any]:
        """How a message is read at the start of a conversation: clauses, needs, stances and confidences.

        It stores nothing. Raises CookGraphError for an empty or overlong message.
        """
        said = printable(text).strip()
        if not 0 < len(said) <= MAX_CHARACTERS:
            raise CookGraphError(
                plain("replies.too_long" if said else "replies.empty", length=len(said), limit=MAX_CHARACTERS)
            )
        return explain(said, self._services.library.current())

    def explore(self, question: str, budget: int = 30, user_id: str | None = None) -> Exploration:
        """Grow a tree of at most `budget` questions from a broad one, store it, and write its report.

        The user's restrictions hold throughout. Raises CookGraphError while another of theirs is running.
        """
        explorer = self._explorer(user_id)
        return explorer.run(explorer.start(question, budget))

    def explorations(self, user_id: str | None = None) -> list[dict[str, Any]]:
        """The stored ones, newest first: `id`, `question`, `state`, `ending`, `nodes` and `budget`."""
        return self._explorer(user_id).listed()

    def exploration(self, exploration_id: str, user_id: str | None = None) -> Exploration:
        """A stored one as it stands, also while it runs."""
        return self._explorer(user_id).show(exploration_id)

    def resume_exploration(
        self, exploration_id: str, budget: int | None = None, user_id: str | None = None
    ) -> Exploration:
        """Go on from the last stored node, to its own budget or a larger one."""
        explorer = self._explorer(user_id)
        return explorer.run(explorer.resume(exploration_id, budget))

    def pause_exploration(self, exploration_id: str, user_id: str | None = None) -> None:
        """Whichever thread or process runs it stops, and returns what it has."""
        self._explorer(user_id).pause(exploration_id)

    def delete_exploration(self, exploration_id: str, user_id: str | None = None) -> None:
        """Stop it if it runs, and remove its tree and report."""
        self._explorer(user_id).delete(exploration_id)

    def _explorer(self, user_id: str | None) -> "Explorer":
        from cookgraph.runtime.exploring import Explorer

        return Explorer(self._services, _checked("user_id", user_id, LOCAL_USER))

    def recipes(
        self, foods: Names = (), without: Names = (), tags: Names = (), max_minutes: float | None = None
    ) -> "DataFrame":
        """A row for every recipe that has all the `foods` and `tags`, and no food or tag in `without`.

        A food stands for its kinds too, and `without` looks inside sauces. Nutrients are estimates for one
        serving, and NaN is unknown. Nobody's remembered restrictions apply. Raises CookGraphError for a
        name that the graph lacks.
        """
        if max_minutes is not None and not (isinstance(max_minutes, Real) and max_minutes >= 1):
            raise CookGraphError(plain("errors.bad_minutes"))
        named = _names("foods", foods), _names("without", without), _names("tags", tags)
        return browsing.recipe_table(self._services.library.current(), *named, max_minutes)

    def recipe(self, name: str) -> RecipeInfo:
        """One recipe, by its name or by the `id` that `recipes` gives.

        Raises CookGraphError, naming the near ones, unless it is certain which dish is meant.
        """
        return browsing.one_recipe(self._services.library.current(), _text("name", name))

    def graph(self) -> "DiGraph":
        """A new graph of every dish with its foods and tags. `cookgraph build` reads its pickle back."""
        return browsing.whole_graph(self._services.library.current().catalog)

    def lookup(self, text: str, among: Among = "names") -> "DataFrame":
        """What retrieval proposes, best first: `name`, the fused `score`, and a column for each signal.

        It searches dishes by their `names` or by `descriptions`, foods and tags (`nodes`), or `cards`.
        A signal's value is 1 / (60 + rank), or 0. Without vectors, their column is NaN.
        """
        return lookup_table(self._services.library.current(), _text("text", text), among)

    def embed(self) -> Embeddings:
        """Get the embedding model, bring the home's FAISS indexes up to date, and describe them."""
        vectors = self._services.library.current().vectors
        vectors.update(lambda _name, _size: lambda _done: None)
        return vectors.embeddings()

    def add(self, paths: Paths, columns: Mapping[str, str] | None = None) -> AddReport:
        """Save the recipes in files, folders or links, as `cookgraph add` does, and report on each."""
        from cookgraph.runtime.adding import add_paths

        return add_paths(self._services.settings, _paths(paths), columns)

    def close(self) -> None:
        """Release the database and the model's connections, as leaving a `with` block does."""
        self._services.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


def _paths(paths: Paths) -> list[str | Path]:
    return [paths] if isinstance(paths, str | Path) else list(paths)


def _names(argument: str, names: Names) -> list[str]:
    listed = [] if names is None else [names] if isinstance(names, str) else names
    return [_text(argument, name) for name in listed]


def _text(argument: str, value: str) -> str:
    text = printable(value).strip() if isinstance(value, str) else ""
    if not 0 < len(text) <= MAX_NAME_CHARACTERS:
        raise CookGraphError(plain("errors.bad_id", name=argument, limit=MAX_NAME_CHARACTERS))
    return text


def _checked(name: str, value: str | None, default: str) -> str:
    if value is None:
        return default
    if not isinstance(value, str) or not 0 < len(value) <= MAX_ID_CHARACTERS:
        raise CookGraphError(plain("errors.bad_id", name=name, limit=MAX_ID_CHARACTERS))
    return value
