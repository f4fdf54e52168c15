import SwiftUI
import WhirlSceneShaders

/// A bundled scene, as the gallery and the command line know it.
package struct CatalogEntry: Sendable {
    /// What the command line calls it.
    package let name: String
    package let title: String
    /// What it teaches, in a line.
    package let explanation: String
    /// The heading that it appears under.
    package let family: String
    /// The folder beside this file that holds all its code and pictures.
    package let folder: String
    /// The name of its view's type.
    package let typeName: String
    package let makeView: @MainActor @Sendable () -> AnyView
}

package enum Catalog {
    package static let entries: [CatalogEntry] =
        wheels + spirograph + implicitAndExplicit + animatableShapes + quadraticCurves + showcase

    private static var wheels: [CatalogEntry] {
        let family = Family(name: "Stars and Cogs", folder: "Wheels")
        return [
            family.entry(
                "star", "Star", { StarScene() },
                "A TimelineView redraws a Canvas on every frame, and the time becomes an angle."),
            family.entry(
                "star-reverse", "Reversed Star", { StarReverseScene() },
                "Negate the angle to turn the other way, and give the same outline more points."),
            family.entry(
                "star-flip", "Flipping Stars", { StarFlipScene() },
                "rotation3DEffect turns a whole view in perspective, whatever is moving inside it."),
            family.entry(
                "star-pulse", "Pulsing Star", { StarPulseScene() },
                "One angle drives both the size and the turn. When small, the outline crosses itself."),
            family.entry(
                "cog", "Cog", { CogScene() },
                "The star's outline, with tips and valleys equally far out, as a Shape drawn in a Canvas."),
            family.entry(
                "cog-rings", "Cog with Rings", { CogRingsScene() },
                "Under the even-odd rule, each circle inside another cuts a hole or fills one in."),
            family.entry(
                "cog-star", "Cog with Spokes", { CogStarScene() },
                "Add a star to the same path, and the even-odd rule cuts it out."),
            family.entry(
                "cog-star-rings", "Spokes and Rings", { CogStarRingsScene() },
                "Where outlines cross, the even-odd rule swaps solid and empty."),
            family.entry(
                "cog-pair", "Pair of Cogs", { CogPairScene() },
                "A copy of the graphics context takes a shadow filter, and leaves the original as it was."),
        ]
    }

    private static var spirograph: [CatalogEntry] {
        let family = Family(name: "Spirograph", folder: "Spirograph")
        return [
            family.entry(
                "spirograph", "Spirograph", { SpirographScene() },
                "One circle rolls around another, and a pen draws a single line of up to 94,000 points.")
        ]
    }

    private static var implicitAndExplicit: [CatalogEntry] {
        let family = Family(name: "Implicit and Explicit", folder: "ImplicitAndExplicit")
        return [
            family.entry(
                "implicit", "Implicit Animation", { ImplicitScene() },
                "An animation modifier animates every change in what comes before it."),
            family.entry(
                "explicit", "Explicit Animation", { ExplicitScene() },
                "withAnimation animates only what depends on the state that changes inside it."),
            family.entry(
                "modifier-order", "Modifier Order", { ModifierOrderScene() },
                "What comes after an animation modifier jumps, and a nil animation holds a view still."),
        ]
    }

    private static var animatableShapes: [CatalogEntry] {
        let family = Family(name: "Animatable Shapes", folder: "AnimatableShapes")
        return [
            family.entry(
                "polygon-jump", "Jump or Glide", { PolygonJumpScene() },
                "A shape without animatableData has nothing between its two states, so it jumps."),
            family.entry(
                "polygon", "Polygon", { PolygonScene() },
                "The shape takes a whole number of sides, and animates a real number inside."),
            family.entry(
                "polygon-scale", "Sides and Scale", { PolygonScaleScene() },
                "An AnimatablePair moves two numbers at once."),
            family.entry(
                "polygon-web", "Polygon Web", { PolygonWebScene() },
                "The path is built afresh on every frame, here with up to 405 diagonals."),
            family.entry(
                "clock", "Clock", { ClockScene() },
                "A type of your own animates once it conforms to VectorArithmetic."),
            family.entry(
                "flower", "Flower", { FlowerScene() },
                "147 petals with gradients, under two animations that repeat for ever."),
        ]
    }

    private static var quadraticCurves: [CatalogEntry] {
        let family = Family(name: "Quadratic Curves", folder: "QuadraticCurves")
        return [
            family.entry(
                "quad-curves", "Three Curves", { QuadCurvesScene() },
                "Each point travels in a straight line, so their order decides how a curve moves."),
            family.entry(
                "quad-curve", "Quadratic Curve", { QuadCurveScene() },
                "Six numbers animate as one vector, and the colour changes with them."),
            family.entry(
                "curve-to-line", "Curve to Line", { CurveToLineScene() },
                "A curve is straight when its control lies between its ends."),
            family.entry(
                "diamond", "Diamond", { DiamondScene() },
                "Four curves, each of which moves on to take the place of the next."),
            family.entry(
                "shape-change", "Shape Change", { ShapeChangeScene() },
                "Three ways between the same two shapes."),
        ]
    }

    private static var showcase: [CatalogEntry] {
        func family(in folder: String) -> Family { Family(name: "Showcase", folder: folder) }
        return [
            family(in: "Springs").entry(
                "springs", "Springs", { SpringsScene() },
                "Tune a spring or a timing curve, and copy it into your app."),
            family(in: "GearTrain").entry(
                "gear-train", "Gear Train", { GearTrainScene() },
                "Involute teeth roll on one another, so these gears really mesh."),
            family(in: "Morph").entry(
                "morph", "Morph", { MorphScene() },
                "Any path into any other: holes stay holes, lines stay open, and nothing twists."),
            family(in: "Labrador").entry(
                "labrador", "Labrador", { LabradorScene() },
                "Keyframe tracks wag the tail, blink the eyes and pant. He likes to be praised."),
            family(in: "Pond").entry(
                "pond", "Pond", { PondScene() },
                "A Metal shader bends the light under the water, and a ripple spreads from each touch."),
            family(in: "Silk").entry(
                "silk", "Silk", { SilkScene() },
                "A Metal shader is a shape style. It works out each pixel of a loop with no seam."),
            family(in: "Music").entry(
                "music", "Music", { MusicScene() },
                "An app's screen. Matched geometry grows the small player into the large one."),
            family(in: "Swarm").entry(
                "swarm", "Swarm", { SwarmScene() },
                "Up to 10,000 shapes in one Canvas, to see how many hold the frame rate."),
        ]
    }
}

private struct Family {
    var name: String
    var folder: String

    func entry<Content: View>(
        _ sceneName: String, _ title: String, _ content: @escaping @MainActor @Sendable () -> Content,
        _ explanation: String
    ) -> CatalogEntry {
        CatalogEntry(
            name: sceneName, title: title, explanation: explanation, family: name, folder: folder,
            typeName: String(describing: Content.self),
            makeView: { AnyView(content().environment(\.metalFunctions, SceneShaders.functions)) })
    }
}
