"""A notes app's folder of Markdown and images, as a zip: brought in, brought in again, and taken out."""

import re
import zlib
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from hashlib import sha256
from itertools import count
from posixpath import split, splitext
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from paravent.language import InvalidInputError, Text, fold
from paravent.language.files import decode_text
from paravent.language.normalizing import normalized
from paravent.table.binder.binder import Binder
from paravent.table.binder.images import MOST_IMAGES, Image
from paravent.table.binder.markup import IMAGE_SUFFIXES
from paravent.table.binder.pages import (
    LONGEST_FOLDER,
    LONGEST_PAGE,
    LONGEST_TITLE,
    MOST_PAGES,
    RECAP,
    Indexed,
    Page,
)
from paravent.table.binder.pictures import check_image_size, developed
from paravent.table.errors import NotFoundError, TooLargeError
from paravent.table.storage.image_files import ImageFiles
from paravent.table.tokens import digest, new_id
from paravent.table.words import t

LARGEST_VAULT, LARGEST_UNPACKED, MOST_TEXT, MOST_FILES = 600_000_000, 1_000_000_000, 50_000_000, 50_000
_PAGE_SUFFIXES = (".md", ".markdown", ".txt")
_MOST_WARNINGS = 50
_IS_UTF8, _IS_ENCRYPTED = 0x800, 0x1


@dataclass
class Vault:
    pages: list[tuple[Page, Indexed]] = field(default_factory=list)
    images: list[Image] = field(default_factory=list)
    warnings: list[Text] = field(default_factory=list)

    def told(self) -> list[Text]:
        more = len(self.warnings) - _MOST_WARNINGS
        return [*self.warnings[:_MOST_WARNINGS], *([t("and-more", count=more)] if more > 0 else [])]


def check_vault_size(size: int) -> None:
    if size > LARGEST_VAULT:
        raise TooLargeError(t("vault-too-large", megabytes=LARGEST_VAULT // 1_000_000))


def read_vault(file: IO[bytes], files: ImageFiles, known: Iterable[Image]) -> Vault:
    """Slow, so never on the event loop. It keeps the images' files, but changes no table."""
    vault, unchanged = Vault(), {mark: image for image in known for mark in (image.original, image.digest)}
    try:
        with ZipFile(file) as archive:
            for path, member in _members(archive).items():
                try:
                    _read_member(vault, path, member, archive.read, files, unchanged)
                except InvalidInputError as error:
                    vault.warnings.append(t("file-left-out", file=path, cause=error.text))
    except (BadZipFile, EOFError, zlib.error, NotImplementedError, UnicodeDecodeError):
        raise InvalidInputError(t("not-a-vault")) from None
    if not (vault.pages or vault.images):
        raise InvalidInputError(vault.warnings[0] if vault.warnings else t("empty-vault"))
    return vault


def _members(archive: ZipFile) -> dict[str, ZipInfo]:
    """Judged by the list alone, before a byte is unpacked. No member unpacks past the size that it gives."""
    if len(archive.infolist()) > MOST_FILES:
        raise TooLargeError(t("vault-has-too-many", most=MOST_FILES))
    members = {}
    for member in archive.infolist():
        path = _name_of(member)
        steps = [step for step in path.split("/") if step not in ("", ".")]
        if path.startswith("/") or ".." in steps or re.match(r"[A-Za-z]:/", path):
            raise InvalidInputError(t("path-leads-outside", file=path[:200]))
        if member.flag_bits & _IS_ENCRYPTED or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise InvalidInputError(t("vault-is-locked"))
        if steps and not path.endswith("/") and not any(x.startswith((".", "__MACOSX")) for x in steps):
            members["/".join(steps)] = member
    texts = [member.file_size for path, member in members.items() if path.lower().endswith(_PAGE_SUFFIXES)]
    if sum(member.file_size for member in members.values()) > LARGEST_UNPACKED or sum(texts) > MOST_TEXT:
        raise TooLargeError(
            t("vault-unpacks-too-far", megabytes=LARGEST_UNPACKED // 1_000_000, text=MOST_TEXT // 1_000_000)
        )
    if (
        len(texts) > MOST_PAGES
        or sum(path.lower().endswith(IMAGE_SUFFIXES) for path in members) > MOST_IMAGES
    ):
        raise TooLargeError(t("vault-has-too-much", pages=MOST_PAGES, images=MOST_IMAGES))
    return members


def _name_of(member: ZipInfo) -> str:
    """macOS writes UTF-8 without saying so, and each accent apart from its letter."""
    name = member.filename
    if not member.flag_bits & _IS_UTF8:
        raw = name.encode("cp437")
        name = raw.decode("cp850")
        with suppress(UnicodeDecodeError):
            name = raw.decode()
    return normalized("NFC", name).replace("\\", "/")


def _read_member(
    vault: Vault,
    path: str,
    member: ZipInfo,
    read: Callable[[ZipInfo], bytes],
    files: ImageFiles,
    unchanged: Mapping[str, Image],
) -> None:
    folder, name = split(path)
    if len(folder) > LONGEST_FOLDER or len(name) > LONGEST_TITLE:
        raise InvalidInputError(t("path-too-long"))
    if path.lower().endswith(_PAGE_SUFFIXES):
        too_long = InvalidInputError(t("page-too-long", title=name, most=LONGEST_PAGE))
        if member.file_size > 4 * LONGEST_PAGE:
            raise too_long
        page = Page.new(splitext(name)[0], decode_text(read(member), 4 * LONGEST_PAGE), folder, source=path)
        if len(page.text) > LONGEST_PAGE:
            raise too_long
        vault.pages.append((replace(page, imported=digest(page.text)), Indexed.of(page)))
    elif path.lower().endswith(IMAGE_SUFFIXES):
        check_image_size(member.file_size)
        content = read(member)
        if known := unchanged.get(sha256(content).hexdigest()):
            vault.images.append(replace(known, id=new_id(), path=path))
        else:
            files.keep(picture := developed(content))
            vault.images.append(Image.of(picture, path))
    else:
        raise InvalidInputError(t("neither-page-nor-image"))


def take_in(binder: Binder, vault: Vault) -> None:
    """All of it or none. It adds to the vault's warnings."""
    with binder.changing():
        here = _by_path(binder, {page.source for page, _ in vault.pages})
        for page, indexed in vault.pages:
            if page.source not in here:
                binder.pages.add(page, indexed)
            elif warning := _update(
                binder, binder.pages.get(here[page.source], even_removed=True), page, indexed
            ):
                vault.warnings.append(warning)
        for image in vault.images:
            binder.images.put(image)
        binder.pages.require_room()
        binder.images.require_room()


def _by_path(binder: Binder, wanted: set[str]) -> dict[str, str]:
    """By where a page came from, or where an export put it, with or without the vault's own folder."""
    sources = {
        page.source: page.id
        for page in binder.pages.all()
        if page.source and not page.source.startswith(RECAP)
    }
    paths = {**{path: id for id, path in _paths(binder).items()}, **sources}
    found = {path: paths[path] for path in wanted if path in paths}
    taken = set(found.values())
    loose = {source: id for source, id in sources.items() if id not in taken}
    rootless = {source.partition("/")[2]: id for source, id in loose.items()}
    has_one_root = [len({path.partition("/")[0] for path in each}) == 1 for each in (wanted, loose)]
    for path in wanted - found.keys():
        if id := (has_one_root[0] and loose.get(path.partition("/")[2])) or (
            has_one_root[1] and rootless.get(path)
        ):
            found[path] = id
    return found


def _update(binder: Binder, old: Page, new: Page, indexed: Indexed) -> Text | None:
    if new.imported == old.imported:
        return None
    traced = replace(
        old, source=old.source if old.source.startswith(RECAP) else new.source, imported=new.imported
    )
    if new.text == old.text or digest(old.text) == old.imported:
        binder.pages.revise(
            old, replace(traced, text=new.text, removed=False), indexed if old.title == new.title else None
        )
        return None
    binder.pages.revise(old, traced)
    titles = (f"{old.title[: LONGEST_TITLE - 10]} ({number})" for number in count(2))
    twin = Page.new(next(title for title in titles if not binder.pages.named(title)), new.text, old.folder)
    binder.pages.add(twin)
    return t("both-are-kept", title=old.title, twin=twin.title)


def _paths(binder: Binder) -> dict[str, str]:
    """Where an export puts each page, under a name that every system takes."""
    paths: dict[str, str] = {}
    taken: set[str] = set()
    for id, title, folder in binder.pages.headings():
        stem = "/".join(map(_file_name, (*filter(None, folder.split("/")), title)))
        names = (f"{stem}{f' {number}' * (number > 1)}.md" for number in count(1))
        paths[id] = next(name for name in names if fold(name) not in taken)
        taken.add(fold(paths[id]))
    return paths


def _file_name(name: str) -> str:
    return re.sub(r'[\\/:*?"<>|]', "-", name).strip(". ") or "-"


def packing_list(binder: Binder) -> list[tuple[str, str | Image]]:
    """Read on the event loop, so that it is of one instant."""
    pages = [(path, binder.pages.get(id).text) for id, path in _paths(binder).items()]
    images = [("/".join(map(_file_name, each.path.split("/"))), each) for each in binder.images.listed()]
    return [*pages, *images]


def write_vault(file: IO[bytes], contents: Iterable[tuple[str, str | Image]], files: ImageFiles) -> None:
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for path, content in contents:
            if isinstance(content, str):
                archive.writestr(path, content)
            else:
                with suppress(NotFoundError):
                    archive.writestr(path, files.read(content.digest), ZIP_STORED)
