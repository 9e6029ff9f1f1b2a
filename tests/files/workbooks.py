"""Workbooks as spreadsheet programs save them, made from rows of cells."""

import io
import zipfile
from xml.sax.saxutils import escape, quoteattr

import xlsxwriter

_SPACES = " ".join(
    f'xmlns:{x}="urn:oasis:names:tc:opendocument:xmlns:{x}:1.0"'
    for x in ("office", "table", "text", "manifest")
)
# LibreOffice pads a sheet to its last column and row.
_PADDING = '<table:table-cell table:number-columns-repeated="16000"/>'


def cells(text):
    return [[int(x) if x.isdigit() else x for x in line.split(";")] for line in text.splitlines()]


def xlsx(sheets, finish=lambda book: None):
    stream = io.BytesIO()
    with xlsxwriter.Workbook(stream, {"in_memory": True, "default_date_format": "d-mmm"}) as book:
        for name, rows in sheets.items():
            sheet = book.add_worksheet(name)
            for line, row in enumerate(rows):
                sheet.write_row(line, 0, row)
        finish(book)
    return stream.getvalue()


def ods_cell(value, attributes=""):
    if value == "":
        return "<table:table-cell/>"
    kind = f'"float" office:value="{value}"' if isinstance(value, int) else '"string"'
    text = escape(str(value))
    return (
        f"<table:table-cell {attributes} office:value-type={kind}><text:p>{text}</text:p></table:table-cell>"
    )


def ods_row(content, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{content}</table:table-row>'


def ods(sheets):
    def table(rows):
        filled = (ods_row("".join(map(ods_cell, row)) + _PADDING) for row in rows)
        return "".join(filled) + ods_row(_PADDING, 1_000_000)

    return ods_of({name: table(rows) for name, rows in sheets.items()})


def ods_of(tables):
    body = "".join(
        f"<table:table table:name={quoteattr(name)}>{x}</table:table>" for name, x in tables.items()
    )
    document = f"<office:body><office:spreadsheet>{body}</office:spreadsheet></office:body>"
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": f"<manifest:manifest {_SPACES}/>",
            "content.xml": f"<office:document-content {_SPACES}>{document}</office:document-content>",
        }
    )


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return stream.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
