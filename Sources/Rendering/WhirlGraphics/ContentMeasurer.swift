import Foundation
import WhirlGeometry

/// Shapes text and reads images for layout and export, which cannot open fonts or image files themselves.
@MainActor
package protocol ContentMeasurer: AnyObject {
    /// The glyphs of some text that has one direction and no line break. They are the same at every scale.
    /// - Returns: Runs in reading order, whose strings add up to the text. There are none if the size is not positive.
    func shape(_ text: String, in typeface: Typeface, isRightToLeft: Bool) -> [GlyphRun]

    /// The level of each of a paragraph's scalars by the Unicode bidirectional algorithm. Odd levels run to the left.
    func embeddingLevels(of paragraph: [Unicode.Scalar]) -> [Int8]

    /// The font with this PostScript, full or family name, among the files under the folders or else those installed.
    func fontFamily(named name: String, in folders: [URL]) -> FontFamily?

    /// The outlines of a run's glyphs, to be filled by the non-zero rule. A glyph that is a picture has none.
    func outline(of run: GlyphRun) -> Path

    /// Those glyphs of a run that are pictures, as emoji are, each as a PNG file's contents with its place in the run.
    func pictures(in run: GlyphRun) -> [(png: Data, frame: Box)]

    /// The picture in a file, at one point to a pixel, and what of a vector file is left out of it.
    /// - Throws: An error whose description names the file and says why it cannot be read.
    func artwork(atPath path: String) throws -> (artwork: Artwork, omissions: [String])
}
