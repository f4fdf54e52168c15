import Foundation
import WhirlGeometry

/// How much of each pixel in a box a path covers, in 255ths, with the top row first.
package struct CoverageMask: Sendable {
    package var bounds: Box
    package var levels: [UInt8]
}

/// Finds the coverage of a path that crosses itself far too often to tessellate, by counting windings at 64 points in
/// each pixel. The time depends on the area and on the height of the edges, and not on their crossings.
package struct CoverageRasterizer {
    /// From about this many crossings, most of a tessellation's triangles would be smaller than a pixel.
    private static let manyCrossings: Double = 30_000
    /// In pixels, for all the edges together. It takes about a second.
    private static let greatestHeight: Double = 30_000_000
    private static let rowsInPixel: Int = 16
    private static let columnsInPixel: Int = 4

    /// In sample rows and columns.
    private struct Edge {
        var rows: Range<Int>
        /// Where the edge meets its first row.
        var start: Double
        var slope: Double
        var winding: Int32
    }

    private var outlines: Polylines = Polylines()
    private var stroker: StrokeTessellator = StrokeTessellator()

    package init() {}

    package static func isSuitable(_ path: Path) -> Bool {
        path.points.count > 256 && path.expectedCrossings >= manyCrossings
    }

    /// - Parameter clip: The pixels that matter.
    package mutating func fill(_ path: Path, style: FillStyle, transform: ProjectionTransform, clip: Box)
        throws(PathError) -> CoverageMask
    {
        try Flattener().flatten(path, transform: transform, clip: clip.rect, into: &outlines)
        return try Self.mask(of: outlines, isEvenOdd: style.isEOFilled, opacity: 1, clip: clip)
    }

    package mutating func stroke(_ path: Path, style: StrokeStyle, transform: ProjectionTransform, clip: Box)
        throws(PathError) -> CoverageMask
    {
        let coverage: Double = try stroker.outline(path, style: style, transform: transform, clip: clip.rect)
        return try Self.mask(of: stroker.outlines, isEvenOdd: false, opacity: coverage, clip: clip)
    }

    private static func mask(of outlines: Polylines, isEvenOdd: Bool, opacity: Double, clip: Box) throws(PathError)
        -> CoverageMask
    {
        var bounds = Box()
        for point in outlines.points { bounds.include(point) }
        bounds = bounds.intersection(clip)
        guard !bounds.isEmpty else { return CoverageMask(bounds: Box(), levels: []) }
        bounds = Box(lower: bounds.lower.rounded(.down), upper: bounds.upper.rounded(.up))
        let width = Int(bounds.size.x)
        let height = Int(bounds.size.y)
        var waiting: ArraySlice<Edge> = try edges(of: outlines, in: bounds)[...]
        var active: [Edge] = []
        var steps = [Int32](repeating: 0, count: rowsInPixel * (columnsInPixel * width + 1))
        var counts = [UInt8](repeating: 0, count: width)
        var levels: [UInt8] = []
        levels.reserveCapacity(width * height)
        let levelOfCount: [UInt8] = (0...64).map { UInt8((Double($0) / 64 * 255 * opacity).rounded()) }
        for top in stride(from: 0, to: rowsInPixel * height, by: rowsInPixel) {
            active.removeAll { $0.rows.upperBound <= top }
            while let edge: Edge = waiting.first, edge.rows.lowerBound < top + rowsInPixel {
                active.append(waiting.removeFirst())
            }
            steps.withUnsafeMutableBufferPointer { steps in
                addSteps(of: active, top: top, to: steps)
                countInside(steps, windingMask: isEvenOdd ? 1 : ~0, into: &counts)
                steps.update(repeating: 0)
            }
            levels += counts.lazy.map { levelOfCount[Int($0)] }
        }
        return CoverageMask(bounds: bounds, levels: levels)
    }

    /// The edges that cross a row of samples, from the top down.
    private static func edges(of outlines: Polylines, in bounds: Box) throws(PathError) -> [Edge] {
        let scale = Vector(Double(columnsInPixel), Double(rowsInPixel))
        func row(_ y: Double) -> Int { Int(min(max(y - 0.5, 0), bounds.size.y * scale.y).rounded(.up)) }
        var edges: [Edge] = []
        for contour in outlines.contours where !contour.range.isEmpty {
            var from: Vector = (outlines.points[contour.range.upperBound - 1] - bounds.lower) * scale
            for point in outlines.points[contour.range] {
                let to: Vector = (point - bounds.lower) * scale
                defer { from = to }
                let rows: Range<Int> = row(min(from.y, to.y))..<row(max(from.y, to.y))
                guard !rows.isEmpty else { continue }
                let slope: Double = (to.x - from.x) / (to.y - from.y)
                let start: Double = from.x + (Double(rows.lowerBound) + 0.5 - from.y) * slope
                edges.append(Edge(rows: rows, start: start, slope: slope, winding: to.y > from.y ? 1 : -1))
            }
        }
        guard Double(edges.reduce(0) { $0 + $1.rows.count }) <= greatestHeight * scale.y else {
            throw .tooManyCrossings
        }
        return edges.sorted { $0.rows.lowerBound < $1.rows.lowerBound }
    }

    /// Records where the winding number changes along one row of pixels. `steps` holds a column's rows together.
    private static func addSteps(of edges: [Edge], top: Int, to steps: UnsafeMutableBufferPointer<Int32>) {
        let lastColumn = Double(steps.count / rowsInPixel - 1)
        for edge in edges {
            for row in edge.rows.clamped(to: top..<top + rowsInPixel) {
                // Each row's samples are shifted differently, so that a pixel has 64 positions across.
                let shift: Double = (Double(row &* 7 & 15) + 0.5) / 16
                let x: Double = edge.start + Double(row &- edge.rows.lowerBound) * edge.slope + shift
                steps[Int(x > 0 ? min(x, lastColumn) : 0) &* rowsInPixel &+ row &- top] &+= edge.winding
            }
        }
    }

    /// Sums the steps from left to right, all sixteen rows at once, and counts each pixel's samples that are inside.
    private static func countInside(
        _ steps: UnsafeMutableBufferPointer<Int32>, windingMask: Int32, into counts: inout [UInt8]
    ) {
        let columns = UnsafeRawBufferPointer(steps)
        var windings: SIMD16<Int32> = .zero
        for pixel in counts.indices {
            var inside: SIMD16<Int32> = .zero
            for column in pixel * columnsInPixel..<(pixel + 1) * columnsInPixel {
                windings &+= columns.loadUnaligned(fromByteOffset: 4 * rowsInPixel * column, as: SIMD16<Int32>.self)
                let masked: SIMD16<Int32> = windings & windingMask
                // A number or its negation has the sign bit set, unless it is 0.
                inside &-= (masked | (0 &- masked)) &>> 31
            }
            counts[pixel] = UInt8(inside.wrappedSum())
        }
    }
}
