import Foundation

/// Tells layout the size of what only the renderer can open.
@MainActor
package protocol ContentMeasurer: AnyObject {
    /// The advance of one line in points, which is the same at every scale.
    func width(of line: String, in typeface: Typeface) -> Double

    /// The size in pixels of a PNG file, or nil if it cannot be read.
    func sizeOfImage(atPath path: String) -> CGSize?
}
