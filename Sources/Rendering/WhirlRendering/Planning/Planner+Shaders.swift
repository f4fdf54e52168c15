import Foundation
import WhirlGeometry
import WhirlGraphics

/// A Metal function after planning.
struct PlacedShader {
    var call: MetalCall
    /// The whole pixels that it colours.
    var output: Box
    /// The whole pixels of the group's picture that it may read.
    var input: Box
    var recolorings: [ColorTransform]
}

/// An upright shader runs once for each of the picture's pixels. Any other is drawn flat, and then put in its place.
extension Planner {
    /// In pixels. A shader finds nothing of its group farther than this outside the picture.
    private static let shaderReach: Double = 2048
    /// In pixels. A larger flat picture or image argument gets fewer of them to a point.
    private static let longestShaderSide: Double = 4096

    func begin(
        _ item: DisplayItem, shader: ShaderEffect, list: DisplayList, in context: Context, after old: Counterpart?
    ) throws(RenderError) -> Step {
        guard let function: MetalFunction = shader.function, shader.mismatch == nil else {
            warnings.refusal = shader.mismatch.map(RenderError.init)
            return .finished((PlannedList.Entry(), nil))
        }
        let area = Box(shader.area)
        guard !area.isEmpty, area.size.isFinite, visibleBounds(of: area, in: context) != nil else {
            return .finished((PlannedList.Entry(), nil))
        }
        guard let placement: Affine = context.transform.affine.map(Affine.init), placement.isUpright else {
            let density: Double = flatDensity(of: area, in: context)
            let planned: Outcome<PlannedList> = plan(
                flat: DisplayItem(item.content), density: density, in: context, after: old?.entry.stencil)
            let setting: Setting = setting(projecting: planned, density: density, in: context)
            return .open(OpenGroup(effect: .shader(shader), list: [], context: context, setting: setting))
        }
        // The inset keeps a rounding error from adding a row of pixels.
        let pixels: Box = placement.apply(to: area).outset(by: -1e-3).roundedOut
        let output: Box = pixels.intersection(context.visible.roundedOut)
        let reach: Double = function.readsAnywhere ? Self.shaderReach : 0
        let placed = PlacedShader(
            call: MetalCall(effect: shader, function: function, image: try texture(for: shader), placement: placement),
            output: output, input: pixels.intersection(output.outset(by: reach)), recolorings: context.recolorings)
        var setting = Setting(kind: .shader(placed), inner: context)
        setting.inner.visible = placed.input
        setting.inner.recolorings = []
        let kept = KeptLayers(
            transform: context.transform, visible: placed.input,
            inheriting: old.flatMap { layers(of: $0, for: item, effect: .shader(shader), in: context) })
        return .open(
            OpenGroup(
                effect: .shader(shader), list: shader.usage == .fill ? [] : list, context: context, setting: setting,
                keptLayers: kept))
    }

    /// It goes in quarter octaves of the picture's scale, so that a flat picture serves for many frames of a turn.
    private func flatDensity(of area: Box, in context: Context) -> Double {
        let zoom: Double = Affine(context.transform, near: area.center).magnification / scale
        let steps: Double = (4 * log2(max(zoom, 1 / 16)) - 0.01).rounded(.up)
        return min(scale * exp2(steps / 4), Self.longestShaderSide / area.extent)
    }

    /// A bitmap keeps its own pixels. Anything else is drawn at the picture's scale.
    private func texture(for shader: ShaderEffect) throws(RenderError) -> (any Texture)? {
        for case .image(let artwork) in shader.arguments {
            if artwork.items.count == 1, case .image(let file, artwork.size, _) = artwork.items[0].content,
                artwork.items[0].transform.isIdentity
            {
                return try textures.image(at: file, shownAt: Vector(repeating: .infinity)).texture
            }
            let points = Vector(max(artwork.size.width, 1), max(artwork.size.height, 1))
            let pixels: Vector = (points * scale).rounded(.up)
                .clamped(lowerBound: .one, upperBound: Vector(repeating: Self.longestShaderSide))
            let stretch = CGAffineTransform(scaleX: pixels.x / points.x, y: pixels.y / points.y)
            textures.watchImages(in: artwork.items)
            return try tileTextures.texture(
                of: DisplayItem(.group(.plain, artwork.items), transform: stretch), size: PixelSize(pixels))
        }
        return nil
    }
}

extension Affine {
    fileprivate var isUpright: Bool { x.y == 0 && y.x == 0 && determinant.isNormal }
}
