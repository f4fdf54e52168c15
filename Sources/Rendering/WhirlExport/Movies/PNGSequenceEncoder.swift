import Foundation
import WhirlRendering

/// Numbered PNG files: "spin.png" gives "spin-0001.png" and so on.
final class PNGSequenceEncoder: MovieEncoder {
    private let destination: ExportDestination
    private let scratch: ScratchFile
    /// Where each PNG starts in the scratch file, and where the last ends.
    private var offsets: [Int] = [0]

    init(destination: ExportDestination) throws(ExportError) {
        self.destination = destination
        scratch = try ScratchFile(beside: destination.path)
    }

    func append(_ frame: Bitmap) throws(ExportError) {
        let png: Data
        do { png = try frame.pngData() } catch { throw ExportError(error.description) }
        try scratch.append(png)
        offsets.append(offsets[offsets.count - 1] + png.count)
    }

    func finish(by deadline: DispatchTime) throws(ExportError) -> [String]? {
        let pictures: Data = try scratch.contents()
        let count: Int = offsets.count - 1
        let suffixes: [String] = (1...count).map { String(format: "-%0\(max(4, String(count).count))ld", $0) }
        return try destination.write(suffixes: suffixes) { pictures[offsets[$0]..<offsets[$0 + 1]] }
    }
}
