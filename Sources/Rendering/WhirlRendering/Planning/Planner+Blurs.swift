import Foundation
import WhirlGeometry
import WhirlGraphics

/// The ways to blur, from the cheapest: a formula, a layer, and a flat layer that is then drawn in perspective.
extension Planner {
    /// The least sigma, in a flat layer's pixels, that looks smooth however the layer is magnified.
    private static let smallestFlatSigma: Double = 3
    /// In pixels. Larger content is blurred after it is projected, with one sigma throughout.
    private static let largestFlatLayer: Double = 2048

    /// Whether a shadow is too sharp to tell from a tinted copy of its content.
    func isHard(_ shadow: Shadow, in context: Context) -> Bool {
        guard shadow.color.alpha > 0, !context.showsTriangles, let affine: CGAffineTransform = context.transform.affine
        else { return false }
        return !(shadow.radius * Affine(affine).magnification > 0.15)
    }

    /// The content includes what lies outside the picture and blurs into it.
    func blurSetting(of effect: Effect, in context: Context, near pixel: Vector) -> Setting {
        var setting = Setting(inner: context)
        if case .shadow(let shadow) = effect {
            let blur = GaussianBlur(
                radius: shadow.radius, offset: shadow.offset, transform: context.transform, near: pixel)
            setting.kind = .shadow(blur, context.recolorings.apply(to: shadow.color), shadow.blendMode)
            setting.blur = blur
        } else if case .blur(let radius) = effect {
            let blur = GaussianBlur(radius: radius, offset: .zero, transform: context.transform, near: pixel)
            setting.kind = .blur(blur)
            setting.blur = blur
        }
        setting.inner.visible = setting.blur?.inputBounds(for: context.visible) ?? context.visible
        return setting
    }

    /// The blur or the shadow of nodes that draw a box, as a node that needs no layer.
    func analyticNode(_ kind: RenderNode.Kind, _ nodes: [RenderNode]) -> RenderNode? {
        switch kind {
        case .blur(let blur):
            return nodes.onlyShape?.blurred(by: blur).map(RenderNode.init)
        case .shadow(let blur, let color, .normal):
            return nodes.silhouette?.shadow(blur, color: color).map { RenderNode(.group, [RenderNode($0)] + nodes) }
        default:
            return nil
        }
    }

    /// Blurs a group in its own plane, and projects the result. So the blur is foreshortened with its content, and its
    /// layer stays the same while the plane turns.
    /// - Returns: Nil without perspective, or if the content is too large.
    func projectedSetting(of effect: Effect, on list: DisplayList, in context: Context, after stencil: PlannedList?)
        -> Setting?
    {
        // Flattening inside a flat picture would double the work at each depth.
        guard !context.transform.isAffine, !context.isFlattened else { return nil }
        let blurred: (item: DisplayItem, radius: Double)? =
            switch effect {
            case .blur(let radius): (DisplayItem(.group(effect, list)), radius)
            case .shadow(let shadow) where shadow.blendMode == .normal: (shadow.cast(by: list), shadow.radius)
            default: nil
            }
        guard let blurred, blurred.radius > 0 else { return nil }
        let density: Double = max(1, Self.smallestFlatSigma / blurred.radius)
        var outer: Context = context
        outer.isFlattened = true
        let planned: Outcome<PlannedList> = plan(flat: blurred.item, density: density, in: outer, after: stencil)
        let bounds: Box = planned.plan.nodes.plannedBounds.roundedOut
        guard !bounds.isEmpty, bounds.extent <= Self.largestFlatLayer, bounds.magnitude < Self.farthestFlatPixel - 1
        else { return nil }
        return setting(projecting: planned, density: density, in: context)
    }
}
