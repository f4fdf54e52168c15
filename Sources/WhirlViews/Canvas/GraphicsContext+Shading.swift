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

    public struct Filter {
        let effect: (EnvironmentValues) -> Effect

        public static func shadow(
            color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0,
            blendMode: BlendMode = .normal
        ) -> Filter {
            let offset: CGSize = CGSize(width: x, height: y)
            return Filter {
                .shadow(
                    Shadow(
                        color: color.value(in: $0), radius: radius > 0 ? radius : 0, offset: offset,
                        blendMode: blendMode))
            }
        }

        public static func blur(radius: CGFloat) -> Filter {
            Filter { _ in radius > 0 ? .blur(radius: radius) : .plain }
        }

        public static func brightness(_ amount: Double) -> Filter { Filter { _ in .recolor(.brightness(amount)) } }

        public static func contrast(_ amount: Double) -> Filter { Filter { _ in .recolor(.contrast(amount)) } }

        public static func saturation(_ amount: Double) -> Filter { Filter { _ in .recolor(.saturation(amount)) } }

        public static func grayscale(_ amount: Double) -> Filter { saturation(1 - amount) }

        public static func hueRotation(_ angle: Angle) -> Filter {
            Filter { _ in .recolor(.hueRotation(angle.radians)) }
        }

        public static func colorMultiply(_ color: Color) -> Filter {
            Filter { .recolor(.multiplying(by: color.value(in: $0))) }
        }
    }
}
