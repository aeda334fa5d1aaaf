"""A worksheet on backtracking or on any program. Its key is the same pages, filled in."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import BinaryIO

from queens_gui.export.handouts import format_of, write_or_leave
from queens_gui.export.pages import write_pdf
from queens_gui.export.request import ExportRequest
from queens_gui.export.worksheet.backtracking import backtracking_sections
from queens_gui.export.worksheet.program import program_sections
from queens_gui.export.worksheet.sheet import Section, pages_of, title_of
from queens_gui.search.work import Work
from queens_gui.tracing.story import ProgramStory
from queens_gui.tutor.story import Detail


def write_worksheet(request: ExportRequest, _ending: str, file: BinaryIO) -> Work[None]:
    """Write the sheets for the class, and after them the key."""
    sections = yield from _sections(request)
    yield from _write(request, sections, (False, True), file)


def export_apart(request: ExportRequest, is_key: Mapping[Path, bool]) -> Work[None]:
    """Write files that each hold only the sheets for the class, or only the key."""
    sections = yield from _sections(request)
    for path, key in is_key.items():
        format_of("worksheet", path)  # which refuses any ending but .pdf
        yield from write_or_leave(path, partial(_write, request, sections, (key,)))


def _sections(request: ExportRequest) -> Work[list[Section]]:
    request = request._replace(detail=Detail.MOVES, options=request.options._replace(shading=False))
    if isinstance(request.story, ProgramStory):
        return program_sections(request.story, request)
    return backtracking_sections(request)


def _write(
    request: ExportRequest, sections: list[Section], keys: Sequence[bool], file: BinaryIO
) -> Work[None]:
    """Write a copy of the worksheet for each of `keys`, filled in where that is true."""
    pages = [page for key in keys for page in pages_of(request, sections, key)]
    return write_pdf(pages, title_of(request, key=all(keys)), file)
