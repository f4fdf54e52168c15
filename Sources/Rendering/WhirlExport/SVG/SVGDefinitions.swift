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
            guard let outline: String = element["d"], counts[outline] != 1 else { return shared }
            shared = use(SVGElement("path", ["d": outline]))
            shared.attributes += element.attributes.filter { $0.name != "d" }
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
