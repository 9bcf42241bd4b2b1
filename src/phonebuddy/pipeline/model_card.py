"""A checkpoint's README, in the form that the Hugging Face hub shows."""

from pathlib import Path
from typing import TYPE_CHECKING

import yaml

from phonebuddy.core.settings import PromptFormat
from phonebuddy.models.formats import FILE

if TYPE_CHECKING:
    from phonebuddy.pipeline.cards import Card

_SEEN = {
    "elements": "the screen's elements as text",
    "screenshot": "a screenshot",
    "both": "a screenshot and the screen's elements as text",
}


def write(folder: Path, name: str, card: "Card | None", form: PromptFormat) -> None:
    adapter = (folder / "adapter_config.json").exists()
    header = {
        "library_name": "peft" if adapter else "transformers",
        "pipeline_tag": "image-text-to-text" if form.sees else "text-generation",
        "tags": ["phonebuddy", "gui-agent"],
    }
    base = card.params.get("model.name", "") if card else ""
    if base.count("/") == 1 and not Path(base).expanduser().exists():
        header["base_model"] = base
    merge = ["phonebuddy merge FOLDER --out MERGED    # this is a LoRA adapter"] * adapter
    served = "MERGED" if adapter else "FOLDER"
    lines = [
        f"---\n{yaml.safe_dump(header, sort_keys=False)}---\n",
        f"# {name}\n",
        f"An agent that uses phones, trained with phonebuddy. It reads a goal, its own earlier "
        f"steps and {_SEEN[form.observation]}, and replies with one action in the "
        f"`{form.dialect}` dialect. `{FILE}` holds its prompt format.\n",
        "```sh",
        *merge,
        f"transformers serve {served} --host 127.0.0.1",
        f'phonebuddy run "GOAL" --model {served} --url http://127.0.0.1:8000/v1',
        "```\n",
        "It can tap the wrong thing, and say that it is done when it is not. It may repeat text "
        "from the screens that it was trained on. The base model's licence applies.\n",
    ]
    if card:
        facts = card.params | card.tags
        lines += ["## Training\n", "````yaml", yaml.safe_dump(facts, allow_unicode=True) + "````"]
    (folder / "README.md").write_text("\n".join(lines) + "\n", "utf-8")
