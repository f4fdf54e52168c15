import Foundation

/// The masks in an SVG that are no more than clips. Figma writes one for a layer that is used as a mask, and for a stroke
/// on the inside of a shape. Cairo would make a bitmap of each.
struct OpaqueMasks {
    private static let shapes: Set<String> = ["path", "rect", "circle", "ellipse", "polygon"]
    private static let whites: Set<String> = ["white", "#fff", "#ffffff"]

    private let identifiers: Set<String>

    init(among elements: [XMLTree]) {
        // An element cannot have two clips.
        let besideClips: [String] = elements.filter { $0["clip-path"] != nil }.compactMap { $0["mask"] }
        identifiers = Set(elements.filter(Self.isOpaqueMask).compactMap { $0["id"] }).filter {
            !besideClips.contains("url(#\($0))")
        }
    }

    var isEmpty: Bool { identifiers.isEmpty }

    func contains(_ element: XMLTree) -> Bool { element.name == "mask" && identifiers.contains(element["id"] ?? "") }

    /// The document's text with these masks as clips, or nil if there are none.
    func madeClips(in text: String) -> String? {
        guard !isEmpty else { return nil }
        let elements: [String] = text.split(separator: /<mask\s/, omittingEmptySubsequences: false).enumerated().map {
            index, part in
            let tag: Substring = part.prefix { $0 != ">" }
            let isClip: Bool =
                tag.firstMatch(of: /(?:^|\s)id=["']([^"']*)/).map { identifiers.contains(String($0.1)) } ?? false
            return index == 0
                ? String(part)
                : isClip
                    ? "<clipPath " + part.replacing("</mask>", with: "</clipPath>", maxReplacements: 1)
                    : "<mask " + part
        }
        return elements.joined().replacing(/mask(\s*[=:]\s*["']?url\(#([^)]*)\))/) { match in
            identifiers.contains(String(match.2)) ? "clip-path" + match.1 : String(match.0)
        }
    }

    private static func isOpaqueMask(_ mask: XMLTree) -> Bool {
        guard mask.name == "mask", !mask.children.isEmpty, mask["maskContentUnits"] != "objectBoundingBox" else {
            return false
        }
        return mask.children.allSatisfy { shape in
            let fill: String = (shape["fill"] ?? mask["fill"] ?? "black").lowercased()
            let isOpaque: Bool =
                whites.contains(fill) || mask["mask-type"] == "alpha" && fill != "none" && !fill.contains("(")
            return isOpaque && shapes.contains(shape.name) && shape["fill-rule"] == shape["clip-rule"]
                && ["stroke", "opacity", "fill-opacity", "class"].allSatisfy { shape[$0] == nil }
        }
    }
}
