import Foundation
import WhirlRendering

/// Turns frames of one size into the files of one movie format, for `MovieWriter`.
protocol MovieEncoder: AnyObject {
    func append(_ frame: Bitmap) throws(ExportError)

    /// - Parameter comment: for the metadata.
    /// - Returns: The paths written, or nil if the work is still going on at the deadline.
    func finish(by deadline: DispatchTime, comment: String?) throws(ExportError) -> [String]?
}
