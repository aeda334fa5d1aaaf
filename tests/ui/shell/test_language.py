"""The window's language: where it comes from, and starting again in another."""

import json
import os
import subprocess
import sys

import pytest

from queens_gui import catalogues
from queens_gui.errors import InputError
from queens_gui.i18n import Language, current_language, set_language, tr
from queens_gui.ui.common import dialogs, language, locations
from queens_gui.ui.shell.menus.language_menu import language_menu

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs XDG's folders")
CREDIT = "Traducción automática, con errores."
SPANISH = f"""
msgid ""
msgstr ""
"Language: es\\n"
"Language-Team: Español\\n"

msgid "&File"
msgstr "&Archivo"

msgid "translator-credits"
msgstr "{CREDIT}"
"""
WINDOW = """
import json, sys
from pathlib import Path
from queens_gui import i18n

early = []
i18n.Language().translations.gettext = lambda text: early.append(text) or text
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMessageBox
from queens_gui import app, catalogues
from queens_gui.ui.common import language
from queens_gui.ui.common.recovery import RecoveryCopy

catalogues.LOCALES = Path("locales")
app.parse([])
too_early = list(early)

def look():
    (window,) = (w for w in QApplication.topLevelWidgets() if w.isVisible())
    from queens_gui.tutor.lessons.shipped_lessons import numbered

    views, first = window.views, "--size" in sys.argv
    while window.session.jobs.foremost:
        application.processEvents()
    if first:
        views["by-hand"].open_file(Path("board.txt"))
        window.open_file(Path("mine.py"))
        views["my-code"].editor.insertPlainText("unsaved = 2; ")
        if "levels" in sys.argv:
            views.open("compare")
        else:
            views["lessons"].give(numbered()[1], 2)
        window.showNormal()
        window.resize(770, 500)
    box = QMessageBox(standardButtons=QMessageBox.StandardButton.Cancel)
    print(json.dumps({
        "words": [window.menuBar().actions()[0].text(), box.buttons()[0].text().replace("&", "")],
        "notice": window.notices.words.text(),
        "babel": "babel" in sys.modules,
        "too early": too_early,
        "place": [
            views.current_name, window.session.run, window.session.player.moment.step,
            views["by-hand"].attempt.queens, window.width(),
        ],
        "code": [(code := views["my-code"].document).text, code.unsaved, code.name],
        "lesson": views["lessons"].place,
        "offered": len(list(RecoveryCopy.left_in(window.session.recovery_folder))),
    }), flush=True)
    window.session.actions["locale:es"].trigger() if first else application.exit()

application = QApplication([])
QTimer.singleShot(0, look)
sys.exit(app.main())
"""


@pytest.fixture
def locales(tmp_path, monkeypatch):
    (folder := tmp_path / "locales").mkdir()
    (folder / "es.po").write_text(SPANISH, encoding="utf-8")
    monkeypatch.setattr(catalogues, "LOCALES", folder)
    monkeypatch.setattr(language, "_translate_qt", lambda _: None)
    monkeypatch.setattr(locations, "catalogue_cache", lambda: tmp_path / "cache")
    yield folder
    set_language(Language())


def before_and_after(tmp_path, *arguments):
    """What a real window shows, and what the one that takes its place in Spanish does."""
    (tmp_path / "a window.py").write_text(WINDOW)
    (tmp_path / "board.txt").write_text("[1, 3, 0, 2]")
    (tmp_path / "mine.py").write_text("print(1)\n")
    folders = dict.fromkeys(("XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"), str(tmp_path))
    said = subprocess.check_output(
        [sys.executable, "a window.py", "--size", "4", *arguments],
        env=os.environ | folders | {"LANGUAGE": "en"},
        cwd=tmp_path,
        timeout=120,
    )
    return map(json.loads, said.splitlines())


@on_linux
def test_choosing_a_language_starts_again_at_the_same_place(tmp_path, locales):
    english, spanish = before_and_after(tmp_path, "--solver", "levels", "--step", "9")
    assert (english["words"], spanish["words"]) == (["&File", "Cancel"], ["&Archivo", "Cancelar"])
    assert (english["babel"], english["too early"], spanish["notice"]) == (False, [], CREDIT)
    queens = [[0, 1], [1, 3], [2, 0], [3, 2]]
    place = ["compare", ["levels", 4, 0, []], 9, queens, 770]
    assert english["place"] == spanish["place"] == place
    assert (spanish["code"], spanish["offered"]) == (
        ["unsaved = 2; print(1)\n", True, "mine.py"],
        0,
    )
    assert "locale=es" in (tmp_path / "queens-tutor" / "settings.ini").read_text()


@on_linux
@pytest.mark.slow
def test_a_lesson_goes_on_at_its_stop(tmp_path, locales):
    english, spanish = before_and_after(tmp_path)
    assert english["lesson"] == spanish["lesson"] == [1, 2]
    assert english["place"][:2] == spanish["place"][:2]


@pytest.mark.parametrize(
    ("system", "stored", "asked_for", "code"),
    [
        ("es_MX", "", None, "es"),
        ("de_DE", "", None, "en"),
        ("es_MX", "locale=en", None, "en"),
        ("en_GB", "locale=es", None, "es"),
        ("es_MX", "locale=no longer here", None, "es"),
        ("en_GB", "locale=es", "en", "en"),
        ("es_MX", "locale=en", "system", "es"),
    ],
)
def test_the_option_goes_before_the_setting_and_that_before_the_system(
    qapp, locales, monkeypatch, system, stored, asked_for, code
):
    monkeypatch.setattr(language.QLocale, "system", lambda: language.QLocale(system))
    (settings := locales / "settings.ini").write_text(text := f"[General]\nformat=1\n{stored}\n")
    assert language.adopt(asked_for, settings).notice == ""
    assert (current_language().code, settings.read_text()) == (code, text)


@pytest.mark.parametrize("content", [b"", b"\x89PNG\r\n\x1a\n\x00\xff", b"Dear all,", None])
def test_an_unreadable_catalogue_leaves_english_with_a_notice(qapp, locales, content):
    if content is not None:
        (locales / "fr.po").write_bytes(content)
    choice, notice = language.adopt(str(locales / "fr.po"), locales / "settings.ini")
    assert (choice, current_language().code) == ("en", "en")
    assert "stays in English" in notice and "fr.po" in notice


def test_the_window_stays_if_the_language_cannot_be_had_or_work_has_no_copy(user, locales, asked):
    (locales / "fr.po").touch()
    commands = {command.name: command for command in language_menu().commands()}
    window = user.window
    window.language_choice = "en"
    with pytest.raises(InputError, match=r"fr\.po has no translations"):
        commands["locale:fr"].do(window)
    user.session.recovery_folder.write_text("a file in the way")
    user.choose("view:my-code")
    user.view.editor.insertPlainText("unsaved = True")
    asked.answers = [None]
    commands["locale:es"].do(window)
    assert (window.isVisible(), window.place_to_return_to) == (True, "")
    assert user.session.preferences.locale == "system"
    commands["locale:en"].do(window)
    assert (window.isVisible(), user.session.preferences.locale) == (True, "en")


def test_only_a_catalogue_that_says_so_is_called_a_machines(locales):
    (locales / "mine.po").write_text(SPANISH.replace(CREDIT, ""), encoding="utf-8")
    for name, listed in (("es", True), ("mine", False), ("en", False)):
        catalogues.use_locale(name)
        *_, credit = language_menu().commands()
        assert (credit.listed(None), credit.text) == (listed, CREDIT * listed)


def test_a_teacher_fills_in_one_file_anywhere_and_it_is_remembered(user, locales, asked, tmp_path):
    file = asked.file = tmp_path / "català, 2.po"
    user.choose("save-texts")
    blank = file.read_text(encoding="utf-8")
    assert "Archivo" not in blank
    for word in ("&Fitxer", "&Arxiu"):  # the second must not be hidden by the first's cache
        file.write_text(blank.replace('File"\nmsgstr ""', f'File"\nmsgstr "{word}"'), "utf-8")
        user.choose("locale-file")
        assert not user.window.isVisible()
        assert language.adopt(None, tmp_path / "settings.ini") == (str(file), "")
        assert tr("&File") == word
        user.window.show()


def test_a_number_can_be_typed_as_the_language_groups_it(locales):
    with pytest.raises(InputError):
        dialogs.typed_number("37.702")
    catalogues.use_locale("es")
    assert dialogs.typed_number("37.702") == dialogs.typed_number("３７，７０２") == 37702
