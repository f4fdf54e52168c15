import WhirlRendering

/// The GLSL that finds the coverage of a rounded rectangle, a capsule or an ellipse. `point.xy` is measured from the
/// box's centre along its own axes, and `point.z` is half the width of its stroke.
enum BoxShaderSource {
    static let vertexFunctions: String = variables(as: "out") + blurred + setup
    static let fragmentFunctions: String = variables(as: "in") + blurred + sharp

    /// An expression for the coverage of a box of any of these kinds.
    static func coverage(of kinds: BatchShader.BoxKinds) -> String {
        let distance: String = "\(kinds.contains(.eased) ? "eased" : "circular")Distance(abs(point.xy) - box.xy)"
        let sharp: String = kinds.contains(.angular) ? "sharp(\(distance))" : "clamp(0.5 - \(distance), 0.0, 1.0)"
        let glow: String = "glow.y * share(glow.x, length(point.xy))"
        return kinds == .glow ? glow : kinds.contains(.glow) ? "glow.y > 0.0 ? \(glow) : \(sharp)" : sharp
    }

    /// What the vertex stage works out once for each box:
    /// - `box`: half its size, and its radii.
    /// - `arc`: the reciprocals of the radii, then the centre and the radius of a corner's arc, in radii.
    /// - `easing`: for a continuous corner's run into each side, the power of its curve less 2, and 1 over its length.
    /// - `pen`: how far the colour reaches outside the edge and inside it, a large number if the corners are mitered,
    ///   and the slope at which a corner's arc ends.
    /// - `glow`: half the width and the height of a bar that blurs to the profile of this disc, to within 1%.
    private static func variables(as direction: String) -> String {
        "flat \(direction) vec4 box, arc, easing, pen; flat \(direction) vec2 glow;\n"
    }

    /// The constants are those of `RoundedCorner`. A power curve fits its outer cubics to within 0.0005 radii.
    private static let setup: String = """
        void setUp(vec4 given) {
            bool isContinuous = given.w < 0.0;
            box = vec4(given.xy, max(abs(given.zw), 1e-3));
            arc = vec4(1.0 / box.zw, isContinuous ? vec2(0.95, 0.93125) : vec2(1.0));
            vec2 ease = clamp((box.xy * arc.xy - 1.0) / 0.528665, 0.0, 1.0);
            easing.xy = ease * (2.55 - 0.645 * ease) - 0.03;
            easing.zw = isContinuous ? 1.0 / (0.368506 + 0.528665 * ease) : vec2(1e3);
            pen = vec4(point.z, point.z > 0.0 ? point.z : 1e5, given.z != 0.0 ? 0.0 : 1e6, isContinuous ? 0.364 : 0.0);
            float square = box.x * box.x;
            glow.x = sqrt(max(square - 1.0 + exp(-0.3 * square), 1e-6));
            glow.y = given.z < 0.0 ? (1.0 - exp(-0.5 * square)) / share(glow.x, 0.0) : 0.0;
        }

        """

    /// The distances are in pixels, and positive outside. Each takes a point's distances beyond the two nearest sides.
    private static let sharp: String = """
        float circularDistance(vec2 beyond) {
            vec2 corner = beyond + box.z;
            return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - box.z;
        }
        float easedDistance(vec2 beyond) {
            vec2 depth = -beyond * arc.xy, corner = max(arc.z - depth, 1e-4), gradient = corner * arc.xy;
            float radius = length(corner);
            float fromArc = (radius - arc.w) * radius * inversesqrt(dot(gradient, gradient));
            float along = max(depth.x, depth.y), inward = min(depth.x, depth.y);
            vec3 side = depth.x > depth.y ? vec3(easing.xz, box.w) : vec3(easing.yw, box.z);
            float z = max((0.631494 - along) * side.y, -1.0);
            float height = 0.074911 * (1.0 + z) * (1.0 + z) * (1.0 + side.x * z * (1.0 + 0.5 * (side.x - 1.0) * z));
            float fromSide = (height - inward) * (1.0 - 0.7 * height) * side.z;
            return (arc.z - inward) * pen.w < arc.z - along ? fromArc : fromSide;
        }
        // No pixel is covered more than the rectangle around the box covers it, which makes sharp corners right.
        float within(float reach, float distance) {
            vec2 rectangle = clamp(0.5 + reach + box.xy - abs(point.xy), 0.0, 1.0);
            return min(max(0.5 + reach - distance + pen.z, 0.0), rectangle.x * rectangle.y);
        }
        float sharp(float distance) { return within(pen.x, distance) - within(-pen.y, distance); }

        """

    /// Lengths are in sigmas. Each row of the box is blurred exactly, by the Gaussian's integral. Five rows are then
    /// averaged by Gauss-Legendre quadrature. The rows run in whichever direction is more nearly across the edge.
    private static let blurred: String = """
        // The Gaussian's integral from 0, to within 0.0007.
        float integral(float end) {
            float z = clamp(end / 3.2, -1.0, 1.0), q = z * z;
            return z * (1.275642 + q * (-2.106179 + q * (2.721563 + q * (-2.012503 + q * 0.621477))));
        }
        float share(float halfWidth, float position) {
            return integral(halfWidth - position) + integral(halfWidth + position);
        }
        vec2 row(vec4 shape, vec2 position, float y, float weight) {
            float density = 1.0 - (y - position.y) * (y - position.y) / 17.5;
            density *= density;
            density *= density;
            float rise = clamp((abs(y) - shape.y) / shape.w + 1.0, 0.0, 1.0);
            float halfWidth = shape.x - shape.z * (1.0 - sqrt(1.0 - rise * rise));
            return weight * density * density * vec2(share(halfWidth, position.x), 1.0);
        }
        float blurred(vec4 shape) {
            vec2 p = abs(point.xy), normal = (p - shape.xy + shape.zw) * shape.wz * shape.wz;
            if (normal.y > normal.x) { p = p.yx; shape = shape.yxwz; }
            float first = max(p.y - 2.6, -shape.y), last = min(p.y + 2.6, shape.y);
            float middle = 0.5 * (first + last), reach = 0.5 * (last - first);
            vec2 sum = row(shape, p, middle, 0.568889)
                + row(shape, p, middle - 0.538469 * reach, 0.478629) + row(shape, p, middle + 0.538469 * reach, 0.478629)
                + row(shape, p, middle - 0.906180 * reach, 0.236927) + row(shape, p, middle + 0.906180 * reach, 0.236927);
            return sum.x / (sum.y + 1e-9) * share(shape.y, p.y);
        }
        vec4 grown(float distance) { return vec4(box.xy + distance, max(box.zw + distance - pen.z, 1e-3)); }

        """
}
