import Foundation
import WhirlGeometry
import WhirlGraphics

extension CairoReader {
    /// The content under the element's mask, if it has one.
    func masked(_ content: Fragment, as node: XMLTree, in context: Context) -> Fragment {
        guard let mask: XMLTree = target(of: node["mask"]) else { return content }
        var inner = Context(transform: context.transform, visible: context.visible)
        // Cairo 1.16 writes the mask of a gradient in the gradient's coordinates.
        if let gradient: XMLTree = target(of: node["fill"]) {
            inner.transform = gradient.transform("gradientTransform").concatenating(inner.transform)
        }
        // A mask goes by luminance. To go by alpha, Cairo wraps its content in a filter that makes it white.
        let isAlpha: Bool = mask.children.allSatisfy {
            ["url(#alpha)", "url(#filter-remove-color)"].contains($0["filter"])
        }
        let stencil: Fragment =
            isAlpha
            ? mask.children.reduce(Fragment()) { $0 + children(of: $1, in: inner) } : children(of: mask, in: inner)
        return masked(content, by: stencil, isAlpha: isAlpha || stencil.items.areWhite, within: context.visible)
    }

    private func masked(_ content: Fragment, by stencil: Fragment, isAlpha: Bool, within visible: Box) -> Fragment {
        guard let first: DisplayItem = stencil.items.first else { return Fragment() }
        if isAlpha, let painted: Fragment = stencil.painted(like: content) { return painted }
        if stencil.items.count == 1, case .group(.clip(let path, let style), let items) = first.content {
            let rest = Fragment(items: items, bounds: stencil.bounds)
            return clip(masked(content, by: rest, isAlpha: isAlpha, within: visible), to: path, style: style)
        }
        // A group's opacity is written as a mask of one translucent rectangle.
        if isAlpha, stencil.items.count == 1, case .fill(let path, let style, .color(let color)) = first.content {
            return clip(faded(content, by: color.alpha), to: path, style: style, within: visible)
        }
        guard storeImage != nil else {
            omissions.insert("masks")
            return content
        }
        guard !isAlpha else { return content.grouped(.mask(stencil.items), within: stencil.bounds) }
        let luminance: PixelFilter = .colorMatrix(
            red: .zero, green: .zero, blue: .zero, alpha: SIMD4(0.2125, 0.7154, 0.0721, 0), offset: .zero)
        let backdrop = DisplayItem(.fill(Path(stencil.bounds.rect), FillStyle(), .color(.black)))
        return content.grouped(
            .mask([DisplayItem(.group(.filter(luminance), [backdrop] + stencil.items))]), within: stencil.bounds)
    }
}

extension CairoReader.Fragment {
    /// Cairo 1.18 writes a shape that has a blend mode as a sheet of its colour, masked by the shape in white.
    /// - Returns: These shapes in that colour, or nil if they and the sheet are not of that kind.
    fileprivate func painted(like sheet: Self) -> Self? {
        guard sheet.items.count == 1, case .fill(let rect, _, .color(let color)) = sheet.items[0].content,
            rect.rectangle != nil, sheet.bounds.contains(bounds)
        else { return nil }
        var result: Self = self
        for (index, item) in items.enumerated() {
            switch item.content {
            case .fill(let path, let style, .color(.white)):
                result.items[index].content = .fill(path, style, .color(color))
            case .stroke(let path, let style, .color(.white)):
                result.items[index].content = .stroke(path, style, .color(color))
            default: return nil
            }
        }
        return result
    }
}

extension DisplayList {
    /// Whether the luminance of each pixel is its alpha.
    fileprivate var areWhite: Bool {
        allSatisfy { item in
            switch item.content {
            case .fill(_, _, .color(let color)), .stroke(_, _, .color(let color)):
                color.faded(by: 0) == RGBA.white.faded(by: 0)
            case .group(.clip, let items): items.areWhite
            default: false
            }
        }
    }
}
