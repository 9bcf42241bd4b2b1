"""A Hugging Face model in this process, as a Chat."""

from collections.abc import Sequence
from pathlib import Path

from phonebuddy.core.errors import Fault
from phonebuddy.core.settings import ChatSettings
from phonebuddy.core.values import digest
from phonebuddy.core.writing import fingerprint
from phonebuddy.models.chat import Refused, Reply, Request, Usage
from phonebuddy.models.loading import load


class LocalChat:
    def __init__(self, settings: ChatSettings) -> None:
        folder = Path(settings.model).expanduser()
        weights = fingerprint([folder]) if folder.is_dir() else ""
        self.name = f"{settings.model}:{digest(weights, settings.reply_tokens)[:8]}"
        self.usage = Usage()
        self._model, self._limit = load(settings.model), settings.reply_tokens

    def replies(self, requests: Sequence[Request]) -> list[Reply | Fault]:
        model, found = self._model, dict[int, Reply | Fault]()
        prompts = list(map(model.prompt, requests))
        alike: dict[float, list[int]] = {}
        for number, request in enumerate(requests):
            if len(prompts[number].prompt) + self._limit > model.context:
                found[number] = Refused(
                    f"the prompt does not fit the model's {model.context} tokens"
                )
            else:
                alike.setdefault(request.temperature, []).append(number)
        for temperature, numbers in alike.items():
            seeds = [digest(requests[n].seed, requests[n].text) for n in numbers]
            written = model.generate([prompts[n] for n in numbers], self._limit, temperature, seeds)
            for number, sample in zip(numbers, written, strict=True):
                self.usage.add(len(sample.prompt), len(sample.reply))
                found[number] = Reply(model.text(sample.reply), not model.ends(sample.reply))
        return [found[number] for number in range(len(requests))]
