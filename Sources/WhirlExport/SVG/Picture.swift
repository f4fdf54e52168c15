import WhirlGeometry
import WhirlSDL

/// Elements in the page's coordinates, back to front.
struct Picture {
    var elements: [Element] = []
    /// Around all that they draw.
    var bounds: Box = Box()
    /// Whether one of them meets what is behind it by a blend mode.
    var blends: Bool = false

    mutating func append(_ element: Element, bounds: Box) {
        elements.append(element)
        self.bounds = self.bounds.union(bounds)
    }

    mutating func append(_ other: Picture) {
        elements += other.elements
        (bounds, blends) = (bounds.union(other.bounds), blends || other.blends)
    }

    /// As one element, which hides the backdrop from blend modes inside.
    func grouped(_ attributes: KeyValuePairs<String, String?>) -> Picture {
        elements.isEmpty ? Picture() : Picture(elements: [Element("g", attributes, children: elements)], bounds: bounds)
    }
}
