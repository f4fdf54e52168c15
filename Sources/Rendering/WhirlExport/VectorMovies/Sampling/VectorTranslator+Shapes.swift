import Foundation
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

extension VectorTranslator {
    /// - Parameter style: with the stroke's real lengths, and any paint.
    func shape(_ path: Path, _ style: VectorItem.ShapeStyle, _ paint: Paint, in context: Context) -> [VectorItem] {
        let box: Box = path.controlBox.outset(by: style.stroke?.reach ?? 0)
        guard let bounds: Box = context.place(box), let plainColor: RGBA = paint.penColor else { return [] }
        guard box.magnitude < 1e15 else {
            omit("a shape that is larger than 10¹⁵ points")
            return []
        }
        var item = VectorItem(kind: .group, owner: owner, bounds: bounds, path: path)
        var style: VectorItem.ShapeStyle = style
        if path.hasNonFinitePoint { item.path = Path(joining: path.contours) }
        if let affine: Affine = context.affine(over: box) {
            item.transform = affine
            // Many Lottie players keep a pen round however it is stretched.
            if isLottie, let stroke: StrokeStyle = style.stroke, Double(stroke.lineWidth) * affine.distortion > 0.5 {
                item.path = path.strokedPath(stroke)
                style.stroke = nil
            }
        } else {
            item.path = style.stroke.take().map(path.strokedPath) ?? path
            item.path =
                item.path.projected(by: context.transform, tolerance: Tolerance.outline)
                ?? context.outline(of: item.path)
            guard case .color = paint else {
                return masked(fill(box, with: paint, in: context), by: [opaque(item, style)])
            }
        }
        guard item.transform.determinant.isNormal, !item.path.isEmpty else { return [] }
        switch paint {
        case .color: break
        case .gradient(let gradient) where gradient.needsOwnShape && (style.stroke != nil || gradient.isAngular):
            return masked(fill(box, with: paint, in: context), by: [opaque(item, style)])
        case .gradient(let gradient): return painted(item, style, with: gradient, in: context)
        case .mesh: omit("a mesh gradient")
        }
        return [colored(item, style, context.recolorings.apply(to: plainColor))]
    }

    /// A rectangle of paint that covers a box, for a shape to mask.
    private func fill(_ box: Box, with paint: Paint, in context: Context) -> [VectorItem] {
        var flat: Context = context
        flat.transform = Affine(context.transform, near: box.center).projection
        if context.affine(over: box) == nil { omit("a picture or a gradient in perspective") }
        guard case .gradient(let gradient) = paint, gradient.isAngular else {
            return shape(Path(box.outset(by: box.extent).rect), VectorItem.ShapeStyle(), paint, in: flat)
        }
        guard isLottie else { return wedges(of: gradient, covering: box, in: flat) }
        omit("an angular gradient")
        return shape(Path(box.rect), VectorItem.ShapeStyle(), .color(paint.penColor ?? .clear), in: flat)
    }

    /// The wedges are stored once for any start angle and any size, and then turned and scaled.
    private func wedges(of gradient: GradientPaint, covering box: Box, in context: Context) -> [VectorItem] {
        guard case .angular(let center, let start, let end) = gradient.geometry else { return [] }
        let side: Double = 512
        var upright: GradientPaint = gradient
        upright.geometry = .angular(
            center: CGPoint(x: side / 2, y: side / 2), startAngle: 0, endAngle: (end - start).rounded(within: 1e-6))
        let reach: Double = box.rect.corners.reduce(1) { max($0, ($1 - Vector(center)).length) }
        let radius: Double = exp2(log2(reach).rounded(.up))
        let axis = Vector(angle: start)
        var turned: Context = context
        turned.transform = Affine(x: axis, y: axis.perpendicular, origin: Vector(center))
            .projection.concatenating(context.transform)
        let size = Vector(side, side)
        return picture(upright, size: size, over: Box(-Vector(radius, radius), Vector(radius, radius)), in: turned) {
            let pattern = SVGGradient(gradient: upright, recolorings: [], placement: Affine())
            return .pattern(pattern.element(covering: Box(.zero, size)) ?? SVGElement("pattern"), size: size)
        }
    }

    private func painted(
        _ shape: VectorItem, _ style: VectorItem.ShapeStyle, with gradient: GradientPaint, in context: Context
    ) -> [VectorItem] {
        guard let ramp = GradientRamp(gradient, recolorings: context.recolorings) else { return [] }
        if isLottie, ramp.repeats { omit("a repeating gradient") }
        var item: VectorItem = shape
        var style: VectorItem.ShapeStyle = style
        style.paint = .gradient(isRadial: ramp.isRadial, stopCount: ramp.stops.count, repeats: ramp.repeats)
        if gradient.needsOwnShape {
            let back: Affine = ramp.stretch.inverse
            item.path = item.path.applying(back)
            item.transform = ramp.stretch.then(item.transform)
        }
        item.properties[.gradientEnds] = [ramp.start.x, ramp.start.y, ramp.end.x, ramp.end.y]
        item.properties[.stops] = ramp.stops.flatMap {
            [$0.location * VectorItem.stopWeight, $0.color.red, $0.color.green, $0.color.blue, $0.color.alpha]
        }
        return [styled(item, style)]
    }

    func opaque(_ item: VectorItem, _ style: VectorItem.ShapeStyle) -> VectorItem { colored(item, style, .black) }

    private func colored(_ shape: VectorItem, _ style: VectorItem.ShapeStyle, _ color: RGBA) -> VectorItem {
        var item: VectorItem = styled(shape, style)
        item.properties[.color] = [color.red, color.green, color.blue]
        item.opacity = color.alpha
        return item
    }

    /// Moves the stroke's lengths from the style to the properties.
    private func styled(_ shape: VectorItem, _ style: VectorItem.ShapeStyle) -> VectorItem {
        var item: VectorItem = shape
        var style: VectorItem.ShapeStyle = style
        if let stroke: StrokeStyle = style.stroke {
            item.properties[.lineWidth] = [Double(stroke.lineWidth)]
            if stroke.isDashed {
                let dashes: [Double] = stroke.dash.map { min(Double($0), 1e9) }
                item.properties[.dashes] = dashes.count.isMultiple(of: 2) ? dashes : dashes + dashes
                item.properties[.dashPhase] = [stroke.dashPhase.isNormal ? Double(stroke.dashPhase) : 0]
            }
            style.stroke = StrokeStyle(
                lineCap: stroke.lineCap, lineJoin: stroke.lineJoin, miterLimit: stroke.boundedMiterLimit,
                dash: item.properties[.dashes]?.map { _ in 1 } ?? [])
        }
        item.kind = .shape(style)
        return item
    }
}

extension GradientPaint {
    fileprivate var isAngular: Bool { if case .angular = geometry { true } else { false } }

    /// Whether it cannot be drawn in the coordinates of the shape that it paints.
    fileprivate var needsOwnShape: Bool {
        if case .radial(_, _, _, let aspect) = geometry { aspect != 1 } else { isAngular }
    }
}

extension Path {
    init(joining contours: [Path]) {
        self.init()
        for contour in contours { addPath(contour) }
    }

    func applying(_ transform: Affine) -> Path { Path(verbs: verbs, points: points.map(transform.apply)) }
}
