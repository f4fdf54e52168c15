import WhirlGeometry

/// The font that a glyph run is drawn in: a file, and how its outlines are changed to make a style that it lacks.
package struct FontFace: Equatable, Sendable {
    /// A change to every outline of a font.
    package struct Synthesis: Hashable, Sendable {
        /// Ems to add to the thickness of each stem.
        package var emboldening: Double = 0
        /// The shift to the right for each unit of height.
        package var slant: Double = 0
        package var stretch: Double = 1

        package init() {}
    }

    /// What is known of a face besides its names.
    package struct Traits: Equatable, Sendable {
        /// The weight that the face shows, with its synthesis.
        package var weight: Int = 400
        package var isItalic: Bool = false
        package var synthesis: Synthesis = Synthesis()
        /// Whether the glyphs have colours of their own, as emoji do.
        package var hasColor: Bool = false
        /// Holds the ink of any glyph, in ems.
        package var bounds: Box = Box()

        package init() {}
    }

    package let file: FontFile
    /// A CSS `font-family` value by which another program could draw the face, if there is one.
    package let cssFamilies: String?
    package let traits: Traits

    package init(file: FontFile, cssFamilies: String?, traits: Traits) {
        self.file = file
        self.cssFamilies = cssFamilies
        self.traits = traits
    }
}
