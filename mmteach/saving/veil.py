"""Keeps a saved secret from being read at a glance. This is not encryption."""

import secrets


def veil(secret: str) -> str:
    """Random bytes, then the secret mixed with them: it looks different every time."""
    plain = secret.encode()
    pad = secrets.token_bytes(len(plain))
    return (pad + _mixed(pad, plain)).hex()


def unveil(veiled: str) -> str:
    both = bytes.fromhex(veiled)
    return _mixed(both[: len(both) // 2], both[len(both) // 2 :]).decode()


def _mixed(pad: bytes, text: bytes) -> bytes:
    return bytes(a ^ b for a, b in zip(pad, text, strict=True))
