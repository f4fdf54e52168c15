/// Records the drawing of a `Canvas`. A copy draws into the same layer, with a transform, clip, opacity and filters of
/// its own, so copying is how to save and restore state.
public struct GraphicsContext {
    /// The same modes as a view's `blendMode(_:)` takes.
    public typealias BlendMode = WhirlGraphics.BlendMode

    /// Which side of a clip is kept. With no options it is the inside.
    public struct ClipOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        /// Keeps what is outside the clip.
        public static let inverse: ClipOptions = ClipOptions(rawValue: 1)

        public init(rawValue: UInt32) {
            self.rawValue = rawValue
        }
    }

    /// Maps the context's coordinates to the canvas's, which are points from its top left corner.
    public var transform: CGAffineTransform = .identity
    /// Fades each later drawing separately. Use `drawLayer(content:)` to fade several as one.
    public var opacity: Double = 1
    /// How each later drawing combines with what its layer already holds.
    public var blendMode: BlendMode = .normal
    /// The environment of the `Canvas` view.
    public let environment: EnvironmentValues
    let layer: CanvasLayer = CanvasLayer()
    let graph: ViewGraph
    var symbols: [AnyHashable: ResolvedSymbol] = [:]
    private let size: CGSize
    private var clips: ClipChain?
    /// In the canvas's coordinates.
    private var clipBounds: Box
    private var filters: [(filter: Filter, transform: CGAffineTransform)] = []

    init(size: CGSize, environment: EnvironmentValues, graph: ViewGraph) {
        self.size = size
        clipBounds = Box(CGRect(origin: .zero, size: size))
        self.environment = environment
        self.graph = graph
    }

    /// What a closure draws on a clear canvas, or on a black one.
    static func picture(
        size: CGSize, isOpaque: Bool, environment: EnvironmentValues, graph: ViewGraph,
        drawing: (inout GraphicsContext) -> Void
    ) -> DisplayItem.Content {
        let bounds = Path(CGRect(origin: .zero, size: size))
        var context = GraphicsContext(size: size, environment: environment, graph: graph)
        let layer: CanvasLayer = context.layer
        if isOpaque { context.fill(bounds, with: .color(.black)) }
        drawing(&context)
        return .group(.clip(bounds, FillStyle()), [DisplayItem(.group(.isolate, layer.finish()))])
    }

    // MARK: State

    /// The bounds of what the canvas's frame and the clips leave, in the context's coordinates.
    public var clipBoundingRect: CGRect { clipBounds.isEmpty ? .null : clipBounds.rect.applying(transform.inverted()) }

    /// Moves the origin of later drawing, in the current coordinates.
    public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }

    /// Scales later drawing about the current origin.
    public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }

    /// Turns later drawing clockwise about the current origin.
    public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }

    /// Applies a transform to later drawing, before the current transform.
    public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }

    /// Filters each later drawing separately. The filter added last acts first.
    public mutating func addFilter(_ filter: Filter) {
        filters.append((filter, transform))
    }

    /// Confines later drawing to a path, within any earlier clips.
    public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = []) {
        guard options.isEmpty else {
            return clipToLayer(options: options) { $0.fill(path, with: .color(.black), style: style) }
        }
        let clip = PlacedEffect(effect: .clip(path, style), transform: transform)
        guard clips?.contains(clip) != true else { return }
        clips = ClipChain(clip, inside: clips)
        clipBounds = clipBounds.intersection(Box(path.applying(transform).boundingRect))
    }

    /// Masks later drawing by the alpha of what `content` draws, multiplied by `opacity`.
    public mutating func clipToLayer(
        opacity: Double = 1, options: ClipOptions = [], content: (inout GraphicsContext) throws -> Void
    ) rethrows {
        var mask: DisplayList = [DisplayItem(.group(.opacity(opacity), try record(content)))]
        if options.contains(.inverse) {
            let all = DisplayItem(
                .fill(Path(CGRect(origin: .zero, size: size)), FillStyle(), .color(.black)))
            mask = [DisplayItem(.group(.isolate, [all, DisplayItem(.group(.blend(.destinationOut), mask))]))]
        } else {
            clipBounds = clipBounds.intersection(mask.extent())
        }
        clips = ClipChain(PlacedEffect(effect: .mask(mask), transform: .identity), inside: clips)
    }

    // MARK: Drawing

    /// Fills a path, by the non-zero rule unless `style` says even-odd.
    public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
        add(shading.paint(for: path, in: environment).painting { .fill(path, style, $0) }, transform: transform)
    }

    /// Strokes a path. The line's width and dashes scale with the transform.
    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
        let paint: PlacedStyle = shading.paint(for: path, in: environment)
        add(paint.painting { .stroke(path, style, $0) }, transform: transform)
    }

    /// Strokes a path with a solid line, whose width scales with the transform.
    public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
        stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// Draws into a clear layer, which is then filtered and blended as one picture.
    public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
        add(.group(.isolate, try record(content)), transform: .identity)
    }

    /// Appends content to the layer under the context's filters, opacity, clips and blend mode, in that order.
    func add(_ content: DisplayItem.Content, transform: CGAffineTransform) {
        guard opacity > 0 else { return }
        if filters.isEmpty, opacity >= 1, blendMode == .normal {
            return layer.append(DisplayItem(content, transform: transform), clippedBy: clips)
        }
        var item = DisplayItem(content, transform: transform)
        for (filter, transform) in filters.reversed() {
            item = DisplayItem(filter.apply([item].undoing(transform), environment), transform: transform)
        }
        if opacity < 1 { item = DisplayItem(.group(.opacity(opacity), [item])) }
        if blendMode != .normal { item = DisplayItem(.group(.blend(blendMode), [item])) }
        layer.append(item, clippedBy: clips)
    }

    /// What `content` draws into a new layer, starting from this context's transform and clip bounds alone.
    private func record(_ content: (inout GraphicsContext) throws -> Void) rethrows -> DisplayList {
        var inner = GraphicsContext(size: size, environment: environment, graph: graph)
        inner.transform = transform
        inner.clipBounds = clipBounds
        inner.symbols = symbols
        let layer: CanvasLayer = inner.layer
        try content(&inner)
        return layer.finish()
    }
}
