import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering
import WhirlTessellation

/// Finds the lines that a pen would draw for a display list: the middle of each stroke, and the edge of each fill.
@MainActor
struct PlotTracer {
    /// A shape, with what it inherits from the groups around it.
    struct Mark {
        let path: Path
        /// Nil for a fill.
        var stroke: StrokeStyle?
        var isEvenOdd: Bool = false
        let color: RGBA
        let context: Context
    }

    struct Context {
        /// From the item's coordinates to the page's.
        var transform: ProjectionTransform
        var clip: Clip?
        var recolorings: [ColorTransform] = []
    }

    /// What all the clips and masks around an item leave of the page, in a form for fills and in one for strokes.
    struct Clip {
        let boundary: Path
        let region: Region
    }

    /// As many as one path may have.
    private static let mostTiledPoints: Int = 2_000_000

    let page: Box
    /// How far a line may stray from its curve.
    let tolerance: Double
    let measurer: any ContentMeasurer
    private(set) var hasSkippedPictures: Bool = false
    /// The names of the Metal functions that were passed over.
    private(set) var skippedShaders: Set<String> = []

    /// - Parameter corner: the point of the list that is the page's origin.
    mutating func marks(in list: DisplayList, corner: Vector) throws(PathError) -> [Mark] {
        var all: [Mark] = []
        try add(list, in: Context(transform: Affine(origin: -corner).projection), to: &all)
        // A shape that is filled and then stroked is traced once, by the stroke's pen.
        return all.indices.filter { index in
            let mark: Mark = all[index]
            let next: Mark? = all.dropFirst(index + 1).first
            return mark.stroke != nil || next?.stroke == nil || next?.path != mark.path
                || next?.context.transform != mark.context.transform
        }.map { all[$0] }
    }

    /// On the page, and clipped.
    func lines(of mark: Mark) throws(PathError) -> [Polyline] {
        var lines: [Polyline]
        if let stroke: StrokeStyle = mark.stroke {
            lines = try flattened(mark.path.dashed(stroke, visible: nil), in: mark.context)
            if stroke.lineCap == .butt { lines.removeAll { $0.count == 2 && $0.isClosed } }
            if let clip: Clip = mark.context.clip { lines = lines.flatMap { clip.region.parts(of: $0) } }
        } else {
            lines = try area(of: mark.path, isEvenOdd: mark.isEvenOdd, in: mark.context).polylines(tolerance: tolerance)
        }
        let sheet = Region([page.rect.corners], isEvenOdd: false)
        // A line on the very edge may fall off the page when another program converts the units.
        let safe: Box = page.outset(by: -(page.size / 1000).rounded(.up) / 1000)
        return lines.flatMap { $0.allSatisfy(page.contains) ? [$0] : sheet.parts(of: $0) }
            .map { $0.map { $0.clamped(lowerBound: safe.lower, upperBound: safe.upper) } }
    }

    /// The boundary of what shows of a fill. So it follows a clip's edge, and leaves out where a path overlaps itself.
    private func area(of path: Path, isEvenOdd: Bool, in context: Context) throws(PathError) -> Path {
        let whole: Path = Path(polylines: try flattened(path, in: context)).boundary(evenOdd: isEvenOdd)
        return context.clip?.boundary.overlap(with: whole) ?? whole
    }

    private func clip(to boundary: Path) throws(PathError) -> Clip {
        Clip(boundary: boundary, region: Region(try boundary.polylines(tolerance: tolerance), isEvenOdd: false))
    }

    private mutating func add(_ list: DisplayList, in outer: Context, to marks: inout [Mark]) throws(PathError) {
        for item in list {
            var context: Context = outer
            context.transform = ProjectionTransform(item.transform).concatenating(outer.transform)
            func append(_ path: Path, _ paint: Paint, stroke: StrokeStyle? = nil, isEvenOdd: Bool = false) {
                guard let color: RGBA = paint.penColor else { return }
                marks.append(
                    Mark(
                        path: path, stroke: stroke, isEvenOdd: isEvenOdd, color: context.recolorings.apply(to: color),
                        context: context))
            }
            switch item.content {
            case .fill(let path, let style, let paint): append(path, paint, isEvenOdd: style.isEOFilled)
            case .stroke(let path, let style, let paint): if style.lineWidth > 0 { append(path, paint, stroke: style) }
            case .text(let run, let paint):
                if run.face.traits.hasColor { hasSkippedPictures = true }
                append(measurer.outline(of: run), paint)
            case .image: hasSkippedPictures = true
            case .group(.tiles(let grid), let tile): try add(tile, on: grid, in: context, to: &marks)
            case .group(let effect, let items):
                if let inner: Context = try self.context(inside: effect, context) {
                    try add(items, in: inner, to: &marks)
                }
            }
        }
    }

    private mutating func add(_ tile: DisplayList, on grid: TileGrid, in context: Context, to marks: inout [Mark])
        throws(PathError)
    {
        var sample: [Mark] = []
        try add(tile, in: context, to: &sample)
        guard !sample.isEmpty else { return }
        let part: Box = grid.part(seenIn: page, under: context.transform)
        let limit: Int = Self.mostTiledPoints / sample.reduce(1) { $0 + $1.path.points.count }
        guard let placements: [CGAffineTransform] = grid.placements(over: part, limit: limit) else {
            throw .tooManyPoints
        }
        let copies: DisplayList = placements.map { DisplayItem(.group(.plain, tile), transform: $0) }
        try add([DisplayItem(.group(.clip(Path(grid.area), FillStyle()), copies))], in: context, to: &marks)
    }

    /// Nil if the group has nothing for a pen. What changes only pixels, such as a blur or a shadow, is passed over.
    private mutating func context(inside effect: Effect, _ outer: Context) throws(PathError) -> Context? {
        var inner: Context = outer
        switch effect {
        case .opacity(let opacity): return opacity > 0 ? outer : nil
        case .backdropBlur: return nil
        case .shader(let shader): skippedShaders.insert(shader.name)
        case .recolor(let recoloring): inner.recolorings.append(recoloring)
        case .projection(let projection): inner.transform = projection.concatenating(outer.transform)
        case .clip(let path, let style):
            inner.clip = try clip(to: area(of: path, isEvenOdd: style.isEOFilled, in: outer))
        case .mask(let items):
            var stencil: [Mark] = []
            try add(items, in: outer, to: &stencil)
            var areas = Path()
            for mark in stencil {
                areas.addPath(
                    try area(
                        of: mark.stroke.map(mark.path.strokedPath) ?? mark.path, isEvenOdd: mark.isEvenOdd,
                        in: mark.context))
            }
            inner.clip = try clip(to: areas.boundary(evenOdd: false))
        default: break
        }
        return inner
    }

    private func flattened(_ path: Path, in context: Context) throws(PathError) -> [Polyline] {
        try path.polylines(tolerance: tolerance, transform: context.transform, clip: page.outset(by: 1).rect)
    }
}

extension Paint {
    /// A gradient's is its middle colour, or else its first that shows. Nil if nothing does.
    var penColor: RGBA? {
        let candidates: [RGBA] =
            switch self {
            case .color(let color): [color]
            case .gradient(let gradient): [gradient.color(at: 0.5)] + gradient.stops.map(\.color)
            case .mesh(let mesh): mesh.vertices.dropFirst(mesh.vertices.count / 2).map(\.color)
            }
        return candidates.first { $0.alpha > 0 }
    }
}
