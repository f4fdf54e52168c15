import WhirlRendering

/// A way to find a pixel's colour.
enum Sampler: Hashable {
    case solid, texel, projection, sprite, ribbonCoverage
    case ribbon(isResolved: Bool)
    case box(BatchShader.BoxKinds)
    case blurredBox(isStroked: Bool, isPerVertex: Bool)
    case radialRamp, angularRamp, repeatingRamp, repeatingRings
    case fineTiles, projectedTiles
    case convolution(reach: Int, isSilhouette: Bool)
    case colorMatrix, tone, alphaThreshold
    indirect case metal(MetalSource)

    var metal: MetalSource? { if case .metal(let source) = self { source } else { nil } }

    var isBox: Bool {
        switch self {
        case .box, .blurredBox: true
        default: false
        }
    }

    /// Whether the colour is found at the vertices, and interpolated between them.
    var isPerVertex: Bool {
        if case .blurredBox(_, let isPerVertex) = self { isPerVertex } else { false }
    }

    /// The body of a GLSL function that returns the colour, premultiplied.
    var body: String {
        switch self {
        case .box(let kinds): "return vec4(\(BoxShaderSource.coverage(of: kinds)));"
        case .blurredBox(isStroked: false, _): "return vec4(blurred(box));"
        case .blurredBox(isStroked: true, _): "return vec4(blurred(grown(point.z)) - blurred(grown(-point.z)));"
        case .metal(let source): source.body
        case .sprite: "return vec4(mix(1.0, meanOfFour(point.xy).a, point.z));"
        case .solid: "return vec4(1.0);"
        case .texel: "return texture2D(source, point.xy);"
        case .ribbon(let isResolved):
            """
            vec4 quarters = clamp(values[0].x + 0.5 - 2.0 * abs(point.z + vec4(point.xy, -point.xy)), 0.0, 1.0);
            return \(isResolved ? "vec4(dot(quarters, vec4(0.25)))" : "quarters");
            """
        case .ribbonCoverage: "return vec4(dot(texture2D(source, point.xy), vec4(0.25)));"
        case .radialRamp:
            """
            float along = clamp(length(point.xy / point.z) * values[0].w - values[0].z, 0.0, 1.0);
            return texture2D(source, vec2(mix(values[0].x, 1.0 - values[0].x, along), 0.5));
            """
        case .angularRamp:
            """
            float along = atan(-point.y / point.z, -point.x / point.z - 1e-9) / 6.2831853 + 0.5;
            return texture2D(source, vec2(mix(values[0].x, 1.0 - values[0].x, along), 0.5));
            """
        case .repeatingRamp: "return repeated(point.x / point.z);"
        case .repeatingRings: "return repeated(length(point.xy / point.z) * values[0].w - values[0].z);"
        case .projection: "return texture2D(source, point.xy / point.z);"
        case .fineTiles: "return meanOfFour(point.xy / point.z);"
        case .projectedTiles:
            """
            vec2 center = point.xy / point.z, across = dFdx(center), down = dFdy(center);
            vec2 texels = vec2(length(across * values[0].xy), length(down * values[0].xy));
            vec2 taps = clamp(ceil(0.5 * texels - 0.25), 1.0, 4.0);
            vec4 sum = vec4(0.0);
            for (float x = 0.5; x < taps.x; x++) for (float y = 0.5; y < taps.y; y++)
                sum += texture2D(source, center + across * (x / taps.x - 0.5) + down * (y / taps.y - 0.5));
            return sum / (taps.x * taps.y);
            """
        case .convolution(let reach, let isSilhouette):
            // Without a GPU, fetching every texel takes under half the time of filtering them in pairs.
            """
            ivec2 middle = ivec2(point.xy * vec2(textureSize(source, 0))), step = ivec2(values[0].xy);
            vec4 sum = texelFetch(source, middle, 0) * values[0].z;
            for (int i = 1; i <= \(reach); i++)
                sum += (texelFetch(source, middle - i * step, 0) + texelFetch(source, middle + i * step, 0)) * values[i].z;
            return sum.\(isSilhouette ? "aaaa" : "rgba");
            """
        case .colorMatrix:
            """
            vec4 texel = texture2D(source, point.xy);
            vec4 color = vec4(straight(texel), texel.a) * mat4(values[0], values[1], values[2], values[3]) + values[4];
            color = clamp(color, 0.0, 1.0);
            return texel.a > 0.0 ? vec4(color.rgb, 1.0) * color.a : vec4(0.0);
            """
        case .tone:
            """
            vec4 texel = texture2D(source, point.xy);
            vec3 color = straight(texel);
            float t = dot(color, values[1].rgb), u = 1.0 - t;
            float level = dot(values[0], vec4(u * u * u, 3.0 * u * u * t, 3.0 * u * t * t, t * t * t));
            return vec4(clamp(level + values[1].a * (color - t), 0.0, 1.0), 1.0) * texel.a;
            """
        case .alphaThreshold:
            """
            float alpha = texture2D(source, point.xy).a;
            return alpha > 0.0 && alpha >= values[0].x && alpha <= values[0].y ? values[1] : vec4(0.0);
            """
        }
    }
}
