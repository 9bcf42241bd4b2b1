"""An operator's day, in a real browser against a real Prefect server, on a toy pipeline.

The screenshots are left in the test's temporary folder.
"""

import pytest
from selenium.common import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

pytestmark = [pytest.mark.servers, pytest.mark.long]


class Page:
    """Prefect's pages redraw as data comes in, so each act is tried until it works."""

    def __init__(self, browser, folder):
        self.browser, self.folder = browser, folder
        self.until = WebDriverWait(browser, 120, 0.5, [WebDriverException]).until

    def click_at(self, xpath):
        self.until(lambda _: self.browser.find_element(By.XPATH, xpath).click() or True)

    def click(self, label, within=""):
        pressable = "self::button or self::a or @role='menuitem'"
        self.click_at(f"{within}//*[{pressable}][normalize-space()='{label}']")

    def shows(self, words, screenshot=None):
        self.until(lambda _: words in self.browser.find_element(By.TAG_NAME, "body").text, words)
        if screenshot:
            self.browser.save_screenshot(self.folder / f"{screenshot}.png")

    def open_deployment(self, ui, flow):
        self.browser.get(ui.pages["Prefect"])
        self.click("workspace", within=f"//tr[.//a[normalize-space()='{flow}']]")


def test_an_operator_launches_reads_the_comparison_schedules_and_cancels(
    workspace, checkpoint, browser, start_ui, tmp_path
):
    """The browser comes first: `start_ui` sets a TMPDIR that is too long for its socket."""
    schedules = workspace / "flows/schedules.yaml"
    schedules.write_text(schedules.read_text().replace("0 1 * * *", "* * * * *"))
    ui, page = start_ui(), Page(browser, tmp_path)

    def switch_schedule(active):
        def clicked(_):  # a click during a redraw can be lost, and then the wait times out
            page.click_at("//button[@role='switch']")
            return WebDriverWait(browser, 15).until(
                lambda _: ui.deployment("nightly")["schedules"][0]["active"] == active
            )

        page.until(clicked)

    page.open_deployment(ui, "recipe")
    page.click("Run")
    page.click("Custom run")
    page.click("Add item")
    _, override = page.until(
        lambda _: (f := browser.find_elements(By.TAG_NAME, "textarea"))[1:] and f
    )
    override.send_keys("collect.batch=spring")
    page.shows("KEY=VALUE", "1-form")
    page.click("Submit")
    page.click("View run")
    (launched,) = ui.call("/flow_runs/filter", {})  # the paused schedule has made none
    assert ui.outcome(launched["id"])["name"] == "Completed"
    page.shows("Completed", "2-completed")
    assert (workspace / "demos").read_text() == "spring\n"

    page.click("Artifacts")
    page.click_at("//a[contains(., 'comparison')]")
    page.shows("Real+Mock beats SFT", "3-comparison")
    cells = [cell.text for cell in browser.find_elements(By.TAG_NAME, "td")]
    assert {"90.0% (77 to 96, n=40)", "<b>[a](b)|*c*"} <= set(cells)
    link = browser.find_element(By.LINK_TEXT, "Run of sft").get_attribute("href")
    assert link.startswith(ui.pages["MLflow"])
    browser.get(link)
    page.shows("train/loss", "4-mlflow")

    (workspace / "orders").write_text("echo halfway; sleep 600")
    page.open_deployment(ui, "nightly")
    page.until(lambda _: browser.find_element(By.XPATH, "//button[normalize-space()='Run']"))
    switch_schedule(True)
    ui.until(lambda: ui.processes("sleep"), 300)
    switch_schedule(False)
    running = {"flow_runs": {"state": {"type": {"any_": ["RUNNING"]}}}, "sort": "START_TIME_ASC"}
    scheduled = ui.call("/flow_runs/filter", running)[0]
    assert scheduled["auto_scheduled"]
    browser.refresh()
    page.shows("Running", "5-scheduled")
    page.click(scheduled["name"])
    page.shows("collect.batch=nightly-", "6-running")

    page.click("Open menu", within="//main")
    page.click("Cancel")
    page.shows("Are you sure", "7-cancel")
    page.click("Cancel Flow Run")
    page.shows("Cancelled", "8-cancelled")
    assert ui.outcome(scheduled["id"])["type"] == "CANCELLED"
    ui.until(lambda: not ui.processes("sleep"), 30)
