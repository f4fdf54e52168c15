import Foundation
import WhirlGeometry

/// The area of a document in points, and its size on paper.
struct SVGPage {
    let box: Box
    /// The unit on paper, and how many of them a point takes.
    private let unit: String?
    private let factor: Double
    private let metadata: [SVGElement]

    /// - Parameter width: If nil, a point is `scale` pixels.
    init(size: CGSize, width: PhysicalLength?, scale: Double, comment: String?) throws(ExportError) {
        var element = SVGElement("metadata")
        element.text = comment
        metadata = comment == nil ? [] : [element]
        box = Box(lower: .zero, upper: Vector(size.width, size.height))
        guard !box.isEmpty, box.size.isFinite else { throw ExportError("the picture has no area") }
        unit = width?.unit
        factor = width.map { $0.value / size.width } ?? scale
    }

    var millimetresInPoint: Double { factor * PhysicalLength.millimetres[unit ?? "px", default: 1] }

    /// The root of a document with definitions, in which outlines are shared.
    func root(children: [SVGElement], sharing definitions: SVGDefinitions) -> SVGElement {
        let shared: [SVGElement] = definitions.sharingOutlines(in: children)
        return root(
            children: definitions.elements.isEmpty
                ? shared : [SVGElement("defs", children: definitions.elements)] + shared)
    }

    func root(children: [SVGElement]) -> SVGElement {
        func length(_ points: Double) -> String { String(format: "%.9g", points * factor) + (unit ?? "") }
        return SVGElement(
            "svg",
            [
                "xmlns": "http://www.w3.org/2000/svg", "xmlns:xlink": "http://www.w3.org/1999/xlink",
                "width": length(box.size.x), "height": length(box.size.y),
                "viewBox": "0 0 \(box.size.x.svg) \(box.size.y.svg)",
            ], children: metadata + children)
    }
}
