import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// One thing in one frame, reduced to what a vector movie can hold. Only shapes and pictures have transforms, and those
/// lead straight to the page, so it does not matter how the scene happened to group them.
struct VectorItem {
    /// What a layer cannot animate. A change of it starts another layer.
    enum Kind: Hashable {
        case shape(ShapeStyle)
        /// By its index among the movie's pictures.
        case picture(Int)
        case group
        /// Shows the children where the stencil has alpha, or else where it has none.
        case mask(isInverted: Bool)
        case blur
        case shadow
        case blend(BlendMode)
        /// The primitives of an SVG filter.
        case filter([SVGElement])
    }

    struct ShapeStyle: Hashable {
        enum Paint: Hashable {
            case color
            case gradient(isRadial: Bool, stopCount: Int, repeats: Bool)
        }

        var paint: Paint = .color
        var isEvenOdd: Bool = false
        /// Nil for a fill. Its lengths are all 1, since the real ones are properties.
        var stroke: StrokeStyle?
        /// The words that the shape spells.
        var label: String?
    }

    /// What a layer can animate, besides its motion.
    enum Property: Hashable {
        case opacity
        /// Red, green and blue, of a shape or a shadow.
        case color
        /// The x and y of each end. Those of a radial gradient are its centre and the point to the right on its rim.
        case gradientEnds
        /// For each stop, the offset times `stopWeight`, and the colour's four components.
        case stops
        case lineWidth
        case dashes
        case dashPhase
        /// The x and y of each of the path's points.
        case outline
        /// The distances along the path at which the stroke starts and ends.
        case trim
        /// Along each of the page's axes.
        case sigma
        /// For an SVG, x and y. For Lottie, only the distance.
        case shadowOffset
        /// For Lottie, in degrees clockwise from straight up.
        case shadowDirection
        case shadowOpacity
    }

    /// A stop's offset needs this much more precision than its colour.
    static let stopWeight: Double = 10

    var kind: Kind
    /// The identity of the nearest display item that has one.
    var owner: Int
    /// On the page.
    var bounds: Box
    var transform: Affine = Affine()
    /// A shape's outline, or a picture's rectangle.
    var path: Path = Path()
    var opacity: Double = 1
    var properties: [Property: [Double]] = [:]
    var children: [VectorItem] = []
    var stencil: [VectorItem] = []
    /// False for a mask that hides nothing in this frame.
    var hasEffect: Bool = true
}

/// A rectangle from the origin that is stored once, however often it is shown.
enum VectorPicture: Hashable {
    case bitmap(dataURL: String, size: Vector, isSmooth: Bool)
    /// An SVG pattern.
    case pattern(SVGElement, size: Vector)
}

extension [VectorItem] {
    var bounds: Box { reduce(Box()) { $0.union($1.bounds) } }
}
