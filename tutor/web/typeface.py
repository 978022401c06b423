"""Nunito, cut down to the Western European letters. Any other is shown in the device's own face."""

import contextlib
import io
from functools import cache

from tutor.paths import cache_folder, write_whole

LETTERS = [*range(0x20, 0x7F), *range(0xA0, 0x100), *map(ord, "−–—‘’“”…•")]


@cache
def typeface() -> bytes:
    """As WOFF. Cutting it takes up to a second, so it is kept between launches."""
    import fontpkg

    source = fontpkg.path("Nunito")  # not read by people
    kept = cache_folder() / f"nunito-{source.stat().st_size}-{len(LETTERS)}.woff"
    with contextlib.suppress(OSError):
        return kept.read_bytes()
    cut = _cut(str(source))
    with contextlib.suppress(OSError):
        write_whole(kept, cut)
    return cut


def _cut(source: str) -> bytes:
    from fontTools import subset, ttLib

    font, cutter = (
        ttLib.TTFont(source),
        subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False)),
    )
    cutter.populate(unicodes=LETTERS)
    cutter.subset(font)
    font.flavor = "woff"
    font.save(packed := io.BytesIO())
    return packed.getvalue()
