/// One font on disk.
package struct FontFile: Hashable, Sendable {
    package let path: String
    /// Which font of a collection, with a variable font's named instance in the upper 16 bits.
    package let index: Int
    package let weight: Int
    package let isItalic: Bool

    package init(path: String, index: Int = 0, weight: Int, isItalic: Bool) {
        self.path = path
        self.index = index
        self.weight = weight
        self.isItalic = isItalic
    }
}

extension [FontFile] {
    /// The first of the files that best match the slant, and then the weight. There must be a file.
    package func nearest(toWeight weight: Int, isItalic: Bool) -> FontFile {
        func mismatch(_ file: FontFile) -> (Int, Int) { (file.isItalic == isItalic ? 0 : 1, abs(file.weight - weight)) }
        return reduce(self[0]) { mismatch($1) < mismatch($0) ? $1 : $0 }
    }
}

/// A custom font with its other weights and slants. A name is looked up once, so families compare by identity.
package final class FontFamily: Hashable, Sendable {
    /// The font that was named comes first.
    package let files: [FontFile]
    /// Nil for one of a scene's own files, which other programs cannot find by name.
    package let installedName: String?
    /// In ems.
    package let metrics: LineMetrics

    package init(files: [FontFile], installedName: String?, metrics: LineMetrics) {
        self.files = files
        self.installedName = installedName
        self.metrics = metrics
    }

    package static func == (lhs: FontFamily, rhs: FontFamily) -> Bool { lhs === rhs }

    package func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }
}
