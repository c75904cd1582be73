"""A food, dish or demand in a message, and whether it is wanted or turned down."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from cookgraph.model.labels import Role
from cookgraph.nlu.lexing.tokens import Sense
from cookgraph.nlu.spans import Span

RESTRICTING: tuple[Role, ...] = ("omit", "avoid", "allergy", "maybe")
OVERRULES = 0.8  # the confidence at which the network may contradict an explicit word
_FAINT, _SUSPECTED, _SUSPECTED_ALLERGY, _HARMLESS = 0.1, 0.3, 0.18, 0.6
Reach = Literal["clause", "message"]
_WELCOME: tuple[Role, ...] = ("want", "have", "like", "cond", "dish", "ok", "cured")
_NO_REFUSAL: tuple[Role, ...] = (*_WELCOME, "lack", "less", "instead")
# The least chance of a refusal, and with it the most of any other stance.
_DOUBTED = {"clause": ((0.04, 0.3), (0.12, 0.6)), "message": ((0.12, 0.5),)}


@dataclass(frozen=True)
class Thing:
    """A food, dish or demand, with the network's view of its role."""

    span: Span
    sense: Sense
    marked: bool = True  # false for a known word that the network passed over
    stated: Role | None = None  # what an explicit word beside it says
    twice_negated: bool = False  # its clause holds two negations
    nearest_aversion: Reach | None = None  # where a word of refusal or discomfort stands
    beyond_skill: bool = False  # its negation is of the cook's skill
    beside_refusal: bool = False  # the negation in the message is plainly another food's

    @cached_property
    def refused(self) -> Role | None:
        """How it is turned down, if either the network or an explicit word says that it is."""
        share = self.span.share
        if self.stated == "allergy" and share("ok", "cured", "wish") < OVERRULES:
            return "allergy"
        if self.stated in ("ok", "want") and share("allergy", "avoid") < _HARMLESS:
            return None
        if self._is_insisted_on:
            return None
        if self.beyond_skill and not self._reads_as_lasting:
            return "omit" if self.stated == "omit" else None
        unprompted = self.nearest_aversion is None and share("allergy", "maybe") < _SUSPECTED_ALLERGY
        if (self.beside_refusal or unprompted) and share("want", "cond", "have") > share(*RESTRICTING):
            return None
        if unprompted and not self.stated and share("like") > _SUSPECTED:
            return None
        least = _HARMLESS if unprompted and not self.stated else 0 if self.marked else _FAINT
        if not self.target and share(*RESTRICTING) < least:
            return None  # a method or a taste, about which a doubt hurts nobody
        if share(*RESTRICTING) > _SUSPECTED or share("allergy", "maybe") > _SUSPECTED_ALLERGY:
            likeliest = max(RESTRICTING, key=share)
            return "avoid" if (likeliest, self.stated) == ("omit", "avoid") else likeliest
        if self.stated not in ("omit", "avoid"):
            return "omit" if self._is_doubted else None
        # Nothing turns 不能吃 into a permission.
        otherwise = share("lack", "less", "instead") > _HARMLESS or share("cured") > OVERRULES
        return None if otherwise or (self.stated == "omit" and share("ok") > OVERRULES) else self.stated

    @property
    def _is_insisted_on(self) -> bool:
        """A second negation turns 不辣 into a wish, unless the network reads a lasting restriction."""
        return self.twice_negated and not self._reads_as_lasting

    @property
    def _reads_as_lasting(self) -> bool:
        share = self.span.share
        return share("allergy", "maybe") >= _SUSPECTED_ALLERGY or share("avoid") >= OVERRULES

    @property
    def _is_doubted(self) -> bool:
        """Near a word of aversion, a food that is not clearly wanted is left out on a small chance."""
        if self.nearest_aversion is None or self.stated or not self.target:
            return False
        refusing, other = self.span.share(*RESTRICTING), self.span.share(*_NO_REFUSAL)
        other -= self.span.share("like") / 2  # people often like what they must not eat
        return any(refusing > least and other < most for least, most in _DOUBTED[self.nearest_aversion])

    @cached_property
    def role(self) -> Role | None:
        """The network's, but never a wish or a stock for what is turned down or said to be lacking."""
        if self.stated == "want" and not self.refused and self.span.role != "dish":
            return "want"
        if self.stated == "ok" and not self.refused and self.span.role in RESTRICTING:
            return "ok"
        if self._is_insisted_on and not self.refused:
            return "want" if self.sense.food else "cond"
        if (
            self.stated == "lack"
            and self.span.role in ("have", "want")
            and self.span.share("want") < OVERRULES
        ):
            return "lack"
        if (
            self.span.role == "lack"
            and not (self.stated or self.refused)
            and self.span.share("lack") < _SUSPECTED
        ):
            return "food"
        return self.refused or (self.span.role if self.marked and self.span.role not in RESTRICTING else None)

    @property
    def target(self) -> str:
        return self.sense.group or self.sense.food
