import WhirlExport

/// Makes a movie in any format from the frames of a `FrameCapture`. To cancel, release it.
@MainActor
package struct MovieCapture {
    private enum Writer {
        case bitmaps(MovieWriter)
        case vectors(VectorMovieWriter)
    }

    package let schedule: FrameSchedule
    private let writer: Writer
    private let options: CaptureOptions

    /// `start`, `duration` and `rate` are as in `FrameSchedule`.
    package init(
        to file: ExportDestination, start: Double, duration: Double, rate: Double?, options: CaptureOptions,
        measurer: any ContentMeasurer
    ) throws(ExportError) {
        self.options = options
        schedule = try FrameSchedule(start: start, duration: duration, rate: rate, format: file.format)
        writer =
            file.format.isVector
            ? .vectors(
                VectorMovieWriter(to: file, schedule: schedule, isPartial: options.isPartial, measurer: measurer))
            : .bitmaps(
                try MovieWriter(
                    to: file, start: start, duration: duration, rate: rate, quality: options.quality,
                    isOpaque: options.background?.alpha ?? 1 == 1))
    }

    /// The time of the frame to append next, or nil when the movie has them all.
    package var nextTime: Double? {
        switch writer {
        case .bitmaps(let movie): movie.nextTime
        case .vectors(let movie): movie.nextTime
        }
    }

    /// The share of the frames that have been appended, from 0 to 1.
    package var progress: Double {
        switch writer {
        case .bitmaps(let movie): movie.progress
        case .vectors(let movie): movie.progress
        }
    }

    package func appendFrame(of capture: FrameCapture) throws {
        switch writer {
        case .bitmaps(let movie): try movie.append(capture.bitmap())
        case .vectors(let movie):
            let source: any FrameSource = capture.source
            try movie.append(
                source.displayList, frame: source.region, background: source.background, scale: options.scale)
            if movie.nextTime == nil { movie.warnings.forEach(source.warn) }
        }
    }

    /// Puts the files in place.
    /// - Parameter waits: whether to wait for an encoder. If not, call this until it returns the paths.
    /// - Returns: the paths written.
    @discardableResult
    package func finish(comment: String?, waits: Bool = true) throws(ExportError) -> [String]? {
        switch writer {
        case .bitmaps(let movie): waits ? try movie.finish(comment: comment) : try movie.finishIfReady(comment: comment)
        case .vectors(let movie): [try movie.finish(width: options.width, comment: comment)]
        }
    }
}
