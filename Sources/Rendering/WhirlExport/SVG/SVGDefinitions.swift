import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// A document's `<defs>`: its gradients, clips, masks, filters, images and shared paths, each written once.
final class SVGDefinitions {
    private(set) var elements: [SVGElement] = []
    private var identifiers: [SVGElement: String] = [:]

    /// Defines an element if it is new, and returns the `url(#id)` that refers to it.
    func url(of element: SVGElement) -> String {
        "url(#\(identifier(of: element)))"
    }

    /// Defines an element if it is new, and returns a `<use>` that shows it.
    func use(_ element: SVGElement) -> SVGElement {
        SVGElement("use", ["xlink:href": "#" + identifier(of: element)])
    }

    /// Defines a filter, and returns its URL.
    func filter(_ primitives: [SVGElement], within region: Box) -> String {
        let filter = SVGElement(
            "filter", ["filterUnits": "userSpaceOnUse", "color-interpolation-filters": "sRGB"], children: primitives)
        return url(of: filter.framed(region.roundedOut))
    }

    /// Defines a mask, and returns its URL. SVG masks by luminance, not alpha, so the stencil is made white, or black
    /// on white when it is inverted.
    func mask(_ stencil: SVGFragment, within region: Box, isInverted: Bool) -> String {
        let level: SIMD4<Double> = SIMD4(0, 0, 0, isInverted ? 0 : 1)
        let flat: SVGElement = SVGTranslator.matrix(ColorTransform(red: level, green: level, blue: level))
        let drawn: Box = stencil.bounds.intersection(region)
        var parts: [SVGElement] = isInverted ? [SVGElement("rect", ["fill": "#ffffff"]).framed(region)] : []
        if !drawn.isEmpty { parts += stencil.grouped(["filter": filter([flat], within: drawn)]).elements }
        return url(of: SVGElement("mask", ["maskUnits": "userSpaceOnUse"], children: parts).framed(region))
    }

    /// Replaces each path whose data occurs more than once by a `<use>` of a single definition.
    func sharingOutlines(in elements: [SVGElement]) -> [SVGElement] {
        var counts: [String: Int] = [:]
        func count(_ element: SVGElement) {
            if let outline: String = element["d"] { counts[outline, default: 0] += 1 }
            for child in element.children { count(child) }
        }
        func share(_ element: SVGElement) -> SVGElement {
            var shared: SVGElement = element
            shared.children = element.children.map(share)
            guard let outline: String = element["d"], counts[outline] != 1, element["pathLength"] == nil,
                !element.children.contains(where: { $0["attributeName"] == "d" })
            else { return shared }
            shared = use(SVGElement("path", ["d": outline]))
            shared.attributes += element.attributes.filter { $0.name != "d" }
            shared.children = element.children
            return shared
        }
        for element in elements { count(element) }
        return elements.map(share)
    }

    private func identifier(of element: SVGElement) -> String {
        if let identifier: String = identifiers[element] { return identifier }
        let identifier = "\(element.name)\(elements.count + 1)"
        var defined: SVGElement = element
        defined.attributes.insert(SVGElement.Attribute(name: "id", value: identifier), at: 0)
        elements.append(defined)
        identifiers[element] = identifier
        return identifier
    }
}
