"""Stages a Hugging Face Space in dist/space, and with --upload sends it."""

import argparse
import re
import shutil
import sys
import tomllib
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

import yaml
from pydantic import BaseModel, SecretStr

from cookgraph.model.errors import CookGraphError
from cookgraph.runtime.building import own_recipes
from cookgraph.settings import Settings, load_settings
from cookgraph.text.config_files import read_config

ROOT = Path(__file__).resolve().parent.parent
FOLDER = ROOT / "dist" / "space"
CONFIG_FILES = ("settings.yaml", "foods.yaml", "aliases.yaml", "*.pkl", "*.pickle")
# What an upload deletes from the Space unless it is staged again.
REPLACED = ["cookgraph/*", "config/*", "artifacts/user/recipes/*"]


def readme(description: str) -> str:
    front_matter = {
        "title": "CookGraph",
        "emoji": "🍳",
        "short_description": "用菜谱知识图谱回答做菜的问题",
        "sdk": "gradio",
        "sdk_version": version("gradio"),
        "python_version": "3.12",  # a Space's default is too old
        "app_file": "app.py",
    }
    header = yaml.safe_dump(front_matter, allow_unicode=True, sort_keys=False)
    return f"---\n{header}---\n\n# CookGraph\n\n{description}.\n"


def secrets_in(values: object, model: type[BaseModel]) -> Iterator[str]:
    """The secret settings that are given, and addresses that hold a password."""
    for name, value in values.items() if isinstance(values, dict) else ():
        kind = model.model_fields[name].annotation if name in model.model_fields else None
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            yield from (f"{name}.{inner}" for inner in secrets_in(value, kind))
        elif value not in (None, "") and (kind is SecretStr or re.search(r"//[^/\s]*@", str(value))):
            yield name


def stage(settings: Settings, folder: Path, *, embeddings: bool = False, recipes: bool = False) -> None:
    settings_file = settings.config_dir / "settings.yaml"
    if secrets := list(secrets_in(read_config(settings_file), Settings)):
        raise CookGraphError(
            f"{settings_file} would be uploaded with {', '.join(secrets)} in it. "
            "Move that to .env here, and to the Space's secrets there."
        )
    if folder.exists():
        shutil.rmtree(folder)
    shutil.copytree(
        ROOT / "cookgraph", folder / "cookgraph", ignore=shutil.ignore_patterns("__pycache__", ".*")
    )
    shutil.copy(ROOT / "app.py", folder)

    # The package takes app.py with config/ beside it for a checkout, so that folder is never left empty.
    (folder / "config").mkdir()
    (folder / "config" / "settings.yaml").touch()
    for pattern in CONFIG_FILES:
        for file in settings.config_dir.glob(pattern):
            shutil.copyfile(file, folder / "config" / file.name)
    if recipes:
        own = own_recipes(settings).all()
        if own.skipped:
            raise CookGraphError(own.skipped[0].reason)
        own_recipes(settings.model_copy(update={"home": folder / "artifacts"})).save(own.recipes)

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    requirements = (ROOT / "requirements.txt").read_text("utf-8").splitlines()
    extras = project["optional-dependencies"]
    requirements += extras["postgres"] + (extras["embeddings"] if embeddings else [])
    (folder / "requirements.txt").write_text("\n".join(requirements) + "\n", "utf-8")
    (folder / "README.md").write_text(readme(project["description"]), "utf-8")


def upload(folder: Path, space: str) -> str:
    """Returns the Space's address."""
    from huggingface_hub import HfApi, get_token

    if not get_token():
        raise CookGraphError("Log in first: run `.venv/bin/hf auth login`, or set HF_TOKEN to a write token.")
    hub = HfApi()
    try:
        if not hub.repo_exists(space, repo_type="space"):
            hub.create_repo(space, repo_type="space", space_sdk="gradio", private=True)
        hub.upload_folder(
            repo_id=space,
            repo_type="space",
            folder_path=folder,
            delete_patterns=REPLACED,
            commit_message=f"Deploy CookGraph {version('cookgraph')}",
        )
    except Exception as error:  # which HTTP library's errors these are depends on huggingface_hub's release
        raise CookGraphError(f"The upload to {hub.endpoint} failed: {' '.join(str(error).split())}") from None
    return f"{hub.endpoint}/spaces/{space}"


def space_name(text: str) -> str:
    if not re.fullmatch(r"[\w.-]+/[\w.-]+", text, re.ASCII):
        raise argparse.ArgumentTypeError("a Space is named owner/name")
    return text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--upload", metavar="OWNER/NAME", type=space_name, help="a new Space is private")
    parser.add_argument("--embeddings", action="store_true", help="have it install sentence-transformers")
    parser.add_argument("--own-recipes", action="store_true", help="include the recipes that you added")
    options = parser.parse_args()
    try:
        stage(load_settings(), FOLDER, embeddings=options.embeddings, recipes=options.own_recipes)
        config = ", ".join(sorted(file.name for file in (FOLDER / "config").iterdir()))
        print(f"Staged {FOLDER}, with these files from config/: {config}", flush=True)
        if options.upload:
            print(f"Uploaded to {upload(FOLDER, options.upload)}")
    except (CookGraphError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
