import Foundation

/// Turns a stroke into an outline to be filled by the non-zero rule: cuts dashes, flattens the centreline and offsets
/// it. Its buffers are reused between calls.
package struct StrokeOutliner: Sendable {
    private var dasher: Dasher = Dasher()
    private var centerline: Centerline = Centerline()
    private var offsetter: StrokeOffsetter = StrokeOffsetter()

    package init() {}

    /// Returns the stroke's outline. The outline and all arguments are in the path's own coordinates.
    /// - Parameters:
    ///   - widening: Multiplies the stroke's width, but not the length of its caps.
    ///   - tolerance: How far the sides of a curve may stray.
    ///   - visible: The outline need only be correct inside this rectangle.
    package mutating func outline(
        _ path: Path, style: StrokeStyle, widening: Double = 1, tolerance: Double, visible: CGRect?
    ) throws(PathError) -> Path {
        let radius: Double = abs(style.lineWidth.native) / 2 * widening
        guard radius > 0, radius.isFinite else { return Path() }
        offsetter.style = style
        offsetter.radius = radius
        offsetter.tolerance = tolerance
        offsetter.outline.removeAll()

        let box: Box? = visible.map { Box($0).outset(by: style.reach * widening) }
        var stroked: Path = path
        if let pattern = DashPattern(style) {
            try dasher.dash(path, pattern: pattern, style: style, visible: box)
            stroked = dasher.dashes
        }
        var pointCount = 0
        for subpath in stroked.subpaths {
            try centerline.follow(stroked.segments(of: subpath), radius: radius, tolerance: tolerance, visible: box)
            pointCount += centerline.chords.count + (subpath.isClosed ? 0 : 1)
            guard pointCount <= Flattener.pointLimit else { throw .tooManyPoints }
            if centerline.chords.isEmpty {
                offsetter.traceDot(at: subpath.start)
            } else if subpath.isClosed {
                offsetter.traceClosed(centerline.chords)
            } else {
                offsetter.traceOpen(centerline.chords)
            }
        }
        return offsetter.outline
    }
}

extension Path {
    /// The outline of a stroke, to be filled by the non-zero rule. It may cross itself.
    ///
    /// The sides of curves become lines, within 0.01 points or, for a small path, a ten-thousandth of its size. The
    /// result is empty if the flattened and dashed path has more than 2,000,000 points.
    public func strokedPath(_ style: StrokeStyle) -> Path {
        let size: Double = controlBox.extent + abs(style.lineWidth.native)
        let tolerance: Double = max(min(0.01, 1e-4 * size), 1e-8 * size)
        var outliner = StrokeOutliner()
        return (try? outliner.outline(self, style: style, tolerance: tolerance, visible: nil)) ?? Path()
    }
}
