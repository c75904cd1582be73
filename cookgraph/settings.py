"""Settings: defaults < config/settings.yaml < .env < environment, as COOKGRAPH_SECTION__FIELD."""

import logging
import os
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

import platformdirs
from dotenv import dotenv_values
from pydantic import BaseModel, ConfigDict, Field, SecretStr, ValidationError
from pydantic_settings import BaseSettings, EnvSettingsSource, SettingsConfigDict, SettingsError

from cookgraph.model.errors import CookGraphError
from cookgraph.model.usage import Purpose
from cookgraph.text.config_files import read_config
from cookgraph.text.phrases import plain

_ROOT = Path(__file__).resolve().parent.parent
_IN_CHECKOUT = (_ROOT / "app.py").is_file() and (_ROOT / "config").is_dir()

# Names that users already have in their .env, each standing for the field of `llm` after the prefix.
_PLAIN_LLM_NAMES = (
    "LLM_BASE_URL", "LLM_MODEL", "LLM_API_KEY", "LLM_MAX_TOKENS", "LLM_NO_THINK",
    "LLM_SSH_TUNNEL", "LLM_REMOTE_HOST", "LLM_REMOTE_USER", "LLM_REMOTE_PORT", "LLM_LOCAL_PORT",
)  # fmt: skip


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)


class EmbeddingSettings(_Section):
    model: str = "thenlper/gte-base-zh"
    fallback_model: str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
    backend: Literal["faiss", "numpy"] = "faiss"
    download_seconds: float = Field(600, gt=0)

    @property
    def enabled(self) -> bool:
        return self.model.lower() != "none"


class HowToCookSettings(_Section):
    enabled: bool = True
    url: str = "https://github.com/Anduin2017/HowToCook.git"
    commit: str = "cbeb536760320efe24f9a61fe354a318d5887e30"
    deadline_seconds: float = Field(60, gt=0)


class LLMSettings(_Section):
    base_url: str = ""
    model: str = ""
    api_key: SecretStr = SecretStr("")
    max_tokens: int = Field(800, gt=0)
    no_think: bool = False
    understanding: Literal["auto", "llm", "local"] = "auto"
    wording: bool = False
    wording_model: str = ""
    propose_model: str = ""
    judge_model: str = ""
    summary_model: str = ""
    deadline_seconds: float = Field(20, gt=0)
    rest_seconds: float = Field(60, ge=0)
    token_limit_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    extra_body: dict[str, Any] = Field(default_factory=dict)
    prompt_price: float = Field(0, ge=0)
    completion_price: float = Field(0, ge=0)
    currency: str = "¥"
    user_daily_tokens: int = Field(0, ge=0)
    daily_tokens: int = Field(0, ge=0)
    ssh_tunnel: bool = False
    remote_host: str = ""
    remote_user: str = ""
    remote_port: int = Field(1234, ge=1, le=65535)
    local_port: int = Field(1234, ge=1, le=65535)

    @property
    def enabled(self) -> bool:
        return bool(self.model and (self.base_url or self.ssh_tunnel))

    def model_for(self, purpose: Purpose) -> str:
        own: dict[Purpose, str] = {
            "wording": self.wording_model,
            "knowledge": self.wording_model,
            "propose": self.propose_model,
            "judge": self.judge_model,
            "summary": self.summary_model,
        }
        return own.get(purpose) or self.model


class ExploreSettings(_Section):
    max_nodes: int = Field(100, ge=1)
    max_depth: int = Field(4, ge=1, le=20)
    seconds: float = Field(180, gt=0)
    tokens: int = Field(40_000, ge=0)
    workers: int = Field(3, ge=1, le=16)


class WebSettings(_Section):
    mode: Literal["ask", "auto", "off"] = "ask"
    searxng_url: str = ""
    deadline_seconds: float = Field(10, gt=0)


class DatabaseSettings(_Section):
    url: SecretStr = SecretStr("")


class ServerSettings(_Section):
    username: str = ""
    password: SecretStr = SecretStr("")
    owner_password: SecretStr = SecretStr("")
    requests_per_minute: int = Field(60, ge=0)
    workers: int = Field(2, ge=0, le=8)


def _default_home() -> Path:
    return _ROOT / "artifacts" if _IN_CHECKOUT else platformdirs.user_data_path("cookgraph", False)


def _default_config_dir() -> Path:
    return _ROOT / "config" if _IN_CHECKOUT else platformdirs.user_config_path("cookgraph", False)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        frozen=True, extra="forbid", env_prefix="COOKGRAPH_", env_nested_delimiter="__", env_ignore_empty=True
    )

    home: Path = Field(default_factory=_default_home)
    config_dir: Path = Field(default_factory=_default_config_dir)
    offline: bool = False
    embedding: EmbeddingSettings = EmbeddingSettings()
    howtocook: HowToCookSettings = HowToCookSettings()
    llm: LLMSettings = LLMSettings()
    explore: ExploreSettings = ExploreSettings()
    web: WebSettings = WebSettings()
    database: DatabaseSettings = DatabaseSettings()
    server: ServerSettings = ServerSettings()


def load_settings(home: str | Path | None = None, **keywords: Any) -> Settings:
    """Read every layer. `home` and the keywords win over all of them.

    A keyword is `offline=True`, `embedding={"model": ...}` or `embedding__model=...`.
    """
    for name in unknown_variables():
        _report_once(name)
    try:
        layers = [_from_variables(_dotenv()), _from_variables(os.environ), *map(_nested, keywords.items())]
        config_dir = Path(_merge(*layers).get("config_dir") or _default_config_dir()).expanduser()
        values = _merge(_from_yaml(config_dir / "settings.yaml"), *layers, {"config_dir": config_dir})
        values["home"] = Path(home or values.get("home") or _default_home()).expanduser().resolve()
        return Settings(**values)
    except ValidationError as error:
        # Only names and reasons: a rejected value may be a key.
        faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise CookGraphError(plain("errors.settings.invalid", cause=faults)) from None
    except SettingsError as error:
        raise CookGraphError(plain("errors.settings.invalid", cause=error)) from None


def unknown_variables() -> list[str]:
    """The COOKGRAPH_ names that set nothing. Raises for one that only has its underscores wrong."""
    sections = {name: field.default for name, field in Settings.model_fields.items()}
    paths = [
        f"{name}__{inner}"
        for name, each in sections.items()
        if isinstance(each, _Section)
        for inner, _ in each
    ]
    spellings = {path.replace("_", ""): path for path in paths}
    unknown = []
    for name, value in (_dotenv() | dict(os.environ)).items():
        path = name.lower().removeprefix("cookgraph_")
        if value and path != name.lower() and path.partition("__")[0] not in (*sections, "env_file"):
            # A password that went unread would leave the page open.
            if meant := spellings.get(path.replace("_", "")):
                raise CookGraphError(
                    plain("errors.settings.misspelt", name=name, meant=f"COOKGRAPH_{meant.upper()}")
                )
            unknown.append(name)
    return unknown


def names_in_dotenv() -> list[str]:
    return [name for name, value in _dotenv().items() if value]


@cache
def _report_once(name: str) -> None:
    logging.getLogger(__name__).warning(plain("errors.settings.unused", name=name))


def _nested(keyword: tuple[str, Any]) -> dict[str, Any]:
    name, value = keyword
    section, _, field = name.partition("__")
    return {section: {field: value} if field else value}


def _dotenv() -> dict[str, str | None]:
    folders = (_ROOT, Path.cwd()) if _IN_CHECKOUT else (Path.cwd(),)
    named = os.environ.get("COOKGRAPH_ENV_FILE")
    paths = [Path(named)] if named else [folder / ".env" for folder in folders]
    try:
        return _merge(*(dotenv_values(path, encoding="utf-8-sig", interpolate=False) for path in paths))
    except (OSError, UnicodeDecodeError) as error:
        raise CookGraphError(plain("errors.settings.dotenv", cause=error)) from None


def _from_variables(variables: Mapping[str, str | None]) -> dict[str, Any]:
    renamed = {
        f"COOKGRAPH_LLM__{name.removeprefix('LLM_')}": variables.get(name) for name in _PLAIN_LLM_NAMES
    }
    source = EnvSettingsSource(Settings)
    source.env_vars = {name.lower(): value for name, value in (*renamed.items(), *variables.items()) if value}
    return source()


def _from_yaml(path: Path) -> dict[str, Any]:
    values = read_config(path)
    if not isinstance(values, dict):
        raise CookGraphError(plain("errors.settings.shape", path=path))
    if isinstance(web := values.get("web"), dict) and web.get("mode") is False:
        web["mode"] = "off"  # YAML reads a bare `off` as false
    return {str(name): value for name, value in values.items() if value is not None}


def _merge(*layers: Mapping[str, Any]) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for layer in layers:
        for name, value in layer.items():
            nested = isinstance(value, dict) and isinstance(merged.get(name), dict)
            merged[name] = _merge(merged[name], value) if nested else value
    return merged
