import Foundation
import WhirlSDL

/// Turns frames of one size into files.
protocol FrameEncoder: AnyObject {
    func append(_ frame: Bitmap) throws(ExportError)

    /// - Returns: The paths written, or nil if the work is still going on at the deadline.
    func finish(by deadline: DispatchTime) throws(ExportError) -> [String]?
}

/// Numbered PNG files: "spin.png" gives "spin-0001.png" and so on.
final class SequenceEncoder: FrameEncoder {
    private let destination: Destination
    private let spool: Spool
    /// Where each picture starts in the spool, and where the last ends.
    private var offsets: [Int] = [0]

    init(destination: Destination) throws(ExportError) {
        (self.destination, spool) = (destination, try Spool(beside: destination.path))
    }

    func append(_ frame: Bitmap) throws(ExportError) {
        let png: Data
        do { png = try frame.pngData() } catch { throw ExportError(error.description) }
        try spool.append(png)
        offsets.append(offsets[offsets.count - 1] + png.count)
    }

    func finish(by deadline: DispatchTime) throws(ExportError) -> [String]? {
        let (pictures, count): (Data, Int) = (try spool.contents(), offsets.count - 1)
        let suffixes: [String] = (1...count).map { String(format: "-%0\(max(4, String(count).count))ld", $0) }
        return try destination.write(suffixes: suffixes) { pictures[offsets[$0]..<offsets[$0 + 1]] }
    }
}
