"""Reads a PDF back, with Poppler."""

import shutil
import subprocess
from xml.etree import ElementTree

import pytest


def _pdftotext(pdf, mode):
    if not shutil.which("pdftotext"):
        pytest.skip("pdftotext (Poppler) is not installed")
    return subprocess.run(["pdftotext", mode, "-", "-"], input=pdf, capture_output=True, check=True).stdout


def squeezed(words):
    """Lines break where they like, and titles are in capitals."""
    return "".join(words.split()).casefold()


def text_of(pdf):
    return squeezed(_pdftotext(pdf, "-raw").decode())


def pages_of(pdf):
    return ElementTree.fromstring(_pdftotext(pdf, "-bbox")).findall(".//{*}page")


def millimetres(page):
    return tuple(round(float(page.get(side)) * 25.4 / 72) for side in ("width", "height"))


def words_in_the_margin(pdf, margin=28):
    return [
        word.text
        for page in pages_of(pdf)
        for word in page
        if not margin
        <= float(word.get("xMin"))
        <= float(word.get("xMax"))
        <= float(page.get("width")) - margin
    ]
