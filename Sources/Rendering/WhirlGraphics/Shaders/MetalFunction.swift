/// A `[[stitchable]]` function, translated to GLSL 1.30.
package struct MetalFunction: Hashable, Codable, Sendable {
    /// What the function's first parameters and its result suit it for.
    package enum Kind: String, Codable, Sendable {
        /// `vec4 metal_main(vec2 position, out bool reachedLoopLimit)`
        case fill
        /// `vec4 metal_main(vec2 position, vec4 color, out bool reachedLoopLimit)`
        ///
        /// A fill whose first argument is a colour has the same signature. Pass that argument as `color`.
        case colorEffect
        /// `vec2 metal_main(vec2 position, out bool reachedLoopLimit)`
        case distortion
        /// `vec4 metal_main(vec2 position, vec4 color, out bool reachedLoopLimit)`
        ///
        /// The colour is the layer's at that position. For other positions the caller defines
        /// `vec4 metal_sampleLayer(vec2 position)`, which may be called in branches and loops, and so must not use
        /// derivatives. The caller also sets `layerSizeUniform`.
        case layerEffect
    }

    /// The most iterations of all loops together, for one pixel. Past it, `metal_main` returns zero and sets
    /// `reachedLoopLimit`. Short loops that were unrolled do not count. It is well below 65,535, where llvmpipe ends
    /// loops silently.
    package static let loopLimit: Int = 16_384

    /// A layer effect's `vec4` uniform: the layer's width and height in pixels, and then in points.
    package static let layerSizeUniform: String = "metal_layerSize"

    package var name: String
    package var kind: Kind
    /// One for each `Shader.Argument`. The position, and an effect's colour or layer, are not among them.
    package var parameters: [MetalParameter]
    /// Declares the parameters' uniforms and defines `metal_main`. It has no `#version` and no `main`, and all of its
    /// global names start with `metal_`. Positions are in points, and colours are premultiplied.
    package var glsl: String
    /// False if `reachedLoopLimit` is never set.
    package var hasLoops: Bool
    /// Whether a pixel may depend on any other of the layer.
    package var readsAnywhere: Bool
    package var location: MetalLocation

    package init(
        name: String, kind: Kind, parameters: [MetalParameter], glsl: String, hasLoops: Bool, readsAnywhere: Bool,
        location: MetalLocation
    ) {
        self.name = name
        self.kind = kind
        self.parameters = parameters
        self.glsl = glsl
        self.hasLoops = hasLoops
        self.readsAnywhere = readsAnywhere
        self.location = location
    }

    /// The code is left out, since a renderer looks a function up for each draw.
    package func hash(into hasher: inout Hasher) {
        hasher.combine(name)
        hasher.combine(glsl.utf8.count)
    }
}
