"""The site's icons, and the manifest that lets a phone install it."""

import json
import struct
from dataclasses import dataclass

LEAST_SIZE = 192


@dataclass(frozen=True)
class Icon:
    """A square PNG."""

    path: str
    size: int
    purpose: str = "any"


OURS = [
    Icon("assets/theme/icon-512.png", 512),
    Icon("assets/theme/icon-192.png", 192),
    Icon("assets/theme/icon-512.png", 512, "maskable"),
]


def icons(logo: str, image: bytes) -> list[Icon]:
    """The GM's logo if a home screen can take it, or else ours. The largest comes first."""
    if image.startswith(b"\x89PNG") and len(image) > 24:
        width, height = struct.unpack_from(">II", image, 16)
        if width == height >= LEAST_SIZE:
            return [Icon(logo, width)]
    return OURS


def manifest(name: str, description: str, colour: str, found: list[Icon]) -> bytes:
    """Its addresses are relative, so the site installs from wherever it is put."""
    described = {
        "name": name,
        "short_name": name,
        "description": description,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": colour,
        "background_color": colour,
        "icons": [
            {
                "src": icon.path,
                "sizes": f"{icon.size}x{icon.size}",
                "type": "image/png",
                "purpose": icon.purpose,
            }
            for icon in found
        ],
    }
    return json.dumps(described, indent=2).encode()
