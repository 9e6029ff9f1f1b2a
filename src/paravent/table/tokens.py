"""Opaque ids, and the tokens that stand for seats."""

import hashlib
import hmac
import secrets


def new_id() -> str:
    return secrets.token_hex(6)


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def same(given: str, expected: str) -> bool:
    return hmac.compare_digest(digest(given), digest(expected))


def signed(host_key: str, nonce: str) -> str:
    """A code that can be shown again at will, though the database holds only its nonce."""
    return f"{nonce}-{hmac.new(host_key.encode(), nonce.encode(), 'sha256').hexdigest()[:20]}"
