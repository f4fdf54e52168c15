import Foundation
import WhirlRendering

/// Writes a movie or numbered PNGs, a frame at a time, in memory that does not grow with their number.
///
/// Nothing appears at the destination until the movie is finished. To cancel, release the writer.
package final class MovieWriter {
    package let schedule: FrameSchedule
    private let encoder: any MovieEncoder
    private var frameCount: Int = 0
    private var size: PixelSize?
    private var writtenPaths: [String]?

    /// `start`, `duration` and `rate` are as in `FrameSchedule`.
    /// - Parameters:
    ///   - quality: From 1 to 100, for a format that `takesQuality`. With nil no loss can be seen.
    ///   - isOpaque: Whether every pixel of every frame is sure to be.
    ///   - searchPath: The folders in which to look for ffmpeg.
    package init(
        to destination: ExportDestination, start: Double = 0, duration: Double, rate: Double? = nil,
        quality: Int? = nil, isOpaque: Bool = false,
        searchPath: String = ProcessInfo.processInfo.environment["PATH"] ?? ""
    ) throws(ExportError) {
        schedule = try FrameSchedule(start: start, duration: duration, rate: rate, format: destination.format)
        switch destination.format {
        case .png: encoder = try PNGSequenceEncoder(destination: destination)
        case .apng: encoder = try APNGEncoder(destination: destination, rate: schedule.rate)
        case .gif, .mp4, .webp, .webm, .mov:
            encoder = try VideoEncoder(
                destination: destination, rate: schedule.rate, quality: quality, isOpaque: isOpaque,
                searchPath: searchPath)
        case .svg, .json: throw ExportError("\(destination.path) is for shapes, and cannot be made of bitmaps")
        }
    }

    /// The time of the frame to append next, or nil when the movie has them all.
    package var nextTime: Double? { frameCount < schedule.count ? schedule[frameCount] : nil }

    /// The share of the frames that have been appended, from 0 to 1.
    package var progress: Double { Double(frameCount) / Double(schedule.count) }

    package func append(_ frame: Bitmap) throws(ExportError) {
        let size: PixelSize = self.size ?? PixelSize(width: frame.width, height: frame.height)
        guard !frame.pixels.isEmpty else { throw ExportError("frame \(frameCount + 1) has no pixels") }
        guard size == PixelSize(width: frame.width, height: frame.height) else {
            throw ExportError(
                "a movie cannot change size: frame \(frameCount + 1) is \(frame.width)x\(frame.height) pixels, "
                    + "and the first was \(size.width)x\(size.height)")
        }
        try encoder.append(frame)
        self.size = size
        frameCount += 1
    }

    /// Waits for the encoding, and puts the files in place.
    /// - Parameter comment: For the files' metadata.
    /// - Returns: The paths written.
    @discardableResult
    package func finish(comment: String? = nil) throws(ExportError) -> [String] {
        try finish(by: .distantFuture, comment: comment) ?? []
    }

    /// Like `finish()`, but does not wait for the encoding, which suits the window. Call it until it returns the paths.
    package func finishIfReady(comment: String? = nil) throws(ExportError) -> [String]? {
        try finish(by: .now(), comment: comment)
    }

    private func finish(by deadline: DispatchTime, comment: String?) throws(ExportError) -> [String]? {
        guard frameCount > 0 else { throw ExportError("a movie needs at least one frame") }
        if writtenPaths == nil { writtenPaths = try encoder.finish(by: deadline, comment: comment) }
        return writtenPaths
    }
}
