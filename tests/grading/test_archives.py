import contextlib
import io
import struct
import sys
import zipfile
import zlib

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from queens_gui.errors import InputError
from queens_gui.grading import archives
from tests.grading.classes import RIGHT, locked, write, zipped


@pytest.fixture
def unzip(tmp_path, gather):
    """The file of each student's row."""

    def unzip(data):
        work = gather(write(tmp_path, {"class.zip": data}) / "class.zip")
        return {row.student: row.choices[0] for row in work.submissions}

    return unzip


@pytest.mark.parametrize(
    "name",
    ["../../ann.py", "{tmp}/ann.py", "..\\..\\ann.py", "C:ann.py", "con/aux.py", "é" * 400 + ".py"],
)
def test_whatever_a_file_is_called_it_lands_in_the_scratch_folder(unzip, tmp_path, name):
    (file,) = unzip(zipped({name.format(tmp=tmp_path): RIGHT})).values()
    assert file.path.read_text() == RIGHT
    outside = [path.name for path in tmp_path.iterdir() if path not in file.path.parents]
    assert outside == ["class.zip"]
    assert file.path.resolve().is_relative_to(tmp_path.resolve())


def test_names_that_a_disk_would_confuse_stay_apart(unzip):
    files = unzip(zipped({f"{name}/q.py": name for name in ("ann", "Ann", "a?", "a*")}))
    assert all(file.path.read_text() == name for name, file in files.items())
    assert len(files) == 4


@pytest.mark.skipif(sys.platform == "win32", reason="Windows uses its own code page")
@pytest.mark.parametrize("raw", ["Jørgen Müller".encode("cp850"), "Jørgen Mu\u0308ller".encode()])
def test_names_that_are_not_marked_as_utf8_keep_their_letters(unzip, raw):
    stand_in = "X" * len(raw)
    data = zipped({f"{stand_in}.py": RIGHT}).replace(stand_in.encode(), raw)
    assert list(unzip(data)) == ["Jørgen Müller"]


def test_a_unicode_name_beside_the_legacy_one_is_used(unzip):
    data, name, info = io.BytesIO(), "张伟.py".encode(), zipfile.ZipInfo("__.py")
    info.extra = struct.pack("<HHBL", 0x7075, 5 + len(name), 1, zlib.crc32(b"__.py")) + name
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr(info, RIGHT)
    assert list(unzip(data.getvalue())) == ["张伟"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "damaged"),
        (zipped({"ann.py": RIGHT})[:-30], "damaged"),
        (locked(zipped({"ann.py": RIGHT})), "password"),
        (zipped({"__MACOSX/._a": ""}), "empty"),
    ],
    ids=["no bytes", "cut short", "locked", "only clutter"],
)
def test_a_zip_that_cannot_be_used_is_refused_with_the_cause(unzip, data, cause):
    with pytest.raises(InputError, match=f"^class.zip is .*{cause}"):
        unzip(data)


def test_one_bad_file_in_a_zip_spoils_only_its_own_row(unzip):
    data = bytearray(locked(zipped({"ann.py": RIGHT, "bo.py": RIGHT, "cy.py": RIGHT})))
    data[60:70] = bytes(10)
    files = unzip(bytes(data))
    assert "ann.py could not be unzipped" in str(files["ann"].problem)
    assert files["bo"].path.read_text() == RIGHT
    assert str(files["cy"].problem) == "cy.py is locked with a password."


@pytest.mark.parametrize(("limit", "cause"), [("MAX_FILES", "3 zipped"), ("MAX_MEGABYTES", "3 MB")])
def test_a_zip_past_a_limit_is_refused_unopened(unzip, tmp_path, monkeypatch, limit, cause):
    monkeypatch.setattr(archives, limit, 3)
    large = zipped({f"{number}.py": "#" * 1_000_000 for number in range(4)})
    with pytest.raises(InputError, match=cause):
        unzip(large)
    assert not list(tmp_path.glob("scratch*/*"))
    files = unzip(zipped({"ann.zip": large, "bo.py": RIGHT}))
    assert cause in str(files["ann"].problem)
    assert files["bo"].path


def test_a_huge_file_is_not_unpacked(unzip, monkeypatch):
    monkeypatch.setattr(archives, "MAX_FILE_MEGABYTES", 1)
    file = unzip(zipped({"ann.py": "#" * 1_000_001}))["ann"]
    assert (file.path, str(file.problem)) == (
        None,
        "ann.py is too large to unzip: the limit is 1 MB.",
    )


def test_zips_are_opened_three_deep(unzip):
    second = zipped({"third.zip": zipped({"queens.py": RIGHT})})
    files = unzip(zipped({"ann.zip": second, "bo.zip": zipped({"more.zip": second})}))
    assert files["ann"].name == "queens.py"
    assert "inside 3 other zips" in str(files["bo"].problem)


WHOLE = zipped({"ann/q.py": "print(1)", "bö.zip": zipped({"q.py": "print(2)"})})


@settings(max_examples=150, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.dictionaries(st.integers(0, len(WHOLE) - 1), st.integers(0, 255), max_size=4))
def test_any_damage_gives_rows_or_a_refusal(unzip, damage):
    with contextlib.suppress(InputError):
        assert unzip(bytes(damage.get(place, byte) for place, byte in enumerate(WHOLE)))


def test_a_file_whose_date_is_no_date_is_still_unpacked(tmp_path, gather):
    write(tmp_path, {"class.zip": zipped({"ann.py": RIGHT}, days={"ann.py": 0})})
    (row,) = gather(tmp_path / "class.zip").submissions
    assert row.choices[0].path.read_text("utf-8") == RIGHT
