extension GraphicsContext {
    /// Where a shadow is drawn. With no options it lies beneath its content.
    public struct ShadowOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        /// Draws the shadow over its content.
        public static let shadowAbove: ShadowOptions = ShadowOptions(rawValue: 1)
        /// Draws the shadow without its content.
        public static let shadowOnly: ShadowOptions = ShadowOptions(rawValue: 2)
        /// Casts the shadow from where the content is not.
        public static let invertsAlpha: ShadowOptions = ShadowOptions(rawValue: 4)
        /// Has the content and its shadow meet the backdrop separately, as they always do in Whirl.
        public static let disablesGroup: ShadowOptions = ShadowOptions(rawValue: 8)

        public init(rawValue: UInt32) {
            self.rawValue = rawValue
        }
    }

    /// How a blur treats the edges of its content.
    public struct BlurOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        /// Keeps the content's own outline and alpha, so that its edges do not fade.
        public static let opaque: BlurOptions = BlurOptions(rawValue: 1)

        public init(rawValue: UInt32) {
            self.rawValue = rawValue
        }
    }

    /// An effect that `addFilter(_:)` applies to everything drawn afterwards.
    public struct Filter {
        /// Wraps items in the effect. Both are in the coordinates that the context had when the filter was added.
        let apply: (DisplayList, EnvironmentValues) -> DisplayItem.Content

        private init(apply: @escaping (DisplayList, EnvironmentValues) -> DisplayItem.Content) {
            self.apply = apply
        }

        private init(_ effect: @escaping (EnvironmentValues) -> Effect) {
            apply = { .group(effect($1), $0) }
        }

        private init(_ shader: Shader, as usage: MetalFunction.Kind, outset: CGSize) {
            apply = { picture, environment in
                let filter = ShaderFilter(shader: ResolvedShader(shader, in: environment), usage: usage, outset: outset)
                return MainActor.assumeIsolated {
                    ViewGraph.current.map { filter.apply(to: picture, measurer: $0.measurer) } ?? .stack()
                }
            }
        }

        /// A blurred, tinted copy of the content's alpha. `radius` is the blur's standard deviation, and `blendMode`
        /// applies to the shadow alone.
        public static func shadow(
            color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0,
            blendMode: BlendMode = .normal, options: ShadowOptions = []
        ) -> Filter {
            Filter { picture, environment in
                let shadow = Shadow(
                    color: color.value(in: environment), radius: radius > 0 ? radius : 0,
                    offset: CGSize(width: x, height: y), blendMode: blendMode)
                guard !options.isSubset(of: .disablesGroup) else { return .group(.shadow(shadow), picture) }
                let cast: DisplayList = [shadow.cast(by: picture, isInverted: options.contains(.invertsAlpha))]
                guard !options.contains(.shadowOnly) else { return .group(.plain, cast) }
                return .group(.plain, options.contains(.shadowAbove) ? picture + cast : cast + picture)
            }
        }

        /// A Gaussian blur whose standard deviation is `radius`.
        public static func blur(radius: CGFloat, options: BlurOptions = []) -> Filter {
            let effect: Effect = radius > 0 ? .blur(radius: radius) : .plain
            guard options.contains(.opaque) else { return Filter { _ in effect } }
            return Filter { picture, _ in .group(.mask(picture), picture + [DisplayItem(.group(effect, picture))]) }
        }

        /// Gives `color` where alpha is from `min` to `max`, and nothing elsewhere. After a blur, it makes shapes merge.
        public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter {
            Filter { .filter(.alphaThreshold(min: min, max: max, color: color.value(in: $0))) }
        }

        /// Passes each pixel through a matrix. Fully transparent pixels stay so.
        public static func colorMatrix(_ matrix: ColorMatrix) -> Filter { Filter { _ in .filter(matrix.filter) } }

        /// Makes the content black, and as opaque as it was bright.
        public static var luminanceToAlpha: Filter { Filter { picture, _ in .luminanceToAlpha(of: picture) } }

        /// Recolours each pixel, as `colorEffect` does. Positions are in the context's coordinates.
        public static func colorShader(_ shader: Shader) -> Filter { Filter(shader, as: .colorEffect, outset: .zero) }

        /// Takes each pixel from another position, as `distortionEffect` does.
        public static func distortionShader(_ shader: Shader, maxSampleOffset: CGSize) -> Filter {
            Filter(shader, as: .distortion, outset: maxSampleOffset)
        }

        /// Colours each pixel from samples of the content, as `layerEffect` does.
        public static func layerShader(_ shader: Shader, maxSampleOffset: CGSize) -> Filter {
            Filter(shader, as: .layerEffect, outset: maxSampleOffset)
        }

        /// Draws through a projective transform, in the context's coordinates.
        public static func projectionTransform(_ matrix: ProjectionTransform) -> Filter {
            Filter { _ in .projection(matrix) }
        }

        /// Moves colours towards their negatives: 0 changes nothing, 0.5 gives grey and 1 inverts.
        public static func colorInvert(_ amount: Double = 1) -> Filter { contrast(1 - 2 * amount) }

        /// Adds `amount` to red, green and blue, so 0 changes nothing.
        public static func brightness(_ amount: Double) -> Filter { Filter { _ in .recolor(.brightness(amount)) } }

        /// Scales each channel's distance from mid grey, so 1 changes nothing.
        public static func contrast(_ amount: Double) -> Filter { Filter { _ in .recolor(.contrast(amount)) } }

        /// Scales each colour's distance from the grey of the same luminance, so 1 changes nothing.
        public static func saturation(_ amount: Double) -> Filter { Filter { _ in .recolor(.saturation(amount)) } }

        /// Drains colour: 0 changes nothing, and 1 leaves only grey.
        public static func grayscale(_ amount: Double) -> Filter { saturation(1 - amount) }

        /// Turns hues around the colour wheel, keeping their luminance.
        public static func hueRotation(_ angle: Angle) -> Filter {
            Filter { _ in .recolor(.hueRotation(angle.radians)) }
        }

        /// Multiplies red, green and blue by those of a colour, whose alpha is ignored.
        public static func colorMultiply(_ color: Color) -> Filter {
            Filter { .recolor(.multiplying(by: color.value(in: $0))) }
        }
    }
}
