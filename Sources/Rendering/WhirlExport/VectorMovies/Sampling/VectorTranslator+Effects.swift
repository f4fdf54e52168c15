import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

extension VectorTranslator {
    private static let mostTiles: Int = 2000

    func add(_ list: DisplayList, under effect: Effect, in context: Context, to result: inout [VectorItem]) {
        var inner: Context = context
        switch effect {
        case .plain, .wireframe, .blend(.normal): add(list, in: context, to: &result)
        case .recolor(let recoloring):
            inner.recolorings.append(recoloring)
            add(list, in: inner, to: &result)
        case .projection(let projection):
            inner.transform = projection.concatenating(context.transform)
            add(list, in: inner, to: &result)
        case .opacity(let opacity):
            if opacity > 0 { result += faded(items(of: list, in: context), by: min(opacity, 1)) }
        case .isolate: result += faded(items(of: list, in: context), by: 1)
        case .clip(let path, let style): result += clipped(list, to: path, style: style, in: context)
        case .mask(let shapes):
            let stencil: [VectorItem] = items(of: shapes, in: context)
            inner.visible = context.visible.intersection(stencil.bounds)
            result += masked(items(of: list, in: inner), by: stencil)
        case .blur(let radius):
            result += blurred(list, by: Shadow(color: .black, radius: radius, offset: .zero), as: .blur, in: context)
        case .shadow(let shadow) where shadow.blendMode != .normal:
            add([shadow.cast(by: list), DisplayItem(.group(.isolate, list))], in: context, to: &result)
        case .shadow(let shadow): result += blurred(list, by: shadow, as: .shadow, in: context)
        case .blend(let mode): blend(items(of: list, in: context), by: mode, into: &result)
        case .filter(let filter):
            inner.recolorings = []
            let primitives: [SVGElement] =
                SVGTranslator.primitives(of: filter) + context.recolorings.reversed().map(SVGTranslator.matrix)
            result += filtered(items(of: list, in: inner), by: primitives)
        case .shader(let shader):
            if context.place(Box(shader.area)) != nil { omit("the shader '\(shader.name)'") }
            add(list, in: context, to: &result)
        case .backdropBlur: if !items(of: list, in: context).isEmpty { omit("a material") }
        case .tiles(let grid):
            let part: Box = grid.part(seenIn: context.visible, under: context.transform)
            guard let placements: [CGAffineTransform] = grid.placements(over: part, limit: Self.mostTiles) else {
                return omit("more than \(Self.mostTiles) tiles")
            }
            let copies: DisplayList = placements.map { DisplayItem(.group(.plain, list), transform: $0) }
            result += clipped(copies, to: Path(grid.area), style: FillStyle(), in: context)
        }
    }

    /// A lone item takes the opacity itself, so it stays one layer as it starts to fade.
    func faded(_ items: [VectorItem], by opacity: Double) -> [VectorItem] {
        var result: [VectorItem] = items.count == 1 && !items[0].kind.blends ? items : group(items, as: .group)
        if !result.isEmpty { result[0].opacity *= opacity }
        return result
    }

    func masked(_ items: [VectorItem], by stencil: [VectorItem], isInverted: Bool = false) -> [VectorItem] {
        guard var mask: VectorItem = group(items, as: .mask(isInverted: isInverted)).first else { return [] }
        guard !stencil.isEmpty else { return isInverted ? items : [] }
        mask.stencil = stencil
        if !isInverted { mask.bounds = mask.bounds.intersection(stencil.bounds) }
        return [mask]
    }

    func filtered(_ items: [VectorItem], by primitives: [SVGElement]) -> [VectorItem] {
        guard !primitives.isEmpty, !items.isEmpty else { return items }
        guard isLottie else { return group(items, as: .filter(primitives)) }
        omit("a filter on pixels, such as alphaThreshold or a picture's tint")
        return items
    }

    /// Empty if there are no items.
    private func group(_ items: [VectorItem], as kind: VectorItem.Kind) -> [VectorItem] {
        items.isEmpty ? [] : [VectorItem(kind: kind, owner: owner, bounds: items.bounds, children: items)]
    }

    private func clipped(_ list: DisplayList, to path: Path, style: FillStyle, in context: Context) -> [VectorItem] {
        var inner: Context = context
        inner.recolorings = []
        let stencil: [VectorItem] = shape(
            path, VectorItem.ShapeStyle(isEvenOdd: style.isEOFilled), .color(.black), in: inner)
        inner = context
        inner.visible = context.visible.intersection(stencil.bounds)
        let content: [VectorItem] = items(of: list, in: inner)
        var result: [VectorItem] = masked(content, by: stencil)
        if !result.isEmpty { result[0].hasEffect = context.clip(path, cuts: content.bounds) }
        return result
    }

    /// A blur, or a shadow with what casts it.
    private func blurred(_ list: DisplayList, by shadow: Shadow, as kind: VectorItem.Kind, in context: Context)
        -> [VectorItem]
    {
        let inner: Context = context.inside(blurOf: shadow.radius, offset: shadow.offset)
        guard var item: VectorItem = group(items(of: list, in: inner), as: kind).first else { return [] }
        let blur: GaussianBlur = inner.blur(radius: shadow.radius, offset: shadow.offset, of: item.bounds)
        func differ(_ a: Double, _ b: Double) -> Bool { abs(a - b) > 0.25 + 0.1 * max(a, b) }
        let isForeshortened: Bool = item.bounds.rect.corners.contains { corner in
            let near = GaussianBlur(radius: shadow.radius, offset: .zero, transform: context.transform, near: corner)
            return differ(near.sigma.max(), blur.sigma.max())
        }
        item.bounds = item.bounds.union(blur.outputBounds(of: item.bounds))
        item.hasEffect = kind == .blur ? blur.sigma.max() > 0 : shadow.color.alpha > 0
        if item.hasEffect, isForeshortened { omit("a blur or a shadow in perspective") }
        if item.hasEffect, isLottie, differ(blur.sigma.x, blur.sigma.y) {
            omit("a blur or a shadow that is stretched one way")
        }
        item.properties[.sigma] = [blur.sigma.x, blur.sigma.y]
        guard kind == .shadow else { return [item] }
        let color: RGBA = context.recolorings.apply(to: shadow.color)
        item.properties[.color] = [color.red, color.green, color.blue]
        item.properties[.shadowOpacity] = [color.alpha]
        item.properties[.shadowOffset] = isLottie ? [blur.offset.length] : [blur.offset.x, blur.offset.y]
        if isLottie { item.properties[.shadowDirection] = [atan2(-blur.offset.x, blur.offset.y) * 180 / .pi + 180] }
        return [item]
    }

    private func blend(_ source: [VectorItem], by mode: BlendMode, into backdrop: inout [VectorItem]) {
        guard !source.isEmpty else { return }
        switch mode {
        case .destinationOut: backdrop = masked(backdrop, by: source, isInverted: true)
        case .sourceAtop: backdrop += masked(source, by: backdrop)
        case .destinationOver: backdrop = source + backdrop
        case _ where isLottie || mode == .plusDarker:
            omit("the blend mode \(mode)")
            backdrop += source
        default: backdrop += group(source, as: .blend(mode))
        }
    }
}

extension VectorItem.Kind {
    var blends: Bool { if case .blend = self { true } else { false } }
}
