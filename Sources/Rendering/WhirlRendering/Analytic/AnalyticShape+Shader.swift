import WhirlGeometry

/// What the painter tells the shader.
extension AnalyticShape {
    func shader(isPerVertex: Bool) -> BatchShader {
        guard isBlurred else { return .box(sharpKinds) }
        return isGlow && !isPerVertex ? .box(.glow) : .blurredBox(isStroked: halfWidth > 0, isPerVertex: isPerVertex)
    }

    private var sharpKinds: BatchShader.BoxKinds {
        let corners: BatchShader.BoxKinds = box.isElliptical || hasContinuousCorners ? .eased : .circular
        return halfWidth > 0 || min(box.radii.x, box.radii.y) < 1 ? corners.union(.angular) : corners
    }

    private var isWhole: Bool { halfWidth == 0 && !box.isContinuous && box.radii == box.halfSize }

    /// Whether it is a blurred disc, which has a quicker formula.
    private var isGlow: Bool { isBlurred && isWhole && !box.isElliptical && abs(sigma.x - sigma.y) < 1e-3 }

    /// The box as `RenderTarget.boxes` describes it.
    var shaderBox: SIMD4<Float> {
        guard !isBlurred else {
            let radii: Vector = box.radii / sigma * Vector(isGlow ? -1 : 1, 1)
            return SIMD4(lowHalf: (box.halfSize / sigma).narrowed, highHalf: radii.narrowed)
        }
        // A ramp across an ellipse's edge adds π/12 to its area.
        let shrinking: Double = isWhole ? (1 - 1 / (3 * box.area)).squareRoot() : 1
        let radii: Vector = box.radii * Vector(1, hasContinuousCorners ? -1 : 1)
        return SIMD4(lowHalf: (box.halfSize * shrinking).narrowed, highHalf: (radii * shrinking).narrowed)
    }

    /// A region where the shader has nothing to do, since it is either of one solid colour or not to be drawn.
    var inside: (box: PlacedBox, isSolid: Bool) {
        guard let offset: Vector = offsetOfCover else { return (box.inset(by: halfWidth + spread), halfWidth == 0) }
        // The region must stay well within the polygon around the shape.
        let shift: Vector = offset * min(1, spread / 2 / max(offset.length, 1e-9))
        var hidden: PlacedBox = box.inset(by: 1 + (offset - shift).length)
        hidden.center += shift
        return (hidden, false)
    }
}
