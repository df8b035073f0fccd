"""Filling in a form by keys alone or by mouse alone; only typing always needs keys."""


async def reach(driver, label):
    for _ in range(len(driver.screen.form_rows) + 1):
        if driver.screen.current is not driver.screen.form_rows[label]:
            await driver.press("down")
    assert driver.screen.current.row.label == label


async def turn(driver, label, by, mouse=False):
    """To the next or the previous value."""
    form_row = driver.screen.form_rows[label]
    if mouse:
        choices = form_row.row.choices
        place = (choices.index(form_row.row.chosen) + by) % len(choices)
        await driver.click_at(*form_row.select.region.offset)
        overlay = form_row.query_one("SelectOverlay")
        await driver.until(lambda: overlay.has_focus and overlay.size.height == len(choices))
        x, y = overlay.content_region.offset
        await driver.click_at(x + 1, y + place)
        await driver.until(lambda: form_row.row.chosen == choices[place])
        await driver.settle()
    else:
        await reach(driver, label)
        await driver.press("right" if by > 0 else "left")


async def fill(driver, label, text, mouse=False):
    form_row = driver.screen.form_rows[label]
    if mouse:
        await driver.click_at(*form_row.field.region.offset)
    else:
        await reach(driver, label)
        await driver.press(*["tab"] * bool(form_row.select))
    driver.type_ahead("end", "ctrl+u", *text, "enter")
    await driver.settle()


async def hit(driver, key, words, mouse):
    """Press the key, or click on the words that stand for it."""
    if not mouse:
        return await driver.press(key)
    await driver.until_shown(words)
    await driver.settle()  # a footer is rebuilt as its screen opens
    return await driver.click_on(words)


async def set_up(driver, key="1"):
    """From the menu, past any offer of a guided game."""
    await driver.press(key)
    if "New to " in driver.text:
        await driver.press("escape")
