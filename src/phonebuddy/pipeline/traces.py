"""Evaluation episodes as MLflow traces: a span for each step, with its screenshot.

The spans are written straight to the store. MLflow's tracer would export them from a background
thread that only logs its errors, and could not replace a trace whose verdict has changed.
"""

import json
import sys
from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping
from hashlib import sha256
from io import BytesIO

from mlflow.entities import Span, SpanType, TraceInfo, TraceLocation, TraceState
from mlflow.tracing.client import TracingClient
from mlflow.tracing.constant import SpanAttributeKey, TraceMetadataKey, TraceTagKey
from mlflow.utils.time import get_current_time_millis
from PIL import Image, ImageDraw

from phonebuddy.core.action import SCALE, Point
from phonebuddy.core.episode import Episode, Step
from phonebuddy.core.values import digest
from phonebuddy.evaluation.filmstrip import MARK
from phonebuddy.pipeline import tracking
from phonebuddy.pipeline.mlflow_store import Store, lock

LIMIT = 300  # traces in a run
PICTURE = (600, 600)  # the most pixels each way
SPANS_AT_ONCE = 100
PREVIEW = 900  # characters. MLflow's column takes 1,000.
_VERDICT = "phonebuddy.verdict"  # a hash of all that may change in an episode
_STEPS = "phonebuddy.steps"


def log_episodes(name: str, episodes: Iterable[Episode], image: Callable[[str], bytes]) -> None:
    """Bring the traces of the checkpoint's run up to date with these episodes."""
    with lock("traces"):
        store = Store()
        with store.calls():
            run, client = tracking.run_of(store, name), TracingClient(store.uri)
            found = client.search_traces(
                locations=[store.experiment], run_id=run, include_spans=False, max_results=LIMIT
            )
        traced = {t.info.trace_id: t.info for t in found if _VERDICT in t.info.trace_metadata}
        # A fault that was played again is stored twice, and the verdict is the one that counts.
        faults_first = sorted(episodes, key=lambda episode: episode.status != "fault")
        given = {_trace_id(run, episode): episode for episode in faults_first}
        kept = _within_limit(given, traced)
        if left_out := len(given.keys() - kept):
            print(
                f"{name}: {left_out} of {len(given)} episodes are left out of MLflow, which gets "
                f"at most {LIMIT} traces for a run, real episodes first.",
                file=sys.stderr,
            )
        due = {k: e for k, e in given.items() if k in kept and not _is_current(traced.get(k), e)}
        # Writing over a trace keeps people's notes on it, but would also keep its surplus spans.
        shrunk = {
            key
            for key in due.keys() & traced
            if len(due[key].steps) < int(traced[key].trace_metadata[_STEPS])
        }
        with store.calls(transfer=True):
            if gone := (traced.keys() - kept) | shrunk:
                client.delete_traces(store.experiment, trace_ids=list(gone))
            now, batch = get_current_time_millis(), list[Span]()
            for number, (key, episode) in enumerate(due.items()):
                time = traced[key].request_time if key in traced else now - number  # newest first
                info = _info(key, time, episode, name, run, store.experiment)
                spans = _spans(key, time, episode, image)
                if key in traced and key not in gone:
                    client.log_spans(store.experiment, spans)  # first: after a kill it is still due
                else:
                    batch += spans
                client.start_trace(info)
                if len(batch) >= SPANS_AT_ONCE:
                    client.log_spans(store.experiment, batch)
                    batch = []
            client.log_spans(store.experiment, batch)


def _is_current(info: TraceInfo | None, episode: Episode) -> bool:
    """The store tags a trace when its spans arrive, so one that a kill left bare is not current."""
    if info is None or TraceTagKey.SPANS_LOCATION not in info.tags:
        return False
    return info.trace_metadata[_VERDICT] == _verdict(episode)


def _trace_id(run: str, episode: Episode) -> str:
    return "tr-" + sha256(f"{run}/{episode.id}".encode()).hexdigest()[:32]


def _within_limit(given: Mapping[str, Episode], traced: Mapping[str, TraceInfo]) -> set[str]:
    """Real before mock; then the present evaluation before a past one; then the least work."""
    sources = {key: info.tags.get("environment") for key, info in traced.items()}
    sources |= {key: episode.source for key, episode in given.items()}
    order = sorted(sources, key=lambda k: (sources[k] != "real", k not in given, k not in traced))
    return set(order[:LIMIT])


def _verdict(episode: Episode) -> str:
    return digest(_outcome(episode), [(s.image, s.decision.reply) for s in episode.steps])


def _outcome(episode: Episode) -> dict[str, object]:
    actions = [step.decision.action for step in episode.steps if step.decision.action]
    said = [a.text for a in actions if a.name in ("output", "finish") and a.text]
    outcome = {
        "status": episode.status,
        "failure": episode.failure,
        "reasons": list(episode.reasons),
        "answer": said[-1] if said else None,
        "marks": dict(episode.marks),
    }
    return {key: value for key, value in outcome.items() if value}


def _state(episode: Episode) -> TraceState:
    return TraceState.ERROR if episode.status in ("failure", "fault") else TraceState.OK


def _info(key: str, time: int, episode: Episode, name: str, run: str, experiment: str) -> TraceInfo:
    return TraceInfo(
        key,
        TraceLocation.from_experiment_id(experiment),
        time,
        _state(episode),
        request_preview=episode.goal[:PREVIEW],
        response_preview=". ".join((f"{name}: {episode.status}", *episode.reasons[:1]))[:PREVIEW],
        execution_duration=0,
        trace_metadata={
            TraceMetadataKey.SOURCE_RUN: run,
            _VERDICT: _verdict(episode),
            _STEPS: str(len(episode.steps)),
        },
        tags={
            TraceTagKey.TRACE_NAME: episode.template,
            "checkpoint": name,
            "status": episode.status,
            "failure": episode.failure or "none",
            "slice": episode.slice,
            "environment": episode.source,
            "task": episode.task,
            "episode": episode.id,
        },
    )


def _spans(key: str, time: int, episode: Episode, image: Callable[[str], bytes]) -> list[Span]:
    def span(number: int, name: str, kind: str, ok: bool, inputs: object, outputs: object) -> Span:
        under = episode.steps[number - 1].decision.under if number else None
        attributes = {
            SpanAttributeKey.REQUEST_ID: key,
            SpanAttributeKey.SPAN_TYPE: kind,
            SpanAttributeKey.INPUTS: inputs,
            SpanAttributeKey.OUTPUTS: outputs,
        }
        start = time * 1_000_000 + number * 1000  # steps aren't timed, so this only orders them
        return Span.from_dict(
            {
                "trace_id": b64encode(bytes.fromhex(key.removeprefix("tr-"))).decode(),
                "span_id": _span_id(number),
                "parent_span_id": _span_id(0 if under is None else under + 1) if number else None,
                "name": name,
                "start_time_unix_nano": start,
                "end_time_unix_nano": start,
                "status": {"code": "STATUS_CODE_OK" if ok else "STATUS_CODE_ERROR"},
                "attributes": {k: json.dumps(v, ensure_ascii=False) for k, v in attributes.items()},
            }
        )

    # The UI reads a field that is a string as Markdown, and fetches any picture that it names.
    # Text one level down is shown as it is.
    task, result = {"task": {"goal": episode.goal}}, {"result": _outcome(episode)}
    ok = _state(episode) == TraceState.OK
    spans = [span(0, episode.template, SpanType.AGENT, ok, task, result)]
    for number, step in enumerate(episode.steps, 1):
        action = step.decision.action
        seen = _picture(image(step.image), action.points if action else ()) if step.image else {}
        name, done = f"{number}. {action.name if action else 'invalid'}", {"step": _decision(step)}
        spans.append(span(number, name, SpanType.TOOL, bool(action), seen, done))
    return spans


def _span_id(number: int) -> str:
    return b64encode((number + 1).to_bytes(8)).decode()


def _decision(step: Step) -> dict[str, object]:
    decision = step.decision
    parts = {
        "app": step.screen.app,
        "reply": decision.reply or decision.thought,
        "action": decision.action and json.dumps(decision.action.to_json(), ensure_ascii=False),
        "error": decision.error,
        "result": step.result,
    }
    return {key: value for key, value in parts.items() if value}


def _picture(screenshot: bytes, points: Iterable[Point]) -> dict[str, object]:
    """As a chat message, the one place where the UI draws a data URI."""
    with Image.open(BytesIO(screenshot)) as full:
        full.thumbnail(PICTURE, Image.Resampling.BILINEAR, reducing_gap=1)  # decodes less of a JPEG
        small = full.convert("RGB")
    if touches := [(x * small.width / SCALE, y * small.height / SCALE) for x, y in points]:
        pen = ImageDraw.Draw(small)
        pen.line(touches, MARK, 3)
        pen.circle(touches[-1], 14, outline=MARK, width=3)
    small.save(data := BytesIO(), "JPEG", quality=60)
    url = f"data:image/jpeg;base64,{b64encode(data.getvalue()).decode()}"
    content = [{"type": "image_url", "image_url": {"url": url}}]
    return {"messages": [{"role": "user", "content": content}]}
