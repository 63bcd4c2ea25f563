"""Workbooks for tests: as a spreadsheet library saves them, and written by hand."""

import io
import zipfile

import openpyxl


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


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def by_hand(rows, strings=""):
    """An xlsx file, given the XML of its rows and of its shared strings."""
    with zipfile.ZipFile(io.BytesIO(workbook({"List": [["fig"]]}))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    parts["xl/sharedStrings.xml"] = f"<sst>{strings}</sst>"
    parts["xl/worksheets/sheet1.xml"] = f"<worksheet><sheetData>{rows}</sheetData></worksheet>"
    return zipped(parts)


def one_string_everywhere(cells=20_000, length=100_000):
    """A few KB that unpack to gigabytes."""
    return by_hand('<row><c t="s"><v>0</v></c></row>' * cells, f"<si><t>{'a' * length}</t></si>")


def open_document(rows):
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    body = "".join(f"<table:table-row>{''.join(map(cell.format, row))}</table:table-row>" for row in rows)
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<office:document-content><table:table table:name="List">{body}</table:table>'
            "</office:document-content>",
        }
    )
