"""Writes Paints.ttf, which has a glyph for each kind of COLRv1 paint, and paints.png, as Skia draws its glyphs.

It needs fonttools and skia-python from PyPI. The tests need only its output.
"""

import skia
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

RED, BLUE, YELLOW = range(3)


def polygon(*points):
    pen = TTGlyphPen(None)
    if points:
        pen.moveTo(points[0])
        for point in points[1:]:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()


def solid(color, alpha=1.0):
    return {"Format": 2, "PaletteIndex": color, "Alpha": alpha}


def filled(name, paint):
    return {"Format": 10, "Glyph": name, "Paint": paint}


def gradient(kind, extend, **geometry):
    line = {"Extend": extend, "ColorStop": [(0.1, RED), (0.5, YELLOW), (1, BLUE)]}
    return filled("square", {"Format": kind, "ColorLine": line, **geometry})


square = filled("square", solid(BLUE, 0.8))
wedge = filled("wedge", solid(YELLOW, 0.7))
center = {"centerX": 500, "centerY": 400}
paints = [{"Format": 1, "Layers": [square, wedge]}, {"Format": 11, "Glyph": "paint0"}]
for extend in ["pad", "repeat", "reflect"]:
    paints += [
        gradient(4, extend, x0=300, y0=300, x1=700, y1=400, x2=200, y2=700),
        gradient(6, extend, x0=400, y0=400, r0=50, x1=500, y1=450, r1=350),
        gradient(8, extend, startAngle=45, endAngle=180, **center),
    ]
paints += [gradient(6, "pad", x0=300, y0=300, r0=50, x1=700, y1=600, r1=150)]
for kind, fields in [
    (12, {"Transform": (0.7, 0.2, -0.1, 0.6, 150, 50)}),
    (14, {"dx": 80, "dy": -60}),
    (16, {"scaleX": 0.5, "scaleY": 0.9}),
    (18, {"scaleX": -0.5, "scaleY": 0.9, **center}),
    (20, {"scale": 0.6}),
    (22, {"scale": 0.6, **center}),
    (24, {"angle": 8}),
    (26, {"angle": 100, **center}),
    (28, {"xSkewAngle": 8, "ySkewAngle": 4}),
    (30, {"xSkewAngle": 15, "ySkewAngle": -10, **center}),
]:
    paints.append({"Format": kind, "Paint": wedge, **fields})
paints += [{"Format": 32, "SourcePaint": wedge, "CompositeMode": mode, "BackdropPaint": square} for mode in range(28)]

names = [f"paint{index}" for index in range(len(paints))]
glyphs = {name: polygon() for name in [".notdef", *names]}
glyphs["square"] = polygon((100, 100), (100, 800), (800, 800), (800, 100))
glyphs["wedge"] = polygon((200, 200), (400, 900), (900, 300))
font = FontBuilder(1000)
font.setupGlyphOrder(list(glyphs))
font.setupCharacterMap({0xE000 + index: name for index, name in enumerate(names)})
font.setupGlyf(glyphs)
font.setupHorizontalMetrics({name: (1000, glyph.xMin) for name, glyph in glyphs.items()})
font.setupHorizontalHeader(ascent=1000, descent=0)
font.setupNameTable({"familyName": "Paints", "styleName": "Regular"})
font.setupOS2()
font.setupPost()
font.setupCPAL([[(0.9, 0.1, 0.2, 1), (0.1, 0.3, 0.7, 1), (0.9, 0.8, 0.3, 1)]])
font.setupCOLR(dict(zip(names, paints, strict=True)))
font.save("Paints.ttf")

surface = skia.Surface(40 * len(names), 40)
surface.getCanvas().clear(skia.ColorWHITE)
face = skia.Font(skia.Typeface.MakeFromFile("Paints.ttf"), 40)
face.setHinting(skia.FontHinting.kNone)
surface.getCanvas().drawString("".join(chr(0xE000 + index) for index in range(len(names))), 0, 40, face, skia.Paint())
surface.makeImageSnapshot().save("paints.png")
