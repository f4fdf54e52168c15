import WhirlGraphics
import WhirlRendering

/// Names a GLSL 1.30 program, and writes its text: one way to find a pixel's colour, then any recolourings, then
/// perhaps one blend mode.
struct ShaderSource: Hashable {
    var sampler: Sampler
    var recoloringCount: Int
    var blendMode: BlendMode?

    /// `scales` holds the reciprocals of the viewport's size, then those of the backdrop's.
    var vertex: String {
        """
        #version 130
        uniform vec4 scales;
        noperspective out vec4 tint;
        noperspective out vec3 point;
        \(sampler.isBox ? BoxShaderSource.vertexFunctions : "")
        vec4 sampled() { \((sampler.isPerVertex ? sampler : .solid).body) }
        void main() {
            gl_Position = vec4(2.0 * gl_Vertex.xy * scales.xy - 1.0, 0.0, 1.0);
            point = gl_MultiTexCoord0.xyz;
            \(sampler.isBox ? "setUp(gl_MultiTexCoord1);" : "")
            tint = gl_Color * sampled();
        }
        """
    }

    var fragment: String {
        """
        #version 130
        uniform sampler2D source, backdrop;
        uniform vec4 scales, values[\(BatchShader.mostTaps)];
        noperspective in vec4 tint;
        noperspective in vec3 point;
        \(sampler.isBox ? BoxShaderSource.fragmentFunctions : sampler.metal?.functions ?? "")
        vec3 straight(vec4 color) { return min(color.rgb / max(color.a, 1e-6), 1.0); }
        vec4 repeated(float location) {
            float along = values[0].y > 0.0 ? 1.0 - abs(mod(location, 2.0) - 1.0) : fract(location);
            return texture2D(source, vec2(mix(values[0].x, 1.0 - values[0].x, along), 0.5));
        }
        vec4 meanOfFour(vec2 center) {
            vec2 a = 0.25 * dFdx(center), b = 0.25 * dFdy(center);
            return 0.25 * (texture2D(source, center + a + b) + texture2D(source, center + a - b)
                + texture2D(source, center - a + b) + texture2D(source, center - a - b));
        }
        vec4 sampled() { \((sampler.isPerVertex ? .solid : sampler).body) }
        \(recoloring)
        \(blendMode.map(Self.blendingMain) ?? "void main() { gl_FragColor = recolored(sampled()) * tint; }")
        """
    }

    /// Each recolouring is three rows of weights for red, green, blue and 1.
    private var recoloring: String {
        guard recoloringCount > 0 else { return "vec4 recolored(vec4 color) { return color; }" }
        return """
            uniform vec4 recolorings[\(3 * recoloringCount)];
            vec4 recolored(vec4 color) {
                vec4 own = vec4(straight(color), 1.0);
                for (int i = 0; i < \(3 * recoloringCount); i += 3)
                    own.rgb = clamp(own * mat3x4(recolorings[i], recolorings[i + 1], recolorings[i + 2]), 0.0, 1.0);
                return own * color.a;
            }
            """
    }

    /// Writes the colour that gives the mode when it is drawn over the backdrop normally. The formulas are the
    /// W3C's, except for `softLight` and `plusDarker`, which are Apple's.
    private static func blendingMain(for mode: BlendMode) -> String {
        """
        float least(vec3 c) { return min(c.r, min(c.g, c.b)); }
        float most(vec3 c) { return max(c.r, max(c.g, c.b)); }
        vec3 hardLight(vec3 s, vec3 b) { return mix(1.0 - 2.0 * (1.0 - s) * (1.0 - b), 2.0 * s * b, step(s, vec3(0.5))); }
        vec3 setSat(vec3 c, vec3 other) {
            return (c - least(c)) * (most(other) - least(other)) / max(most(c) - least(c), 1e-4);
        }
        vec3 setLum(vec3 c, vec3 other) {
            const vec3 weights = vec3(0.3, 0.59, 0.11);
            float grey = dot(other, weights);
            c -= dot(c, weights);
            return grey + c * min(1.0, min(grey / max(-least(c), 1e-6), (1.0 - grey) / max(most(c), 1e-6)));
        }
        void main() {
            vec4 own = recolored(sampled()) * tint, behind = texture2D(backdrop, gl_FragCoord.xy * scales.zw);
            vec3 s = straight(own), b = straight(behind);
            gl_FragColor = vec4(mix(s, \(formula(of: mode)), behind.a), 1.0) * own.a;
        }
        """
    }

    private static func formula(of mode: BlendMode) -> String {
        switch mode {
        case .overlay: "hardLight(b, s)"
        case .hardLight: "hardLight(s, b)"
        case .softLight: "(1.0 - 2.0 * s) * b * b + 2.0 * s * b"
        case .darken: "min(s, b)"
        case .lighten: "max(s, b)"
        case .difference: "abs(s - b)"
        case .plusDarker: "max(s + b - 1.0, 0.0)"
        case .colorDodge: "min(b / max(1.0 - s, 1e-3), 1.0)"
        case .colorBurn: "max(1.0 - (1.0 - b) / max(s, 1e-3), 0.0)"
        case .hue: "setLum(setSat(s, b), b)"
        case .saturation: "setLum(setSat(b, s), b)"
        case .color: "setLum(s, b)"
        case .luminosity: "setLum(b, s)"
        default: "s"
        }
    }
}
