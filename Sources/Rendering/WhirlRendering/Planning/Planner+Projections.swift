import Foundation
import WhirlGeometry
import WhirlGraphics

/// Effects that need an upright grid of pixels get a flat picture of their own, which is then turned or projected.
extension Planner {
    /// A flat picture has nothing farther than this from its origin.
    static let farthestFlatPixel: Double = 16_384

    /// - Parameter density: The flat picture's pixels to one of the item's points.
    func plan(flat item: DisplayItem, density: Double, in context: Context, after previous: PlannedList?) -> Outcome<
        PlannedList
    > {
        var flat: Context = context
        flat.transform = Affine(scale: density).projection
        flat.visible = Box(lower: .zero, upper: .zero).outset(by: Self.farthestFlatPixel)
        flat.hasMargin = true
        flat.depth += 4
        return plan([DisplayItem(.group(.isolate, [item]))], in: flat, after: previous)
    }

    /// Draws a flat picture beneath a group's children.
    func setting(projecting flat: Outcome<PlannedList>, density: Double, in context: Context) -> Setting {
        var setting = Setting(kind: .isolate, inner: context, stencil: flat)
        let projection: ProjectionTransform = Affine(scale: 1 / density).projection.concatenating(context.transform)
        if !flat.plan.nodes.isEmpty {
            setting.underlay = RenderNode(.projection(projection, visible: context.visible), flat.plan.nodes)
        }
        return setting
    }
}
