extension GraphicsContext {
    /// What to paint with.
    public struct Shading {
        private enum Source {
            case color(Color)
            /// Fitted to the bounds of what it paints.
            case style(any ShapeStyle)
            /// With its points in the context's coordinates, where a style has fractions.
            case gradient(Gradient, ResolvedStyle.Geometry)
        }

        private let source: Source

        public static var foreground: Shading { style(ForegroundStyle()) }

        public static func color(_ color: Color) -> Shading { Shading(source: .color(color)) }

        public static func color(
            _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
        ) -> Shading {
            color(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
        }

        public static func color(_ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1)
            -> Shading
        {
            color(Color(colorSpace, white: white, opacity: opacity))
        }

        public static func style(_ style: some ShapeStyle) -> Shading { Shading(source: .style(style)) }

        public static func linearGradient(_ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint) -> Shading {
            Shading(source: .gradient(gradient, .linear(start: unit(startPoint), end: unit(endPoint))))
        }

        public static func radialGradient(
            _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat
        ) -> Shading {
            Shading(
                source: .gradient(
                    gradient, .radial(center: unit(center), startRadius: startRadius, endRadius: endRadius)))
        }

        public static func conicGradient(_ gradient: Gradient, center: CGPoint, angle: Angle = Angle()) -> Shading {
            Shading(
                source: .gradient(
                    gradient,
                    .angular(center: unit(center), startAngle: angle.radians, endAngle: angle.radians + 2 * .pi)))
        }

        private static func unit(_ point: CGPoint) -> UnitPoint { UnitPoint(x: point.x, y: point.y) }

        /// - Parameter origin: where, in the context, the painted item's own coordinates begin.
        func paint(for path: Path, in environment: EnvironmentValues, origin: CGPoint = .zero) -> Paint {
            switch source {
            case .color(let color): .color(color.value(in: environment))
            case .style(let style):
                ResolvedStyle(style, in: environment).paint(
                    in: path.boundingRect.offsetBy(dx: -origin.x, dy: -origin.y))
            case .gradient(let gradient, let geometry):
                gradient.resolved(along: geometry, in: environment).paint(
                    in: CGRect(x: -origin.x, y: -origin.y, width: 1, height: 1))
            }
        }
    }

    public func resolve(_ shading: Shading) -> Shading { shading }
}
