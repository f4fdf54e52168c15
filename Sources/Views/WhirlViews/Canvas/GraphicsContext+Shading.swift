extension GraphicsContext {
    /// The paint of a fill, a stroke or text in a `Canvas`. Its gradients mix in sRGB, unlike those of a style.
    public struct Shading {
        private enum Source {
            case color(Color)
            /// Fitted to the bounds of the painted path.
            case style(any ShapeStyle)
            /// The geometry's unit points hold the context's coordinates, not fractions. Placing them in a unit square
            /// leaves them unscaled.
            case gradient(Gradient, ResolvedStyle.Geometry, GradientOptions)
            case tiles(ImagePaint, origin: CGPoint)
            /// With nil, the bounding rectangle is the painted path's.
            case shader(Shader, bounds: CGRect?)
        }

        private let source: Source

        /// The canvas's foreground style.
        public static var foreground: Shading { style(ForegroundStyle()) }

        /// A solid colour.
        public static func color(_ color: Color) -> Shading { Shading(source: .color(color)) }

        /// A solid colour, from components that run from 0 to 1.
        public static func color(
            _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
        ) -> Shading {
            color(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
        }

        /// A solid grey, from black at 0 to white at 1.
        public static func color(_ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1)
            -> Shading
        {
            color(Color(colorSpace, white: white, opacity: opacity))
        }

        /// Any shape style. A gradient is fitted to the bounds of each path that it paints.
        public static func style(_ style: some ShapeStyle) -> Shading {
            Shading(source: (style as? Shader).map { .shader($0, bounds: nil) } ?? .style(style))
        }

        /// A Metal function of positions in the context's coordinates. It is given `bounds` for `.boundingRect`.
        public static func shader(_ shader: Shader, bounds: CGRect = .zero) -> Shading {
            Shading(source: .shader(shader, bounds: bounds))
        }

        /// A mesh gradient, fitted to the bounds of each path that it paints.
        public static func meshGradient(_ mesh: MeshGradient) -> Shading { style(mesh) }

        /// An image that repeats from a point in the context's coordinates.
        public static func tiledImage(
            _ image: Image, origin: CGPoint = .zero, sourceRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1),
            scale: CGFloat = 1
        ) -> Shading {
            Shading(source: .tiles(ImagePaint(image: image, sourceRect: sourceRect, scale: scale), origin: origin))
        }

        /// A gradient between two points in the context's coordinates.
        public static func linearGradient(
            _ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint, options: GradientOptions = []
        ) -> Shading {
            Shading(source: .gradient(gradient, .linear(start: unit(startPoint), end: unit(endPoint)), options))
        }

        /// A gradient in rings between two radii, in the context's coordinates.
        public static func radialGradient(
            _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat,
            options: GradientOptions = []
        ) -> Shading {
            Shading(
                source: .gradient(
                    gradient, .radial(center: unit(center), startRadius: startRadius, endRadius: endRadius), options))
        }

        /// A gradient that sweeps one turn clockwise from `angle`, about a centre in the context's coordinates.
        public static func conicGradient(
            _ gradient: Gradient, center: CGPoint, angle: Angle = Angle(), options: GradientOptions = []
        ) -> Shading {
            Shading(
                source: .gradient(
                    gradient,
                    .angular(center: unit(center), startAngle: angle.radians, endAngle: angle.radians + 2 * .pi),
                    options.intersection(.linearColor)))
        }

        private static func unit(_ point: CGPoint) -> UnitPoint { UnitPoint(x: point.x, y: point.y) }

        /// - Parameter origin: The origin of the painted item's own coordinates, in those of the context.
        func paint(for path: Path, in environment: EnvironmentValues, origin: CGPoint = .zero) -> PlacedStyle {
            let unit = CGRect(x: -origin.x, y: -origin.y, width: 1, height: 1)
            switch source {
            case .color(let color): return ResolvedStyle.color(color.value(in: environment)).placed(in: unit)
            case .style(let style):
                return ResolvedStyle(style, in: environment).placed(
                    in: path.boundingRect.offsetBy(dx: unit.minX, dy: unit.minY))
            case .tiles(let paint, let corner):
                return paint.resolved(in: environment).placed(in: unit.offsetBy(dx: corner.x, dy: corner.y))
            case .shader(let shader, let bounds):
                let resolved = ResolvedShader(shader, in: environment)
                return ResolvedStyle.shader(resolved.bounded(by: bounds ?? path.boundingRect)).placed(in: unit)
            case .gradient(let gradient, let geometry, let options):
                let once: ResolvedStyle = gradient.mixed(in: options.contains(.linearColor) ? .linearSRGB : .sRGB)
                    .resolved(along: geometry, in: environment)
                return PlacedStyle(style: once, bounds: unit, spread: options.spread)
            }
        }
    }

    /// Returns the shading unchanged: Whirl resolves a shading when it paints with it.
    public func resolve(_ shading: Shading) -> Shading { shading }
}
