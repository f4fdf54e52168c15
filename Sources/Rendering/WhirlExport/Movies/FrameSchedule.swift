import Foundation

/// The times of a movie's frames, in seconds. They divide its duration evenly and stop one step short of the end,
/// so a whole period loops without a repeated frame.
package struct FrameSchedule: RandomAccessCollection, Sendable {
    package static let frameLimit: Int = 100_000
    private static let rates: ClosedRange<Double> = 0.01...1000

    /// Frames a second, adjusted to what the format can hold.
    package let rate: Double
    package let startIndex: Int = 0
    package let endIndex: Int
    private let start: Double
    let duration: Double

    /// - Parameter rate: Frames a second: 60 if nil.
    package init(start: Double = 0, duration: Double, rate: Double? = nil, format: ExportFormat) throws(ExportError) {
        let asked: Double = rate ?? 60
        guard duration > 0 else { throw ExportError("a movie's duration must be more than 0 seconds") }
        guard Self.rates.contains(asked) else {
            throw ExportError("a movie's rate must be from 0.01 to 1000 frames a second")
        }
        self.rate = Self.rate(nearest: asked, for: format)
        let count: Double = Swift.max(1, (duration * self.rate).rounded())
        guard count <= Double(Self.frameLimit) else {
            throw ExportError(
                String(format: "a movie has at most %ld frames, and this one would have %.9g", Self.frameLimit, count))
        }
        self.start = start
        self.duration = duration
        endIndex = Int(count)
    }

    /// Browsers show a frame of 10 ms or less for 100 ms. A GIF counts in hundredths of a second, and the others in
    /// thousandths.
    private static func rate(nearest asked: Double, for format: ExportFormat) -> Double {
        switch format {
        case .gif: 100 / Swift.max(2, (100 / asked).rounded())
        case .webp, .apng: Swift.min(asked, 90)
        default: asked
        }
    }

    /// A time that is a short decimal but for rounding is that decimal, so that the frame is the still at that time.
    package subscript(frame: Int) -> Double {
        let time: Double = start + duration * Double(frame) / Double(count)
        let decimal: Double = (time * 1e6).rounded() / 1e6
        return abs(decimal - time) <= 4 * time.ulp ? decimal : time
    }
}
