import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// A display list as an SVG document for pens and cutters: lines alone, in an Inkscape layer for each colour.
@MainActor
package struct Plot {
    private struct Layer {
        let color: String
        /// Of its thinnest stroke. It only makes a preview look like the scene.
        var lineWidth: Double?
        var lines: [Polyline] = []
    }

    package let data: Data
    /// The pens, the length of the lines, and the travel between them before and after they were put in order.
    package let summary: String
    /// Whether the list has bitmaps or emoji, which a pen cannot draw.
    package let hasSkippedPictures: Bool
    /// The names of the list's shaders, which a pen cannot draw either.
    package let skippedShaders: [String]

    /// What a dot is written as, since readers drop a line of no length.
    private static let dot: Vector = Vector(0.002, 0)

    /// The parameters are those of `SVGDocument`.
    package init(
        _ list: DisplayList, frame: CGRect, width: PhysicalLength? = nil, scale: Double = 1,
        comment: String? = nil, measurer: any ContentMeasurer
    ) throws(ExportError) {
        let page = try SVGPage(size: frame.size, width: width, scale: scale, comment: comment)
        // 0.005 mm, unless the file's three decimals cannot hold that.
        let tolerance: Double = max(0.001, min(0.005 / page.millimetresInPoint, 0.05))
        var tracer = PlotTracer(page: page.box, tolerance: tolerance, measurer: measurer)
        var layers: [Layer]
        do {
            layers = try Self.layers(of: tracer.marks(in: list, corner: Vector(frame.origin)), tracer: tracer)
        } catch {
            throw ExportError("cannot plot the scene: \(error)")
        }
        let travelBefore: Double = layers.reduce(0) { $0 + $1.lines.travel }
        for index in layers.indices {
            layers[index].lines = OverlapRemover.removingOverlaps(
                from: layers[index].lines, on: page.box, tolerance: tolerance / 5
            )
            .routed(joiningWithin: 2 * tolerance)
        }
        var root: SVGElement = page.root(
            children: layers.enumerated().map { Self.element(of: $1, number: $0 + 1, on: page) })
        root["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
        data = Data(root.document.utf8)
        hasSkippedPictures = tracer.hasSkippedPictures
        skippedShaders = tracer.skippedShaders.sorted()

        func counted(_ count: Int, _ noun: String) -> String { "\(count) \(noun)\(count == 1 ? "" : "s")" }
        func measured(_ length: Double) -> String { String(format: "%.0f mm", length * page.millimetresInPoint) }
        let lines: [Polyline] = layers.flatMap(\.lines)
        let drawn: Double = lines.reduce(0) { $0 + $1.length }
        let travelAfter: Double = layers.reduce(0) { $0 + $1.lines.travel }
        summary =
            "\(counted(layers.count, "layer")), \(counted(lines.count, "line")), \(measured(drawn)) drawn; "
            + "travel \(measured(travelBefore)) before ordering and \(measured(travelAfter)) after"
    }

    /// In the order in which the colours first appear.
    private static func layers(of marks: [PlotTracer.Mark], tracer: PlotTracer) throws(PathError) -> [Layer] {
        var layers: [Layer] = []
        var indices: [String: Int] = [:]
        for mark in marks {
            let lines: [Polyline] = try tracer.lines(of: mark)
            let color: String = mark.color.svg
            guard !lines.isEmpty else { continue }
            let index: Int = indices[color] ?? layers.count
            if indices.updateValue(index, forKey: color) == nil { layers.append(Layer(color: color)) }
            layers[index].lines += lines
            guard let stroke: StrokeStyle = mark.stroke else { continue }
            let width: Double =
                stroke.lineWidth * Affine(mark.context.transform, near: mark.path.controlBox.center).magnification
            layers[index].lineWidth = min(width, layers[index].lineWidth ?? width)
        }
        return layers
    }

    /// Plotters' drivers take a layer's number from the start of its label.
    private static func element(of layer: Layer, number: Int, on page: SVGPage) -> SVGElement {
        SVGElement(
            "g",
            [
                "id": "layer\(number)", "inkscape:groupmode": "layer", "inkscape:label": "\(number) \(layer.color)",
                "fill": "none", "stroke": layer.color,
                "stroke-width": (layer.lineWidth ?? 0.25 / page.millimetresInPoint).preciseSVG,
                "stroke-linecap": "round", "stroke-linejoin": "round",
            ],
            children: layer.lines.map {
                SVGElement("path", ["d": Path(polylines: [$0.length < dot.x ? [$0[0], $0[0] + dot] : $0]).svg])
            })
    }
}
