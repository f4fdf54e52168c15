import Foundation
import WhirlRendering

/// An animated PNG (PNG, third edition, section 11.3.6), in which each frame replaces the rectangle that has changed.
///
/// ffmpeg would blend some frames over the last, with no option against it, and Pillow reads the alpha of those wrongly.
final class APNGEncoder: MovieEncoder {
    /// The rectangle that a frame replaces, and its compressed pixels.
    private typealias Patch = (columns: Range<Int>, rows: Range<Int>, pixels: Data)

    /// That of the signature and the header chunk.
    static let headerLength: Int = 33

    private let destination: ExportDestination
    private let scratch: ScratchFile
    /// The time between frames in seconds, as a numerator in the upper half and a denominator in the lower.
    private let delay: Int
    private let queue: CompressionQueue<Patch> = CompressionQueue()
    private var previous: Bitmap?
    private var frameCount: Int = 0
    /// Frames and their data share one numbering.
    private var sequenceNumber: Int = 0

    init(destination: ExportDestination, rate: Double) throws(ExportError) {
        self.destination = destination
        scratch = try ScratchFile(beside: destination.path)
        let numerator: Double = min(1000, 65_535 / rate).rounded(.down)
        delay = Int(numerator) << 16 | Int((numerator * rate).rounded())
    }

    func append(_ frame: Bitmap) throws(ExportError) {
        // The count of frames is filled in at the end.
        if previous == nil {
            try scratch.append(PNGChunk.start(width: frame.width, height: frame.height) + animationControl)
        }
        let oldest: Patch? = queue.add(frame) { [previous] compressor in
            let (columns, rows): (Range<Int>, Range<Int>) = frame.changes(since: previous)
            return (columns, rows, compressor.compress(frame, columns: columns, rows: rows))
        }
        previous = frame
        if let oldest { try store(oldest) }
    }

    func finish(by deadline: DispatchTime, comment: String?) throws(ExportError) -> [String]? {
        guard let rest: [Patch] = queue.finish(by: deadline) else { return nil }
        for patch in rest { try store(patch) }
        try scratch.append(PNGChunk.end)
        try scratch.write(animationControl, at: Self.headerLength)
        return [try destination.write(parts: scratch.contents().withPNGComment(comment))]
    }

    /// Zero plays means for ever.
    private var animationControl: Data { PNGChunk.named("acTL", PNGChunk.words([frameCount, 0])) }

    private func store(_ patch: Patch) throws(ExportError) {
        let place: [Int] = [patch.columns.count, patch.rows.count, patch.columns.lowerBound, patch.rows.lowerBound]
        try scratch.append(PNGChunk.named("fcTL", PNGChunk.words([nextNumber()] + place + [delay]) + [0, 0]))
        try scratch.append(
            frameCount == 0
                ? PNGChunk.named("IDAT", patch.pixels)
                : PNGChunk.named("fdAT", PNGChunk.words([nextNumber()]) + patch.pixels))
        frameCount += 1
    }

    private func nextNumber() -> Int {
        defer { sequenceNumber += 1 }
        return sequenceNumber
    }
}

extension Bitmap {
    /// The rectangle around the pixels that differ, which has at least one.
    fileprivate func changes(since earlier: Bitmap?) -> (columns: Range<Int>, rows: Range<Int>) {
        guard let earlier else { return (0..<width, 0..<height) }
        let rows: [Int] = (0..<height).filter { differs(from: earlier, in: 0..<width, ofRow: $0) }
        guard let top: Int = rows.first, let bottom: Int = rows.last else { return (0..<1, 0..<1) }
        var left: Int = width
        var right: Int = 0
        for y in rows {
            if differs(from: earlier, in: 0..<left, ofRow: y) {
                left = (0..<left).first { self[$0, y] != earlier[$0, y] } ?? left
            }
            if differs(from: earlier, in: right..<width, ofRow: y) {
                right = (right..<width).last { self[$0, y] != earlier[$0, y] }.map { $0 + 1 } ?? right
            }
        }
        return (left..<right, top..<bottom + 1)
    }

    private func differs(from other: Bitmap, in columns: Range<Int>, ofRow y: Int) -> Bool {
        let start: Int = y * width + columns.lowerBound
        return pixels.withUnsafeBufferPointer { own in
            other.pixels.withUnsafeBufferPointer { theirs in
                guard let own = own.baseAddress, let theirs = theirs.baseAddress else { return false }
                return memcmp(own + start, theirs + start, columns.count * MemoryLayout<Pixel>.stride) != 0
            }
        }
    }
}
