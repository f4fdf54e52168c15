import CPNG
import Foundation
import WhirlGeometry
import WhirlRendering

/// An animated PNG (PNG, third edition, section 11.3.6), in which each frame replaces the rectangle that has changed.
///
/// ffmpeg would blend some frames over the last, with no option against it, and Pillow reads the alpha of those wrongly.
final class APNGEncoder: MovieEncoder {
    private let destination: ExportDestination
    private let scratch: ScratchFile
    /// The time between frames in seconds, as a numerator in the upper half and a denominator in the lower.
    private let delay: Int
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
        let changed: CGRect = frame.changes(since: previous)
        let png: Data
        do { png = try frame.cropped(to: changed).pngData() } catch { throw ExportError(error.description) }
        // A PNG starts with a signature and its header chunk. The count of frames is filled in at the end.
        if previous == nil { try scratch.append(png.prefix(Self.headerLength) + animationControl) }
        let place: [Int] = [changed.width, changed.height, changed.minX, changed.minY].map { Int($0) }
        try scratch.append(Self.chunk("fcTL", Data(words: [nextNumber()] + place + [delay]) + [0, 0]))
        var position: Int = Self.headerLength
        while position < png.count {
            let end: Int = position + 12 + png[position..<position + 4].reduce(0) { $0 << 8 | Int($1) }
            if png[(position + 4)...].starts(with: "IDAT".utf8) {
                let pixels: Data = png[position + 8..<end - 4]
                try scratch.append(
                    previous == nil ? png[position..<end] : Self.chunk("fdAT", Data(words: [nextNumber()]) + pixels))
            }
            position = end
        }
        previous = frame
        frameCount += 1
    }

    func finish(by deadline: DispatchTime) throws(ExportError) -> [String]? {
        try scratch.append(Self.chunk("IEND", Data()))
        try scratch.write(animationControl, at: Self.headerLength)
        return [try destination.write(try scratch.contents())]
    }

    private static let headerLength: Int = 33

    /// Zero plays means for ever.
    private var animationControl: Data { Self.chunk("acTL", Data(words: [frameCount, 0])) }

    private func nextNumber() -> Int {
        defer { sequenceNumber += 1 }
        return sequenceNumber
    }

    private static func chunk(_ name: String, _ contents: Data) -> Data {
        let body: [UInt8] = Array(name.utf8) + contents
        return Data(words: [contents.count]) + body + Data(words: [Int(crc32(0, body, UInt32(body.count)))])
    }
}

extension Data {
    /// Four bytes for each, the most significant first.
    fileprivate init(words: [Int]) {
        self.init(words.flatMap { word in [24, 16, 8, 0].map { UInt8(truncatingIfNeeded: word >> $0) } })
    }
}

extension Bitmap {
    /// The rectangle around the pixels that differ, which has at least one.
    fileprivate func changes(since earlier: Bitmap?) -> CGRect {
        guard let earlier else { return CGRect(x: 0, y: 0, width: width, height: height) }
        var lower = SIMD2<Int>(width, height)
        var upper = SIMD2<Int>.zero
        for y in 0..<height {
            let row: Range<Int> = y * width..<(y + 1) * width
            guard let first: Int = row.first(where: { pixels[$0] != earlier.pixels[$0] }),
                let last: Int = row.last(where: { pixels[$0] != earlier.pixels[$0] })
            else { continue }
            lower = pointwiseMin(lower, SIMD2(first % width, y))
            upper = pointwiseMax(upper, SIMD2(last % width, y) &+ 1)
        }
        return upper == .zero ? CGRect(x: 0, y: 0, width: 1, height: 1) : Box(Vector(lower), Vector(upper)).rect
    }
}
