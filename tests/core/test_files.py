import codecs
import os
import subprocess
from contextlib import suppress
from random import Random
from typing import Literal

import pytest

from phonebuddy.core import files
from phonebuddy.core.errors import InputError
from phonebuddy.core.files import Schema, load, read_yaml
from phonebuddy.core.writing import atomic, fingerprint, scratch_folder


class Pot(Schema):
    plant: str
    litres: int = 1


class Garden(Schema):
    version: Literal[1] = 1
    pots: list[Pot] = []
    rate: float = 0.5
    counts: dict[str, list[int]] = {}
    labels: list[str] = []
    wet: bool = False


CLEAN = "rate: 0.25\npots:\n  - plant: |\n      Café\n      rose\n    litres: 3\n"


@pytest.fixture
def save(tmp_path):
    def save(content):
        path = tmp_path / "garden.yaml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return save


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(save, mark, encoding, newline):
    garden = load(save(mark + CLEAN.replace("\n", newline).encode(encoding)), Garden)
    assert garden == Garden(rate=0.25, pots=[Pot(plant="Café\nrose\n", litres=3)])


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CLEAN.encode("cp1252"), r":4: not UTF-8"),
        ("rate: 1\npots:\n  - litres: 2\n    plnat: fern", r":4: pots.0.plnat: .*mean plant\?"),
        ("wet: true\r\nrtae: 1", r":2: rtae: unknown key. Check its spelling"),
        ("rate: 1\nwet: true\nrate: 2", r':3: .*duplicate key "rate"'),
        ("wet: true\nrate: lots", r":2: rate: .*not 'lots'"),
        ("rate: .nan", r":1: rate: .*finite"),
        ("pots: [{plant: a, litres: 1.5}]", r":1: pots.0.litres: .*integer"),
        ("pots:\n\t- plant: a", r":2: not valid YAML"),
        ("", "is empty, but should hold"),
    ],
)
def test_a_mistake_is_named_by_file_line_and_key(save, content, message):
    with pytest.raises(InputError, match=rf"garden\.yaml.*{message}"):
        load(save(content), Garden)


@pytest.mark.parametrize(
    "line",
    [
        "rate: true",
        "rate: &shared false",
        "version: true",
        "pots: [{plant: a, litres: true}]",
        "counts: {a: [1, true]}",
    ],
)
def test_a_boolean_is_no_number(save, line):
    with pytest.raises(InputError, match=rf":2: {line.partition(':')[0]}"):
        load(save(f"wet: true\n{line}"), Garden)


def test_text_that_looks_like_a_number_keeps_its_digits(save):
    garden = load(save("pots: [{plant: 007, litres: 2.0}]\nlabels: [1.50, 12, 1e3]"), Garden)
    assert garden.pots == [Pot(plant="007", litres=2)]
    assert garden.labels == ["1.50", "12", "1e3"]


ALIASES = "a0: &a0 x\n" + "".join(
    f"a{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]\n" for n in range(9)
)


@pytest.mark.parametrize(
    ("content", "limit"),
    [
        ("#" * (files.MAX_BYTES + 1), "2,000,000 bytes"),
        ("[" * 41 + "]" * 41, "40 levels"),
        (ALIASES, "500,000 values"),
        ("&loop [*loop]", "500,000 values"),
    ],
    ids=["size", "depth", "aliases", "cycle"],
)
def test_a_file_past_a_limit_is_refused_with_that_limit(save, content, limit):
    with pytest.raises(InputError, match=f"limit of {limit}"):
        read_yaml(save(content))


@pytest.mark.parametrize(
    "text", ["a: !!bool x", "a: 0x_", "? [[a]]\n: 2", "%YAML 1.3\n---\na: b", 'a: "\\UFFFFFFFF"']
)
def test_yaml_that_trips_the_parser_is_refused(save, text):
    with pytest.raises(InputError, match="not valid YAML"):
        read_yaml(save(text))


def test_a_damaged_file_is_read_or_refused(save):
    rng, read = Random(0), 0
    for _ in range(200):
        text = list(CLEAN)
        for _ in range(rng.randint(1, 3)):
            text[rng.randrange(len(text))] = rng.choice([*"[]{}:-?!*#|'\"\n\t\0 ", "<<", "true"])
        with suppress(InputError):
            read += bool(load(save("".join(text)), Garden))
    assert 0 < read < 200


def test_a_tag_runs_no_code(save, tmp_path):
    with pytest.raises(InputError):
        load(save(f"rate: !!python/object/apply:os.mkdir ['{tmp_path}/made']"), Garden)
    assert not (tmp_path / "made").exists()


@pytest.mark.parametrize("name", ["absent.yaml", "."])
def test_what_is_no_file_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="can't be read"):
        read_yaml(tmp_path / name)


def test_a_file_is_replaced_whole_or_not_at_all(save):
    path = save("old")
    with suppress(KeyboardInterrupt), atomic(path) as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert [file.read_text() for file in path.parent.iterdir()] == ["old"]
    with atomic(path) as scratch:
        scratch.write_text("new")
    assert [file.read_text() for file in path.parent.iterdir()] == ["new"]


def test_a_fingerprint_follows_contents_and_skips_bytecode(save):
    folder = save("one").parent
    first = fingerprint([folder])
    (folder / "__pycache__").mkdir()
    (folder / "__pycache__/a.pyc").write_text("x")
    assert fingerprint([folder]) == first
    save("two")
    assert fingerprint([folder]) != first


def test_only_the_scratch_of_a_process_that_is_gone_is_swept(tmp_path):
    (gone := subprocess.Popen(["true"])).wait()
    kept = {f".a.csv.{os.getppid()}.tmp", ".notes.tmp", f"a.{gone.pid}.tmp"}
    for name in (*kept, f".a.csv.{gone.pid}.tmp"):
        (tmp_path / name).touch()
    for pid in (gone.pid, os.getpid()):
        (tmp_path / f".out.{pid}.tmp/half").mkdir(parents=True)
    with scratch_folder(tmp_path / "out") as folder:
        assert list(folder.iterdir()) == []
    assert {path.name for path in tmp_path.iterdir()} == kept
