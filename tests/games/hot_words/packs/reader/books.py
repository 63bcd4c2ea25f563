"""Workbooks for tests: as a spreadsheet library saves them, and written by hand."""

import io
import zipfile

import openpyxl

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def saved(book):
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def workbook(sheets):
    """Each sheet's name and its rows."""
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    return saved(book)


def zipped(parts, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return file.getvalue()


def parts(rows, strings="", prolog="", sheets=1):
    """The parts of a workbook, given the XML of its rows and of its shared strings."""
    tabs = '<sheet name="List" r:id="one"/>' * sheets
    return {
        "xl/workbook.xml": f'<workbook xmlns:r="{_OFFICE}"><sheets>{tabs}</sheets></workbook>',
        "xl/_rels/workbook.xml.rels": (
            f'<Relationships><Relationship Id="one" Type="{_OFFICE}/worksheet" Target="worksheets/a.xml"/>'
            f'<Relationship Id="two" Type="{_OFFICE}/sharedStrings" Target="/xl/strings.xml"/>'
            "</Relationships>"
        ),
        "xl/strings.xml": f"<sst>{strings}</sst>",
        "xl/worksheets/a.xml": f"{prolog}<worksheet><sheetData>{rows}</sheetData></worksheet>",
    }


def by_hand(rows, strings="", prolog="", sheets=1):
    return zipped(parts(rows, strings, prolog, sheets))
