"""What a tap, a long press and Enter do to the thing that they land on."""

from datetime import date

from phonebuddy.core.cells import MAX_TEXT, Cell, Row, as_id
from phonebuddy.core.dates import TODAY, parse_date
from phonebuddy.core.expressions import NO_ROW
from phonebuddy.world import overlays, pages, system
from phonebuddy.world.blocks import shell
from phonebuddy.world.blocks.content import SLIDER_END
from phonebuddy.world.blocks.entries import MORE, Entry
from phonebuddy.world.blocks.pen import MARGIN
from phonebuddy.world.controls import Control, Input, Target, shown
from phonebuddy.world.layout import Touch, frame_of
from phonebuddy.world.lists import Item
from phonebuddy.world.overlays import DISMISS
from phonebuddy.world.program import SHARED
from phonebuddy.world.session import END, SIGN_UPS, Draft, Session
from phonebuddy.world.state import View

INERT = ("nothing", "words")
_YEARS = range(1900, 2200)


def tap(session: Session, touch: Touch, x: int) -> None:
    (verb, subject, row), argument = touch.target, touch.spot.argument
    if verb in INERT or (verb == "item" and not subject.effects and argument != MORE):
        return
    session.toast, session.overlay = "", None
    if (visit := session.visit) is None or not isinstance(subject, Control | Item):
        follow(session, touch.target, argument)
        return
    view, visit.swiped = session.view(visit), None
    if not visit.sheet.program.plain or isinstance(subject, Input):
        visit.focus = None
    if touch.placed.number is not None and verb == "input" and visit.scroll != END:
        visit.scroll = session.layout().scroll
    if not isinstance(subject, Input):
        if verb == "item" and argument == MORE and touch.spot.label != subject.label(view, row):
            hold(session, touch, x)
        else:
            press(session, view, subject, row, confirmed=verb == "confirmed")
    elif verb == "input":
        _operate(session, view, subject, row, touch, x)
    elif verb == "month":
        _calendar(session, view, subject, row, date.fromisoformat(argument))
    elif verb == "hour":
        title = subject.label(view, row)
        session.overlay = overlays.dial(session.metrics, title, subject, row, argument)
    else:
        _set(session, view, subject, row, argument)


def hold(session: Session, touch: Touch, x: int) -> None:
    """A row's menu, Copy on text, and Paste in a field. On anything else it is a tap."""
    (verb, subject, row), visit = touch.target, session.visit
    choices: list[tuple[Entry, Target]] = []
    title = ""
    if visit and verb == "press" and subject.held:
        session.toast, session.overlay = "", None
        subject.held.run(session, session.view(visit), row)
        return
    if visit is None or visit.sheet.program.plain:
        pass
    elif verb == "item" and subject.menu:
        view = session.view(visit)
        title = subject.label(view, row)
        for button in shown(subject.menu, view, row):
            entry = Entry(button.label(view, row), icon=button.icon(view, row))
            choices.append((entry, button.target(row)))
    elif verb == "words" or (verb == "item" and not subject.effects):
        entry = Entry(session.say("Copy"), icon="content_copy")
        choices.append((entry, ("copy", touch.spot.argument, row)))
    elif verb == "input" and subject.kind == "field" and session.clipboard:
        tap(session, touch, x)
        choices.append((Entry(session.say("Paste"), icon="content_paste"), ("paste", None, row)))
    if choices:
        session.overlay = overlays.menu(session.metrics, title, choices)
    elif touch.spot.argument != MORE:
        tap(session, touch, x)


def write(session: Session, text: str) -> None:
    if (visit := session.visit) and visit.focus and not session.overlay:
        # A lone surrogate is no character, and no file could store it.
        text = visit.entered[visit.focus] = text[:MAX_TEXT].encode(errors="replace").decode()
        session.drafts += (Draft(visit.sheet.program.id, visit.sheet.name, visit.focus, text),)


def enter(session: Session) -> None:
    """The field's own effects, or else the page's first submit button."""
    if (visit := session.visit) is None or not visit.focus or session.overlay:
        return
    view, field = session.view(visit), visit.sheet.inputs.get(visit.focus)
    button = next((one for one in visit.sheet.submits if one.is_shown(view)), None)
    if not visit.sheet.program.plain:
        visit.focus = None
    if field and (field.effects or field.look == "search"):
        field.effects.run(session, view, view.page)
    elif button:
        session.toast = ""
        press(session, view, button, view.page)


def press(
    session: Session, view: View, button: Control | Item, row: Row, confirmed: bool = False
) -> None:
    for one in view.visit.sheet.inputs.values() if button.submit else ():
        if one.is_shown(view) and (complaint := one.complaint(view)):
            session.toast = complaint
            return
    if not confirmed and (question := button.question(view, row)):
        buttons = [(session.say("Cancel"), DISMISS)]
        buttons.append((session.say("Confirm"), ("confirmed", button, row)))
        session.overlay = overlays.dialog(session.metrics, question, "", buttons)
    elif button.effects.run(session, view, row) and button.submit and button.effects.writes:
        visit = view.visit
        kept = {k: text for k, text in visit.entered.items() if k in visit.sheet.spec.keeps}
        visit.entered, visit.scroll = kept, END if visit.sheet.spec.from_end else visit.scroll


def _operate(session: Session, view: View, one: Input, row: Row, touch: Touch, x: int) -> None:
    value, m = one.value(view, row), session.metrics
    match one.kind:
        case "field":
            view.visit.focus, view.visit.pinned = one.key(row), touch.placed.number
        case "toggle":
            _set(session, view, one, row, "off" if value == "on" else "on")
        case "stepper":
            number = int(value) + int(touch.spot.argument) * one.widget.step
            _set(session, view, one, row, str(one.clamp(number)))
        case "slider":
            left = MARGIN + touch.placed.block.inset + SLIDER_END
            steps = (x - left) / (m.width - 2 * left) * (one.high - one.low) / one.widget.step
            _set(session, view, one, row, str(one.clamp(one.low + round(steps) * one.widget.step)))
        case "date":
            _calendar(session, view, one, row, parse_date(value) or TODAY)
        case "time":
            session.overlay = overlays.dial(m, one.label(view, row), one, row, "")
        case _:
            pages.source(view, m)  # a plain app's options have the height of its lines
            m, found = frame_of("sheet", view.frame[0])[0], one.options(view, row)
            session.overlay = overlays.options(m, one.label(view, row), one, row, found, value)


def _calendar(session: Session, view: View, one: Input, row: Row, day: date) -> None:
    title, day = one.label(view, row), day if day.year in _YEARS else TODAY
    session.overlay = overlays.calendar(session.metrics, title, one, row, day, one.value(view, row))


def _set(session: Session, view: View, one: Input, row: Row, value: str) -> None:
    if one.column and one.table:
        key = 1 if one.single else row.get("id")
        cell: Cell = as_id(value) if one.ref else value
        seeded = session.store.seeded[one.table].get(key, NO_ROW).get(one.column, "off")
        if one.kind == "toggle" and value == "off" and seeded != "on":
            cell = seeded  # it may have been seeded as empty, which reads as off
        session.store.update(one.table, {key: {one.column: cell}})
        view = session.view(view.visit)
        row = row if one.single else view.tables[one.table].get(key, row)
    else:
        view.visit.entered[one.key(row)] = value
    one.effects.run(session, view, row)


def _key(session: Session, key: str) -> None:
    if key == shell.ENTER:
        enter(session)
    elif (visit := session.visit) and visit.focus:
        view, field = session.view(visit), visit.sheet.inputs.get(visit.focus)
        text = field.value(view, view.page) if field else visit.entered.get(visit.focus, "")
        write(session, text[:-1] if key == shell.BACKSPACE else text + key)


def back(session: Session) -> None:
    """Like Android's: an overlay goes first, then the keyboard, and then the page."""
    overlay, visit = session.overlay, session.visit
    session.toast, session.overlay = "", None
    if overlay:
        follow(session, overlay.on_back)
    elif visit and visit.focus and not visit.sheet.program.plain:
        visit.focus = None
    elif visit:
        session.pop(1)


def follow(session: Session, target: Target, argument: str = "") -> None:
    """A target that belongs to the phone, or to an app's frame, and not to a widget."""
    verb, subject, row = target
    program = session.installed.program(session.front) if session.front else None
    match verb:
        case "launch" | "restart":
            session.launch(subject, afresh=verb == "restart")
        case "leave":
            session.leave()
        case "allow":
            session.allowed |= {subject}
        case "revoke":
            session.allowed -= {subject}
            session.close(subject)
        case "capsule":
            system.capsule(session)
        case "Back":
            session.pop(1)
        case "Menu" if program:
            links = [(Entry(a.label, icon=a.icon), ("link", a, NO_ROW)) for a in program.app.drawer]
            session.overlay = overlays.menu(session.metrics, program.app.name, links, "drawer")
        case "link" if program:
            session.push(program.sheets[subject.go], None, {}, clear=True)
        case "option" if visit := session.visit:
            _set(session, session.view(visit), subject[0], row, subject[1])
        case "key":
            _key(session, argument)
        case "copy":
            session.copy(subject)
        case "paste":
            write(session, session.clipboard)
        case "share":
            session.share(subject)
        case "receive":
            session.launch(subject[0])
            program = session.installed.program(subject[0])
            session.push(program.sheets[program.app.receives or ""], None, {SHARED: subject[1]})
        case "notice":
            session.launch(subject[0])
            program = session.installed.program(subject[0])
            assert program.shade is not None
            session.push(program.sheets[program.shade.go], as_id(subject[1]), {})
        case "sign_up":
            session.store.insert(SIGN_UPS, [{"app": subject}])
            session.toast = session.say("You are signed up")
