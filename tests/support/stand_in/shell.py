"""What a stand-in phone answers to `adb shell`. Any other command fails."""

import re
import shlex

from stand_in.handset import KEYBOARD, Handset

SERVER = "io.appium.uiautomator2.server"
PROPERTIES = {"ro.build.version.sdk": "34", "ro.build.version.release": "14"}


class Refused(Exception):
    """adb prints this, and exits with 1."""


def shell(phone: Handset, words: list[str]) -> str:
    match words:
        case ["getprop", name]:
            return PROPERTIES.get(name, "")
        case ["cmd", "package", "list", "packages", *_]:
            return "\n".join(f"package:{name} versionCode:1" for name in sorted(phone.installed))
        case ["cmd", "package", "resolve-activity", "--brief", package]:
            return f"{package}/.Main" if package in phone.names else "No activity found"
        case ["am", "start-activity", *_, "-n", component]:
            phone.launch(component.partition("/")[0])
            return f"Starting: Intent {{ cmp={component} }}"
        case ["am", "start-activity", "-a", *_]:
            return _start(phone, " ".join(words))
        case ["cmd", "uimode", "night", value]:
            phone.switches["night"] = value
            return f"Night mode: {value}"
        case ["settings", "get", "global", name]:
            return phone.switches.get(name, "0")
        case ["cmd", "-w", "wifi", "set-wifi-enabled", value]:
            phone.switches["wifi_on"] = str(int(value == "enabled"))
            return ""
        case ["cmd", "connectivity", "airplane-mode", value]:
            phone.switches["airplane_mode_on"] = str(int(value == "enable"))
            return ""
        case ["am", "force-stop", package]:
            phone.crash() if package == SERVER else phone.stop(package)
            return ""
        case ["pm", "clear", package]:
            phone.stop(package)
            return "Success"
        case ["pm", "list", "instrumentation"]:
            return f"instrumentation:{SERVER}.test/androidx.test.runner.AndroidJUnitRunner"
        case ["dumpsys", *topic]:
            return _dump(phone, topic)
        case ["ps", *_]:
            return "USER PID PPID VSZ RSS WCHAN ADDR S NAME\nroot 1 0 0 0 0 0 S init"
        case _ if re.search("hidden_api_policy", " ".join(words)):
            return ""
    raise Refused(f"the stand-in has no command {' '.join(words)!r}")


def _start(phone: Handset, line: str) -> str:
    """adb joins its words, and the phone's shell splits them again, at `;` and `&` too."""
    reader = shlex.shlex(line, posix=True, punctuation_chars=True)
    reader.whitespace_split = True
    phone.intents.append(words := list(reader)[2:])
    if "org.phoneworld.NOTHING" in words:
        raise Refused("Error: Activity not started, unable to resolve Intent")
    phone.launch(words[words.index("-p") + 1])
    return "Starting: Intent"


def _dump(phone: Handset, topic: list[str]) -> str:
    match topic:
        case ["battery"]:
            return f"  level: {phone.percent}\n  temperature: {round(phone.celsius * 10)}"
        case ["window", *_]:
            return (
                f"  mFocusedApp=ActivityRecord{{1 u0 {phone.shown()[1]}/.Main t1}}\n"
                f"  mDreamingLockscreen={str(phone.locked).lower()}\n"
                f"  mScreenOnFully={str(not phone.asleep).lower()}"
            )
        case ["activity", "processes"]:
            running = enumerate(sorted({*phone.running, KEYBOARD}), 100)
            return "\n".join(f"ProcessRecord{{a {pid}:{name}/u0}}" for pid, name in running)
        case ["package", name] if name in phone.installed:
            return f"  Package [{name}] (1):\n    versionCode=1"
    return ""
