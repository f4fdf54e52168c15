@_spi(Engine) import WhirlEngine

/// A shader that no longer depends on the environment, only on the bounds of what it is applied to.
struct ResolvedShader: Equatable, Sendable {
    /// From here on a `Float` has no fractions.
    private static let coarseFloat: Double = 0x1p23

    private let name: String
    private let folder: String?
    private let function: MetalFunction?
    private let dithers: Bool
    /// Nil stands for the bounding rectangle.
    private var arguments: [ShaderArgument?]

    init(_ shader: Shader, in environment: EnvironmentValues) {
        name = shader.function.name
        folder = shader.function.library.folder
        function = environment.metalFunctions[name]
        dithers = shader.dithersColor
        arguments = shader.arguments.map { argument in
            switch argument.value {
            case .plain(let value): value
            case .color(let color): .color(color.value(in: environment))
            case .colors(let colors): .colors(colors.map { $0.value(in: environment) })
            case .image(let image): .image(image.artwork(in: environment))
            case .boundingRect: nil
            }
        }
        hintIfCoarse()
    }

    /// The same shader with its bounding rectangle decided.
    func bounded(by rect: CGRect) -> ResolvedShader {
        var shader: ResolvedShader = self
        shader.arguments = arguments.map {
            $0 ?? .numbers(SIMD4(rect.minX, rect.minY, rect.width, rect.height), count: 4)
        }
        return shader
    }

    /// A bounding rectangle that is still undecided is the area.
    func effect(as usage: MetalFunction.Kind, over area: CGRect) -> Effect {
        .shader(
            ShaderEffect(
                name: name, folder: folder, function: function, usage: usage,
                arguments: bounded(by: area).arguments.compactMap(\.self),
                area: area, dithers: dithers))
    }

    /// Paints as a style, whose positions are measured from the corner of the bounds.
    func painting(_ content: (Paint) -> DisplayItem.Content, in bounds: CGRect) -> DisplayItem.Content {
        let stencil: DisplayItem.Content = content(.color(.white))
        let ink: Box = Box(stencil.extent).moved(by: -Vector(bounds.origin))
        guard !ink.isEmpty, ink.size.isFinite else { return .stack() }
        let area: CGRect = ink.outset(by: 1).rect
        let shaded: DisplayItem.Content = .fill(Path(area), FillStyle(), .color(standInColor))
            .under(bounded(by: bounds.bounds).effect(as: .fill, over: area))
        return .group(.mask([DisplayItem(stencil)]), [DisplayItem(shaded, transform: bounds.localToParent)])
    }

    /// What a plot or a vector movie shows in place of the style: its first colour, or else grey.
    private var standInColor: RGBA {
        for case .color(let color)? in arguments where color.alpha > 0 { return color }
        return RGBA(hex: 0x808080)
    }

    private func hintIfCoarse() {
        for case .numbers(let numbers, _)? in arguments where (Self.coarseFloat..<1e12).contains(abs(numbers.x)) {
            let hint: String =
                "An argument of the shader '\(name)' is too large for a float to hold its fractions. "
                + "If it is a time, measure it from when the view appeared."
            MainActor.assumeIsolated { ViewGraph.current?.post(.hint(hint)) }
        }
    }
}

extension ResolvedShader {
    /// What animates. Colours do so in Oklab, as those of styles do.
    var numbers: [SIMD4<Double>] {
        get {
            arguments.flatMap { argument -> [SIMD4<Double>] in
                switch argument {
                case .numbers(let numbers, _): [numbers]
                case .color(let color): [color.premultipliedOklab]
                case .floats(let floats): floats.map { SIMD4(Double($0), 0, 0, 0) }
                case .colors(let colors): colors.map(\.premultipliedOklab)
                case .data, .image, nil: []
                }
            }
        }
        set {
            var rest: ArraySlice<SIMD4<Double>> = newValue[...]
            func next() -> SIMD4<Double> { rest.popFirst() ?? .zero }
            arguments = arguments.map { argument in
                switch argument {
                case .numbers(_, let count): .numbers(next(), count: count)
                case .color: .color(RGBA(premultipliedOklab: next()))
                case .floats(let floats): .floats(floats.map { _ in Float(next().x) })
                case .colors(let colors): .colors(colors.map { _ in RGBA(premultipliedOklab: next()) })
                case .data, .image, nil: argument
                }
            }
        }
    }
}

extension ResolvedShader: SampledByName {
    /// The timeline calls the first argument `shader[0]`.
    var namedValues: KeyValuePairs<String, Any> {
        let values: [Any] = arguments.map { argument in
            switch argument {
            case .numbers(let numbers, count: 1): numbers.x
            case .numbers(let numbers, _): numbers
            case .color(let color): color
            case .floats(let floats): floats
            case .colors(let colors): colors
            case .data, .image, nil: ()
            }
        }
        return ["shader": values]
    }
}

extension Image {
    fileprivate func artwork(in environment: EnvironmentValues) -> Artwork {
        nonisolated(unsafe) let environment = environment
        return MainActor.assumeIsolated {
            guard let picture: LoadedImage = ViewGraph.current.map({ picture(in: environment, graph: $0) }) else {
                return Artwork(size: .zero, items: [])
            }
            return Artwork(size: picture.size, items: [DisplayItem(picture.content(size: picture.size))])
        }
    }
}
