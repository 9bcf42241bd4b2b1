"""Whether a model can be had: from a folder, the hub's cache, or the hub. No weights are read."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import httpx
from huggingface_hub import constants, hf_hub_url, try_to_load_from_cache
from huggingface_hub.utils import build_hf_headers, validate_repo_id  # type: ignore[attr-defined]
from safetensors import SafetensorError, safe_open

from phonebuddy.core.errors import Fault, InputError
from phonebuddy.models import formats
from phonebuddy.pipeline.checkup import finding, machine
from phonebuddy.system.processes import THIS_MACHINE

BUILT_IN = ("tiny", "tiny-qwen3_5")  # as in models.tiny, which can't be imported without torch
CONFIG, ADAPTER = "config.json", "adapter_config.json"
_WEIGHTS = {
    ADAPTER: ("adapter_model.safetensors", "adapter_model.bin"),
    CONFIG: (
        "model.safetensors",
        "model.safetensors.index.json",
        "pytorch_model.bin",
        "pytorch_model.bin.index.json",
    ),
}
_TOKENIZERS = ("tokenizer.json", "tokenizer.model", "vocab.json", "vocab.txt")


def cache_folder() -> Path:
    return Path(constants.HF_HUB_CACHE)


def model(name: str, adapters: tuple[str, ...] = ()) -> str:
    """`adapters` are those whose base it is."""
    if name in BUILT_IN:
        return f"{name} is built in"
    if name in adapters:
        raise InputError(f"{name} is its own base. Correct its {ADAPTER}.")
    if (folder := Path(name).expanduser()).is_dir():
        said, base = f"{name} is a folder", _in_folder(folder)
    else:
        said, base = _by_name(name)
    if base is None:
        return said
    try:
        return f"{said}, and its base {model(base, (*adapters, name))}"
    except (InputError, Fault) as trouble:
        raise InputError(f"{name} is an adapter, and needs its base: {trouble}") from None


class _Incomplete(InputError):
    """A download could make it whole."""


def _in_folder(folder: Path) -> str | None:
    """An adapter's base, or None for a whole model."""
    formats.saved_with(str(folder))

    def incomplete(cause: str) -> InputError:
        return _Incomplete(f"{folder} {cause}. Copy the whole model again, or name another.")

    def read(name: str) -> Any:
        try:
            return json.loads((folder / name).read_bytes())
        except (OSError, ValueError):
            raise incomplete(f"has a damaged {name}") from None

    def has(name: str) -> bool:
        return (folder / name).is_file()

    base, files = _parts(has, read, incomplete)
    for name in files:
        if not has(name):
            raise incomplete(f"lacks {name}")
        if name.endswith(".safetensors"):
            try:
                safe_open(folder / name, "numpy")  # reads the header, and checks the length
            except SafetensorError:
                raise incomplete(f"has a damaged {name}") from None
    return base


def _parts(
    has: Callable[[str], bool], read: Callable[[str], Any], incomplete: Callable[[str], InputError]
) -> tuple[str | None, list[str]]:
    """An adapter's base, and the files of weights, wherever the model is."""
    if not (kind := next(filter(has, _WEIGHTS), None)):
        raise incomplete(f"has no {CONFIG} or {ADAPTER}")
    config = read(kind)
    if not (first := next(filter(has, _WEIGHTS[kind]), None)):
        raise incomplete(f"has no weights, such as {_WEIGHTS[kind][0]}")
    if kind == CONFIG and not any(map(has, _TOKENIZERS)):
        raise incomplete(f"has no tokenizer, such as {_TOKENIZERS[0]}")
    files = sorted(set(read(first)["weight_map"].values())) if first.endswith(".json") else [first]
    return (str(config.get("base_model_name_or_path")) if kind == ADAPTER else None), files


def _by_name(name: str) -> tuple[str, str | None]:
    try:
        validate_repo_id(name)
    except ValueError:
        raise InputError(f"there is no folder {name}. Correct the path.") from None
    for file in _WEIGHTS:
        if isinstance(cached := try_to_load_from_cache(name, file), str):
            try:
                return f"{name} is in the hub's cache", _in_folder(Path(cached).parent)
            except _Incomplete:
                break  # a download that was cut short goes on
    if constants.HF_HUB_OFFLINE:
        raise InputError(
            f"{name} is no folder and is not whole in the hub's cache, and the hub is switched "
            "off. Unset HF_HUB_OFFLINE and TRANSFORMERS_OFFLINE, or name a folder."
        )
    address = urlsplit(constants.ENDPOINT)
    try:
        with httpx.Client(
            headers=build_hf_headers(),
            follow_redirects=True,
            timeout=finding.ANSWER_SECONDS,
            trust_env=address.hostname not in THIS_MACHINE,
        ) as client:
            return _on_hub(name, client)
    except httpx.HTTPError as error:
        raise Fault(
            f"{name} is no folder and is not in the hub's cache, and {address.hostname} can't be "
            f"reached: {str(error) or type(error).__name__}. Check the network and HF_ENDPOINT, "
            "or name a folder."
        ) from None


def _on_hub(name: str, client: httpx.Client) -> tuple[str, str | None]:
    def incomplete(cause: str) -> InputError:
        return InputError(
            f"{name} is no folder, and at the hub it {cause} that you may fetch. Check the name. "
            "For a gated or private model, accept its terms and set HF_TOKEN."
        )

    def size(file: str) -> int | None:
        """Asks for one byte. A mirror may list a file that it does not give."""
        with client.stream("GET", hf_hub_url(name, file), headers={"Range": "bytes=0-0"}) as reply:
            if reply.status_code in (401, 403, 404):
                return None
            if not reply.is_success:  # not `raise_for_status`, which would show a signed URL
                raise httpx.HTTPError(f"status {reply.status_code}")
            whole = reply.headers.get("Content-Range") or reply.headers.get("Content-Length", "")
        return int(count) if (count := whole.rpartition("/")[2]).isdecimal() else 0

    def read(file: str) -> Any:
        try:
            return client.get(hf_hub_url(name, file)).json()
        except ValueError:
            raise httpx.HTTPError(f"its {file} is not JSON, as from a login page") from None

    base, files = _parts(lambda file: size(file) is not None, read, incomplete)
    total = 0
    for file in files:
        if (one := size(file)) is None:
            raise incomplete(f"has no {file}")
        total += one
    if total > (free := machine.free_bytes(cache_folder())):
        raise InputError(
            f"{name} takes {machine.amount(total)}, and {cache_folder()} has "
            f"{machine.amount(free)} free. Make room, or set HF_HOME."
        )
    return f"{name} can be fetched ({machine.amount(total)})", base
