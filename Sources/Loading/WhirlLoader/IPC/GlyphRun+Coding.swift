import WhirlGraphics

extension ByteWriter {
    mutating func write(glyphRun run: GlyphRun) {
        let face: FontFace = run.face
        write(text: face.file.path)
        write((face.file.index, face.file.weight, face.file.isItalic))
        write(text: face.cssFamilies ?? "")
        write(face.traits)
        write(text: run.string)
        write(run.attributes)
        write(array: run.glyphs)
    }
}

extension ByteReader {
    mutating func readGlyphRun() -> GlyphRun {
        let path: String = readText()
        let (index, weight, isItalic): (Int, Int, Bool) = read()
        let file = FontFile(path: path, index: index, weight: weight, isItalic: isItalic)
        let families: String = readText()
        let face = FontFace(file: file, cssFamilies: families.isEmpty ? nil : families, traits: read())
        return GlyphRun(string: readText(), face: face, attributes: read(), glyphs: readArray())
    }
}
