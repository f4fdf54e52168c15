import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// The GLSL that calls a translated Metal function, for `ShaderSource`.
struct MetalSource: Hashable {
    let function: MetalFunction
    private let passesColorFirst: Bool
    private let dithers: Bool

    init(_ call: MetalCall) {
        function = call.function
        passesColorFirst = call.effect.passesColorFirst
        dithers = call.effect.dithers
    }

    /// What the code below finds in `values`. Each of the first four is a scale and then an offset.
    static func values(for call: MetalCall, textureSize: Vector) -> [SIMD4<Float>] {
        let normalizing: Affine = Affine(onto: Box(lower: .zero, upper: textureSize)).inverse
        let maps: [Affine] = [
            call.toPicture, call.placement.inverse, call.toTexture,
            call.placement.then(call.toTexture).then(normalizing),
        ]
        // Half a texel outside the layer, a filtered sample is all margin.
        let limits: Box = normalizing.apply(to: call.layer.outset(by: 0.5))
        let color: SIMD4<Float> = call.effect.arguments.first?.vector ?? .zero
        return maps.map { SIMD4<Float>(SIMD4($0.x.x, $0.y.y, $0.origin.x, $0.origin.y)) }
            + [SIMD4<Float>(SIMD4(lowHalf: limits.lower, highHalf: limits.upper)), color, SIMD4(0, 1, 0, 0)]
    }

    var functions: String {
        """
        vec4 metal_sampleLayer(vec2 position) {
            return textureLod(source, min(max(position * values[3].xy + values[3].zw, values[4].xy), values[4].zw), 0.0);
        }
        \(function.glsl)
        """
    }

    /// A pixel that reaches the loop limit is discarded, so that counting the pixels drawn shows it.
    ///
    /// The colour is clamped by uniforms. If it were a constant, llvmpipe 22 would take a quick path that draws white.
    var body: String {
        """
        vec2 pixel = gl_FragCoord.xy * values[0].xy + values[0].zw, position = pixel * values[1].xy + values[1].zw;
        bool reachedLoopLimit;
        vec4 color = \(call);
        \(function.hasLoops ? "if (reachedLoopLimit) discard;" : "")
        \(dithers ? Self.dithering : "")
        return min(max(color, values[6].x), values[6].y);
        """
    }

    private var call: String {
        switch function.kind {
        case .fill: "metal_main(position, reachedLoopLimit)"
        case .distortion: "metal_sampleLayer(metal_main(position, reachedLoopLimit))"
        case .colorEffect where passesColorFirst: "metal_main(position, values[5], reachedLoopLimit)"
        case .colorEffect, .layerEffect:
            "metal_main(position, texelFetch(source, ivec2(pixel + values[2].zw), 0), reachedLoopLimit)"
        }
    }

    /// Up to half a level, from Roberts's R2 sequence, which spreads its values evenly.
    private static let dithering: String =
        "color.rgb += (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0 * color.a;"
}
