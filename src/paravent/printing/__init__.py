"""Sheets, stat blocks and GM screens as PDFs."""

from paravent.printing.screen import gm_screen_pdf
from paravent.printing.sheets import sheet_pdf, stat_blocks_pdf

__all__ = ["gm_screen_pdf", "sheet_pdf", "stat_blocks_pdf"]
