"""Filling in a form by keys alone or by mouse alone; only typing always needs keys."""


async def reach(app, field):
    for _ in app.page.canvas.spots:
        if app.page.cursor != field:
            await app.press("down")
    assert app.page.cursor == field


async def turn(app, field, by, mouse):
    if mouse:
        await app.click((field, by))
    else:
        await reach(app, field)
        await app.press("right" if by > 0 else "left")


async def fill(app, field, text, mouse):
    if mouse:
        row = app.page.canvas.spots[field]
        await app.click_at(row.x + 3, row.y)  # on its name, clear of the arrows
    else:
        await reach(app, field)
        await app.press("enter")
    await app.press("ctrl+u", *text)
    await (app.click if mouse else app.press)("enter")


async def open_place(app, key, mouse):
    """From the menu, go to the saves or the settings."""
    if mouse:
        await app.click(next(c.key for c in app.app.places() if c.key.name == key))
    else:
        await app.press(key)
