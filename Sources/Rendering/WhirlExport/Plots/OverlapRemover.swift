import Foundation
import WhirlGeometry

/// Drops the parts of lines that run along earlier ones, such as the shared side of two squares, which a pen would
/// darken and a laser would burn twice. Segments are found through a grid of cells.
struct OverlapRemover {
    private let tolerance: Double
    private let cellSize: Double
    private var cells: [SIMD2<Int>: [(start: Vector, end: Vector)]] = [:]

    /// - Parameter tolerance: how far apart two lines may be and still count as one.
    static func removingOverlaps(from lines: [Polyline], on page: Box, tolerance: Double) -> [Polyline] {
        let meanLength: Double = lines.reduce(0) { $0 + $1.length } / Double(max(1, lines.reduce(0) { $0 + $1.count }))
        var remover = OverlapRemover(
            tolerance: tolerance, cellSize: max(page.extent / 4096, min(meanLength, page.extent / 64)))
        var dots: Set<Vector> = []
        return lines.flatMap { line in
            line.length > tolerance
                ? line.keeping { remover.add(from: $0, to: $1) } : dots.insert(line[0]).inserted ? [line] : []
        }
    }

    /// - Returns: the fractions of the segment that are new.
    private mutating func add(from start: Vector, to end: Vector) -> [ClosedRange<Double>] {
        let length: Double = (end - start).length
        guard length > tolerance else { return [0...1] }
        let direction: Vector = (end - start) / length
        var covered: [(from: Double, to: Double)] = []
        for cell in cells(from: start, to: end) {
            for other in cells[cell] ?? [] {
                // Along the segment, and across it.
                let a = Vector(direction.dot(other.start - start), direction.cross(other.start - start))
                let b = Vector(direction.dot(other.end - start), direction.cross(other.end - start))
                let slope: Double = (b.y - a.y) / (b.x - a.x)
                let from: Double = max(0, min(a.x, b.x))
                let to: Double = min(length, max(a.x, b.x))
                let distance: Double = max(abs(a.y + slope * (from - a.x)), abs(a.y + slope * (to - a.x)))
                if to - from > tolerance, abs(slope) < 0.01, distance <= tolerance { covered.append((from, to)) }
            }
            cells[cell, default: []].append((start, end))
        }
        var spans: [ClosedRange<Double>] = []
        var reached: Double = 0
        for (from, to) in covered.sorted(by: <) + [(length, length)] {
            if from - reached > tolerance { spans.append(reached / length...from / length) }
            reached = max(reached, to)
        }
        return spans
    }

    private func cells(from start: Vector, to end: Vector) -> Set<SIMD2<Int>> {
        let steps: Double = ((end - start).length / cellSize).rounded(.up)
        var found: Set<SIMD2<Int>> = []
        for step in stride(from: 0, to: steps, by: 1) {
            let box: Box = Box(start.mixed(with: end, by: step / steps), start.mixed(with: end, by: (step + 1) / steps))
                .outset(by: tolerance).scaled(by: Vector(repeating: 1 / cellSize))
            for x in Int(box.lower.x)...Int(box.upper.x) {
                for y in Int(box.lower.y)...Int(box.upper.y) { found.insert(SIMD2(x, y)) }
            }
        }
        return found
    }
}
