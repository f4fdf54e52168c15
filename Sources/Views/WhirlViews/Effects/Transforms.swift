extension View {

    /// Draws the view scaled along each axis about an anchor. Layout keeps its original size.
    public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
        transformed(by: Scale(factors: scale, anchor: anchor))
    }

    /// Draws the view scaled about an anchor. Layout keeps its original size.
    public func scaleEffect(_ s: CGFloat, anchor: UnitPoint = .center) -> some View {
        scaleEffect(x: s, y: s, anchor: anchor)
    }

    /// Draws the view scaled along each axis about an anchor. Layout keeps its original size.
    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
        scaleEffect(CGSize(width: x, height: y), anchor: anchor)
    }

    /// Draws the view turned clockwise about an anchor. Layout keeps its original frame.
    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
        transformed(by: Rotation(angle: angle, anchor: anchor))
    }

    /// Draws the view turned about an axis in space. The eye is at the view's longer side divided by `perspective`, so
    /// 0 gives no perspective.
    public func rotation3DEffect(
        _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
        perspective: CGFloat = 1
    ) -> some View {
        transformed(
            by: Rotation3D(
                rotation: Rotation(angle: angle, anchor: anchor), axis: axis, anchorZ: anchorZ, perspective: perspective
            ))
    }

    /// Draws the view through a transform about its top left corner. The transform does not animate.
    public func transformEffect(_ transform: CGAffineTransform) -> some View {
        projectionEffect(ProjectionTransform(transform))
    }

    /// Makes the view move as one piece when its frame animates.
    public func geometryGroup() -> some View { transformEffect(.identity) }

    /// Draws the view through a projective transform about its top left corner. The transform does not animate.
    public func projectionEffect(_ transform: ProjectionTransform) -> some View {
        transformed(by: Projection(transform: transform))
    }
}

/// A scale about an anchor, for a view's `scaleEffect` and a shape's `scale`.
struct Scale: Transformation {
    var factors: CGSize
    var anchor: UnitPoint

    var namedValues: KeyValuePairs<String, Any> {
        ["scaleEffect.x": factors.width, "scaleEffect.y": factors.height, "scaleEffect.anchor": anchor]
    }

    var animatableData: AnimatablePair<CGSize.AnimatableData, UnitPoint.AnimatableData> {
        get { AnimatablePair(factors.animatableData, anchor.animatableData) }
        set { (factors.animatableData, anchor.animatableData) = (newValue.first, newValue.second) }
    }

    func transform(in rect: CGRect) -> CGAffineTransform {
        CGAffineTransform(scaleX: factors.width, y: factors.height).about(anchor.point(in: rect))
    }

    func projection(for size: CGSize) -> ProjectionTransform {
        ProjectionTransform(transform(in: CGRect(origin: .zero, size: size)))
    }
}

/// A rotation about an anchor, for a view's `rotationEffect` and a shape's `rotation`.
struct Rotation: Transformation {
    var angle: Angle
    var anchor: UnitPoint

    var namedValues: KeyValuePairs<String, Any> { ["rotationEffect": angle, "rotationEffect.anchor": anchor] }

    var animatableData: AnimatablePair<Double, UnitPoint.AnimatableData> {
        get { AnimatablePair(angle.animatableData, anchor.animatableData) }
        set { (angle.animatableData, anchor.animatableData) = (newValue.first, newValue.second) }
    }

    func transform(in rect: CGRect) -> CGAffineTransform {
        CGAffineTransform(rotationAngle: angle.radians).about(anchor.point(in: rect))
    }

    func projection(for size: CGSize) -> ProjectionTransform {
        ProjectionTransform(transform(in: CGRect(origin: .zero, size: size)))
    }
}

/// The transformation of `rotation3DEffect`.
private struct Rotation3D: Transformation {
    typealias Pair = AnimatablePair<CGFloat, CGFloat>

    var rotation: Rotation
    var axis: (x: CGFloat, y: CGFloat, z: CGFloat)
    var anchorZ: CGFloat
    var perspective: CGFloat

    var namedValues: KeyValuePairs<String, Any> {
        [
            "rotation3DEffect": rotation.angle, "rotation3DEffect.anchor": rotation.anchor,
            "rotation3DEffect.axis.x": axis.x, "rotation3DEffect.axis.y": axis.y, "rotation3DEffect.axis.z": axis.z,
            "rotation3DEffect.anchorZ": anchorZ, "rotation3DEffect.perspective": perspective,
        ]
    }

    var animatableData: AnimatablePair<AnimatablePair<Rotation.AnimatableData, Pair>, AnimatablePair<CGFloat, Pair>> {
        get {
            AnimatablePair(
                AnimatablePair(rotation.animatableData, Pair(anchorZ, perspective)),
                AnimatablePair(axis.x, Pair(axis.y, axis.z)))
        }
        set {
            rotation.animatableData = newValue.first.first
            anchorZ = newValue.first.second.first
            perspective = newValue.first.second.second
            axis = (newValue.second.first, newValue.second.second.first, newValue.second.second.second)
        }
    }

    func projection(for size: CGSize) -> ProjectionTransform {
        ProjectionTransform(
            rotation: rotation.angle, axis: axis, anchor: rotation.anchor, anchorZ: anchorZ, perspective: perspective,
            size: size)
    }
}

/// A fixed matrix, for `transformEffect` and `projectionEffect`.
private struct Projection: Transformation {
    let transform: ProjectionTransform

    func projection(for size: CGSize) -> ProjectionTransform { transform }
}
