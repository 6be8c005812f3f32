"""Writes inter-latin.woff2: the part of Inter that both languages need, at half the size.

The result is committed. To make it again, install fonttools and brotli, and run this file.
"""

from io import BytesIO
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from fontTools.varLib.instancer import instantiateVariableFont

HERE = Path(__file__).parent
SOURCE = HERE / "../../node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2"
# The same as in fonts.css.
CHARACTERS = "0020-007E,00A0-00FF,2013-2014,2018-2019,201C-201D,2026,2039-203A,2212"
WEIGHTS = (400, 850)


def keep_only_digits_tabular(font: TTFont) -> None:
    """Inter's tabular style also widens the hyphen, which pulls a name like Åse-Marie apart."""
    digits = {font.getBestCmap()[ord(digit)] for digit in "0123456789"}
    gsub = font["GSUB"].table
    for record in gsub.FeatureList.FeatureRecord:
        if record.FeatureTag != "tnum":
            continue
        for index in record.Feature.LookupListIndex:
            for table in gsub.LookupList.Lookup[index].SubTable:
                table = getattr(table, "ExtSubTable", table)
                table.mapping = {glyph: wide for glyph, wide in table.mapping.items() if glyph in digits}


narrowed = BytesIO()
instantiateVariableFont(TTFont(SOURCE), {"wght": WEIGHTS}).save(narrowed)
font = TTFont(narrowed)
keep_only_digits_tabular(font)
subsetter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"], name_IDs=["*"]))
subsetter.populate(unicodes=subset.parse_unicodes(CHARACTERS))
subsetter.subset(font)
font.save(HERE / "inter-latin.woff2")
