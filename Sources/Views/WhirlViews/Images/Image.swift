import WhirlAssets
@_spi(Engine) import WhirlEngine

/// A picture from an asset catalogue or a file near the scene's source. It keeps its size unless made resizable.
public struct Image: Equatable, Sendable {
    private enum Source: Equatable {
        case file(String)
        /// Nil for an empty picture.
        case files(ImageSet?)
        case symbol(String)
        case drawing(ImageDrawing)
    }

    private let source: Source
    fileprivate var isResizable: Bool = false
    /// Nil leaves it to the asset catalogue.
    private var isTemplate: Bool?
    private var capInsets: EdgeInsets = EdgeInsets()
    private var isTiled: Bool = false
    private var isSmooth: Bool = true
    var symbolOptions: StyledSymbol.Options = StyledSymbol.Options()

    /// The size of a system image: 0.78, 1 or 1.29 times the size that goes with the font.
    public enum Scale: Sendable {
        case small, medium, large
    }

    /// Shows an image set or a loose file such as `name.png`, or a placeholder with a warning if neither can be read.
    /// All the catalogues are searched, whatever the bundle.
    public init(_ name: String, bundle: Bundle? = nil) {
        ignored("Image(bundle:)", .harmless)
        source = .file(name)
    }

    /// The same as `Image(name)`.
    public init(decorative name: String, bundle: Bundle? = nil) {
        self.init(name, bundle: bundle)
    }

    /// An image of a size in points, which a closure draws as it would a `Canvas`.
    public init(
        size: CGSize, label: Text? = nil, opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear,
        renderer: @escaping (inout GraphicsContext) -> Void
    ) {
        ignored("Image(colorMode:)", .changesScene)
        source = .drawing(ImageDrawing(size: size, isOpaque: opaque, renderer: renderer))
    }

    package init(files: ImageSet?) {
        source = .files(files)
    }

    /// Shows Whirl's icon for one of Apple's symbol names, in the font's size and weight.
    public init(systemName: String) {
        source = .symbol(systemName)
    }

    /// Whether an image is painted with the foreground style, or keeps its own colours.
    public enum TemplateRenderingMode: Sendable {
        case template, original
    }

    /// With `template`, keeps only the image's alpha and paints it with the foreground style.
    public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image {
        var image = self
        image.isTemplate = renderingMode.map { $0 == .template }
        image.symbolOptions.renderingMode = renderingMode == .original ? .multicolor : symbolOptions.renderingMode
        return image
    }

    /// How a bitmap is scaled. With `none` its pixels stay squares, and the others are all smooth.
    public enum Interpolation: Sendable {
        case none, low, medium, high
    }

    /// Sets how a bitmap is scaled. Use `none` for pixel art.
    public func interpolation(_ interpolation: Interpolation) -> Image {
        var image = self
        image.isSmooth = interpolation != .none
        return image
    }

    /// How a resizable image fills the room between its caps.
    public enum ResizingMode: Sendable {
        case tile, stretch
    }

    /// Fills whatever size is proposed by stretching or tiling, except for the margins, which keep their thickness.
    public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
        var image = self
        image.isResizable = true
        image.capInsets = capInsets
        image.isTiled = resizingMode == .tile
        return image
    }

    @MainActor
    func picture(in environment: EnvironmentValues, graph: ViewGraph) -> LoadedImage {
        let side: Double =
            environment.text.typeface.lineHeight * environment.imageScale.factor
        let placeholder = LoadedImage(
            asset: nil, size: CGSize(width: side.rounded(), height: side.rounded()),
            style: ForegroundStyle().resolved(in: environment))
        switch source {
        case .symbol(let name):
            guard let symbol = StyledSymbol(named: name, options: symbolOptions, in: environment, graph: graph) else {
                break
            }
            return LoadedImage(
                asset: nil, size: symbol.size(isResizable: isResizable), style: placeholder.style, symbol: symbol,
                isResizable: isResizable)
        case .file, .files, .drawing:
            do {
                let traits = AssetTraits(
                    isDark: environment.colorScheme == .dark,
                    isRightToLeft: environment.layoutDirection == .rightToLeft)
                return try asset(style: placeholder.style, traits: traits, in: environment, graph: graph)
            } catch {
                graph.post(.warning("\(error), so a placeholder is drawn"))
            }
        }
        return placeholder
    }

    @MainActor
    private func asset(style: ResolvedStyle, traits: AssetTraits, in environment: EnvironmentValues, graph: ViewGraph)
        throws -> LoadedImage
    {
        var files: ImageSet?
        if case .files(let given) = source { files = given }
        if case .file(let name) = source {
            files = try ResourceIndex.shared(for: graph.imageFolders).imageSet(named: name)
        }
        var picture: AssetPicture =
            try files.map { try AssetPicture($0, for: traits, graph: graph) } ?? AssetPicture()
        if case .drawing(let drawing) = source {
            picture = AssetPicture(drawing.artwork(in: environment, graph: graph))
        }
        picture.capInsets = capInsets
        picture.isTiled = isTiled
        picture.isSmooth = isSmooth
        return LoadedImage(
            asset: picture, size: picture.size, style: style, isTemplate: isTemplate ?? files?.isTemplate ?? false)
    }
}

/// The result of looking up an `Image`: an asset and its size, a symbol or a placeholder. The renderer reads the pixels.
struct LoadedImage {
    /// Nil for a symbol or a placeholder.
    let asset: AssetPicture?
    let size: CGSize
    let style: ResolvedStyle
    var isTemplate: Bool = false
    var symbol: StyledSymbol?
    var isResizable: Bool = false

    func content(size: CGSize, paint: PlacedStyle? = nil) -> DisplayItem.Content {
        let bounds = CGRect(origin: .zero, size: size)
        let paint: PlacedStyle = paint ?? style.placed(in: bounds)
        if let symbol {
            return symbol.content(
                size: size, isResizable: isResizable, styles: symbol.styles(foreground: paint.style), in: paint.bounds)
        }
        if let asset {
            let image: DisplayItem = asset.item(size: size)
            guard isTemplate else { return image.content }
            return paint.painting { .fill(Path(bounds), FillStyle(), $0) }.under(.mask([image]))
        }
        let unit: CGFloat = min(size.width, size.height) / 12
        var path = Path(roundedRect: bounds.insetBy(dx: 1.5 * unit, dy: 1.5 * unit), cornerRadius: 2 * unit)
        path.addEllipse(in: Alignment.center.rect(of: CGSize(width: 3 * unit, height: 3 * unit), in: bounds))
        return paint.painting { .stroke(path, StrokeStyle(lineWidth: unit), $0) }
    }
}

extension Image: View, LeafView {
    package func makeElement(in context: UpdateContext) -> ImageElement {
        let element = ImageElement(
            picture(in: context.environment, graph: context.graph), isResizable: isResizable, graph: context.graph)
        element.updateAppearance(in: context)
        return element
    }

    package func update(_ element: ImageElement, in context: UpdateContext) {
        let picture: LoadedImage = picture(in: context.environment, graph: context.graph)
        if picture.size != element.picture.size || isResizable != element.isResizable { element.invalidateLayout() }
        element.picture = picture
        element.isResizable = isResizable
        element.updateAppearance(in: context)
    }
}

/// Lays out and draws an `Image`.
package final class ImageElement: LeafElement {
    var picture: LoadedImage
    var isResizable: Bool
    private var symbol: SymbolAnimator?
    private var isRedacted: Bool = false

    init(_ picture: LoadedImage, isResizable: Bool, graph: ViewGraph) {
        self.picture = picture
        self.isResizable = isResizable
        super.init(graph: graph)
    }

    func updateAppearance(in context: UpdateContext) {
        isRedacted = context.environment.isRedacted
        if let styled: StyledSymbol = picture.symbol, symbol != nil {
            symbol?.update(styled, foreground: picture.style, in: context)
        } else {
            symbol = picture.symbol.map { SymbolAnimator($0, foreground: picture.style, in: context) }
        }
    }

    package override var viewName: String? { "Image" }
    package override var isPickedByFrame: Bool { true }
    package override var explicitGuideKinds: GuideKinds { .baselines }

    package override func explicitGuide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat? {
        guard !isResizable else { return nil }
        return picture.symbol.map { CGFloat($0.baseline) }
    }

    package override func measure(_ proposal: ProposedViewSize) -> CGSize {
        isResizable ? proposal.replacingUnspecifiedDimensions(by: picture.size) : picture.size
    }

    package override func draw(in context: inout DrawingContext) {
        let frame: CGRect = presentationFrame(for: &context).sanitized
        if isRedacted { return context.draw(picture.style.redactionBar(frame.bounds), at: frame.origin) }
        if let symbol { return symbol.draw(in: frame, isResizable: isResizable, context: &context) }
        context.draw(picture.content(size: frame.size), at: frame.origin)
    }
}
