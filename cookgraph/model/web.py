from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class WebHit:
    title: str
    snippet: str
    url: str
