import Foundation
import WhirlRendering

/// Numbered PNG files: "spin.png" gives "spin-0001.png" and so on.
final class PNGSequenceEncoder: MovieEncoder {
    private let destination: ExportDestination
    private let scratch: ScratchFile
    private let queue: CompressionQueue<Data> = CompressionQueue()
    /// Where each PNG starts in the scratch file, and where the last ends.
    private var offsets: [Int] = [0]

    init(destination: ExportDestination) throws(ExportError) {
        self.destination = destination
        scratch = try ScratchFile(beside: destination.path)
    }

    static func numberWidth(for count: Int) -> Int { max(4, String(count).count) }

    static func suffix(of number: Int, width: Int) -> String { String(format: "-%0\(width)ld", number) }

    static func suffixes(count: Int) -> [String] { (1...count).map { suffix(of: $0, width: numberWidth(for: count)) } }

    func append(_ frame: Bitmap) throws(ExportError) {
        if let png: Data = queue.add(frame, { $0.file(of: frame) }) { try store(png) }
    }

    func finish(by deadline: DispatchTime, comment: String?) throws(ExportError) -> [String]? {
        guard let rest: [Data] = queue.finish(by: deadline) else { return nil }
        for png in rest { try store(png) }
        let pictures: Data = try scratch.contents()
        let suffixes: [String] = Self.suffixes(count: offsets.count - 1)
        return try destination.write(suffixes: suffixes) {
            pictures[offsets[$0]..<offsets[$0 + 1]].withPNGComment(comment)
        }
    }

    private func store(_ png: Data) throws(ExportError) {
        try scratch.append(png)
        offsets.append(offsets[offsets.count - 1] + png.count)
    }
}
