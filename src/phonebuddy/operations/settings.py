"""The schema of flows/schedules.yaml, whose comments say what each key does."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import available_timezones

from pydantic import AfterValidator, Field, field_validator

from phonebuddy.core.files import Schema, load

FILE = Path("flows/schedules.yaml")
MLFLOW_VARIABLE = "PHONEBUDDY_MLFLOW_PAGES"  # how `phonebuddy ui` tells runs where MLflow's UI is


def _cron(text: str) -> str:
    from prefect.client.schemas.schedules import CronSchedule

    try:
        return CronSchedule(cron=" ".join(text.split())).cron
    except ValueError:
        raise ValueError('should be "MINUTE HOUR DAY MONTH WEEKDAY", as in "0 1 * * *"') from None


def _timezone(name: str | None) -> str:
    name = name or "UTC"
    if name not in available_timezones():
        raise ValueError("should be a time zone's name, as in UTC or Asia/Shanghai")
    return name


def _block(name: str) -> str:
    if not re.fullmatch("[a-z0-9-]+/[a-z0-9-]+", name):
        raise ValueError("should be a Prefect block's TYPE/NAME, as in slack-webhook/team")
    return name


Cron = Annotated[str, AfterValidator(_cron)]


class Schedules(Schema):
    recipe: Cron | None = None
    nightly: Cron | None = None
    evaluation: Cron | None = None


class Limits(Schema):
    free_disk_gb: float | None = Field(0, ge=0)
    phone_hours: float | None = Field(None, gt=0)
    judge_tokens: int | None = Field(None, gt=0)


class Settings(Schema):
    version: Literal[1]
    timezone: Annotated[str | None, AfterValidator(_timezone)] = "UTC"
    schedules: Schedules = Schedules()
    notify: Annotated[str, AfterValidator(_block)] | None = None
    limits: Limits = Limits()

    @field_validator("schedules", "limits", mode="before")
    @classmethod
    def _may_be_left_empty(cls, given: Any) -> Any:
        return {} if given is None else given


def read_settings(workspace: Path) -> Settings:
    path = workspace / FILE
    return load(path, Settings) if path.exists() else Settings(version=1)
