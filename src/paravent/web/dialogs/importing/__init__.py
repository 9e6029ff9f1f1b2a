"""The dialog that imports a file."""

from paravent.web.dialogs.importing.files import ImportDraft

__all__ = ["ImportDraft"]
