import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

extension SVGTranslator {
    private static let mostProjectedTiles: Int = 20_000

    func add(_ list: DisplayList, under effect: Effect, in context: Context, to result: inout SVGFragment) {
        var inner: Context = context
        switch effect {
        case .plain, .wireframe, .blend(.normal): break
        case .recolor(let recoloring): inner.recolorings.append(recoloring)
        case .projection(let projection): inner.transform = projection.concatenating(context.transform)
        case .opacity(let opacity):
            guard opacity > 0 else { return }
            if opacity < 1 { return result.append(fragment(of: list, in: context).grouped(["opacity": opacity.svg])) }
        case .isolate:
            let content: SVGFragment = fragment(of: list, in: context)
            return result.append(content.blends ? content.grouped(["style": "isolation:isolate"]) : content)
        case .blend(let mode): return blend(fragment(of: list, in: context), by: mode, into: &result)
        case .clip(let path, let style): return result.append(clip(list, to: path, style: style, in: context))
        case .tiles(let grid): return add(list, on: grid, in: context, to: &result)
        case .mask(let items):
            let stencil: SVGFragment = fragment(of: items, in: context)
            inner.visible = context.visible.intersection(stencil.bounds)
            return result.append(mask(fragment(of: list, in: inner), by: stencil))
        case .blur(let radius):
            guard radius > 0 else { break }
            guard context.transform.isAffine else {
                return add(foreshortened: DisplayItem(.group(effect, list)), in: context, to: &result)
            }
            let (content, blur): (SVGFragment, GaussianBlur) = blurred(list, radius: radius, offset: .zero, in: context)
            let region: Box = blur.outputBounds(of: content.bounds).intersection(blur.inputBounds(for: context.visible))
            return result.append(filter(content, by: [Self.gaussian(blur, of: "SourceGraphic")], within: region))
        case .filter(let pixelFilter):
            inner.recolorings = []
            let primitives: [SVGElement] =
                Self.primitives(of: pixelFilter) + context.recolorings.reversed().map(Self.matrix)
            return result.append(filter(fragment(of: list, in: inner), by: primitives))
        case .shader(let shader):
            let item = DisplayItem(.group(effect, list))
            return add(pictureOf: item, within: context.place(Box(shader.area)), in: context, to: &result)
        case .backdropBlur(let radius, let tone):
            return blurBackdrop(
                &result, through: fragment(of: list, in: context), radius: radius, tone: tone, in: context)
        case .shadow(let shadow):
            if shadow.color.alpha > 0 { return add(list, over: shadow, in: context, to: &result) }
        }
        add(list, in: inner, to: &result)
    }

    func filter(_ content: SVGFragment, by primitives: [SVGElement], within region: Box? = nil) -> SVGFragment {
        let region: Box = region ?? content.bounds
        guard !content.elements.isEmpty, !region.isEmpty else { return SVGFragment() }
        var filtered: SVGFragment = content.grouped(["filter": definitions.filter(primitives, within: region)])
        filtered.bounds = region
        return filtered
    }

    nonisolated static func matrix(_ transform: ColorTransform) -> SVGElement {
        let rows: [String] = [transform.red, transform.green, transform.blue].map { row in
            [row.x, row.y, row.z, 0, row.w].map(\.preciseSVG).joined(separator: " ")
        }
        return SVGElement("feColorMatrix", ["values": (rows + ["0 0 0 1 0"]).joined(separator: "  ")])
    }

    static func primitives(of filter: PixelFilter) -> [SVGElement] {
        func matrix(_ rows: [SIMD4<Double>], offset: SIMD4<Double>) -> SVGElement {
            let values: [Double] = rows.enumerated().flatMap { [$1.x, $1.y, $1.z, $1.w, offset[$0]] }
            return SVGElement("feColorMatrix", ["values": values.map(\.preciseSVG).joined(separator: " ")])
        }
        func alphaTable(_ isShown: (Double) -> Bool) -> SVGElement {
            let table: String = (0...255).map { $0 > 0 && isShown(Double($0) / 255) ? "1" : "0" }.joined(separator: " ")
            return SVGElement(
                "feComponentTransfer", children: [SVGElement("feFuncA", ["type": "discrete", "tableValues": table])])
        }
        switch filter {
        case .colorMatrix(let red, let green, let blue, let alpha, let offset):
            var changed: SVGElement = matrix([red, green, blue, alpha], offset: offset)
            var drawn: SVGElement = alphaTable { _ in true }
            guard offset.w > 0 else { return [changed] }
            // The constant would otherwise fill the transparent pixels.
            changed["result"] = "changed"
            drawn["in"] = "SourceAlpha"
            return [changed, drawn, SVGElement("feComposite", ["in": "changed", "operator": "in"])]
        case .alphaThreshold(let least, let most, let color):
            return [
                alphaTable { least <= $0 && $0 <= most },
                matrix(
                    [.zero, .zero, .zero, SIMD4(0, 0, 0, color.alpha)],
                    offset: SIMD4(color.red, color.green, color.blue, 0)),
            ]
        }
    }

    private func add(_ tile: DisplayList, on grid: TileGrid, in context: Context, to result: inout SVGFragment) {
        // A pattern cannot follow perspective.
        if !context.transform.isAffine,
            let placements: [CGAffineTransform] = grid.placements(
                over: grid.part(seenIn: context.visible, under: context.transform), limit: Self.mostProjectedTiles)
        {
            let copies: DisplayList = placements.map { DisplayItem(.group(.plain, tile), transform: $0) }
            return result.append(clip(copies, to: Path(grid.area), style: FillStyle(), in: context))
        }
        // The tile is written at about the page's scale, which keeps the precision of its points.
        let nearby = Affine(context.transform, near: Box(grid.area).center)
        guard nearby.determinant.isNormal, let bounds: Box = context.place(Box(grid.area)) else { return }
        let enlargement = Affine(x: Vector(nearby.x.length, 0), y: Vector(0, nearby.y.length), origin: .zero)
        let inner = Context(
            transform: enlargement.projection, visible: enlargement.apply(to: grid.tileBox),
            recolorings: context.recolorings)
        let pattern = SVGElement(
            "pattern",
            [
                "patternUnits": "userSpaceOnUse", "width": inner.visible.size.x.preciseSVG,
                "height": inner.visible.size.y.preciseSVG, "patternTransform": enlargement.inverse.then(nearby).svg,
            ], children: fragment(of: tile, in: inner).elements)
        let area: String = context.outline(of: Path(grid.area)).svg
        result.append(SVGElement("path", ["fill": definitions.url(of: pattern), "d": area]), bounds: bounds)
    }

    private func clip(_ list: DisplayList, to path: Path, style: FillStyle, in context: Context) -> SVGFragment {
        guard let bounds: Box = context.place(path.controlBox) else { return SVGFragment() }
        var inner: Context = context
        inner.visible = context.visible.intersection(bounds)
        var content: SVGFragment = fragment(of: list, in: inner)
        // Omit a rectangular clip that cuts nothing, such as a canvas's frame: a cutting machine might trace it.
        guard context.clip(path, cuts: content.bounds), !content.elements.isEmpty else { return content }
        let outline = SVGElement(
            "path", ["clip-rule": style.isEOFilled ? "evenodd" : nil, "d": context.outline(of: path).svg])
        content.bounds = content.bounds.intersection(bounds)
        return content.grouped(["clip-path": definitions.url(of: SVGElement("clipPath", children: [outline]))])
    }

    func mask(_ content: SVGFragment, by stencil: SVGFragment, isInverted: Bool = false) -> SVGFragment {
        guard !content.elements.isEmpty else { return content }
        let mask: String = definitions.mask(stencil, within: content.bounds.roundedOut, isInverted: isInverted)
        return content.grouped(["mask": mask])
    }

    private func blend(_ source: SVGFragment, by mode: BlendMode, into backdrop: inout SVGFragment) {
        guard !source.elements.isEmpty else { return }
        switch mode {
        case .destinationOut:
            backdrop = mask(backdrop, by: source, isInverted: true)
            backdrop.hasHoles = true
        case .sourceAtop: backdrop.append(mask(source, by: backdrop))
        case .destinationOver:
            let front: SVGFragment = backdrop
            backdrop = source
            backdrop.append(front)
            backdrop.hasHoles = front.hasHoles
        default:
            backdrop.append(source.grouped(["style": mode.svg.map { "mix-blend-mode:" + $0 }]))
            backdrop.blends = true
        }
    }

    private func add(_ list: DisplayList, over shadow: Shadow, in context: Context, to result: inout SVGFragment) {
        guard context.transform.isAffine || shadow.blendMode != .normal else {
            add(foreshortened: shadow.cast(by: list), in: context, to: &result)
            return add([DisplayItem(.group(.isolate, list))], in: context, to: &result)
        }
        let (content, blur): (SVGFragment, GaussianBlur) = blurred(
            list, radius: shadow.radius, offset: shadow.offset, in: context)
        let color: RGBA = context.recolorings.apply(to: shadow.color)
        let region: Box = blur.outputBounds(of: content.bounds).union(content.bounds).intersection(
            blur.inputBounds(for: context.visible))
        let primitives: [SVGElement] = [
            Self.gaussian(blur, of: "SourceAlpha"),
            SVGElement("feOffset", ["dx": blur.offset.x.svg, "dy": blur.offset.y.svg, "result": "shape"]),
            SVGElement("feFlood", ["flood-color": color.svg, "flood-opacity": color.svgOpacity]),
            SVGElement("feComposite", ["in2": "shape", "operator": "in", "result": "shadow"]),
        ]
        if shadow.blendMode == .normal {
            let merge = SVGElement("feComposite", ["in": "SourceGraphic", "in2": "shadow"])
            result.append(filter(content, by: primitives + [merge], within: region))
        } else {
            blend(filter(content, by: primitives, within: region), by: shadow.blendMode, into: &result)
            result.append(content)
        }
    }

    /// A blur in perspective, for which an SVG filter with its one sigma will not do.
    private func add(foreshortened item: DisplayItem, in context: Context, to result: inout SVGFragment) {
        add(pictureOf: item, within: context.place([item].extent()), in: context, to: &result)
    }

    /// Translates a blur's content, including what lies out of sight and blurs into view.
    private func blurred(_ list: DisplayList, radius: Double, offset: CGSize, in context: Context) -> (
        SVGFragment, GaussianBlur
    ) {
        let inner: Context = context.inside(blurOf: radius, offset: offset)
        let content: SVGFragment = fragment(of: list, in: inner)
        return (content, inner.blur(radius: radius, offset: offset, of: content.bounds))
    }

    static func gaussian(_ blur: GaussianBlur, of source: String) -> SVGElement {
        SVGElement("feGaussianBlur", ["in": source, "stdDeviation": "\(blur.sigma.x.svg) \(blur.sigma.y.svg)"])
    }
}
