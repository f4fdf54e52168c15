import WhirlGeometry

/// A node's layers from earlier frames. While a group's content stays the same, each of its nodes inherits them from
/// the one before, wherever the group has moved and however it has faded.
final class KeptLayers {
    /// From the group's coordinates to the picture's pixels.
    let transform: ProjectionTransform
    /// The pixels for which the content was planned.
    let visible: Box
    /// Whether this is a blur or shadow that has moved since the last frame, and so may be resampled.
    let isMoving: Bool
    /// The content as one picture.
    var picture: KeptLayer?
    /// That picture blurred, before any offset.
    var blurred: KeptLayer?

    init(transform: ProjectionTransform, visible: Box, isMoving: Bool = false, inheriting earlier: KeptLayers?) {
        self.transform = transform
        self.visible = visible
        self.isMoving = isMoving
        picture = earlier?.picture
        blurred = earlier?.blurred
    }

    var isEmpty: Bool { picture == nil && blurred == nil }

    /// The pixels to draw a layer for, when `clip` needs it. A layer that is needed for a second time is likely to be
    /// needed again, so it is drawn whole.
    func region(toDraw bounds: Box, clip: Box, replacing earlier: KeptLayer?, frame: Int) -> Box {
        let isRepeat: Bool = earlier.map { $0.frame < frame } ?? false
        return isRepeat || clip.contains(bounds.intersection(visible)) ? visible.union(clip) : clip
    }
}

/// A layer that outlives its frame, and what it is a picture of.
struct KeptLayer {
    let lease: LayerLease
    let frame: Int
    /// The group's transform when the layer was drawn.
    let transform: ProjectionTransform
    /// The picture's pixels, as of then, for which the layer is right.
    let validRegion: Box
    /// Whether a resampled layer may have been drawn into it.
    let isProvisional: Bool
    /// From the layer's coordinates to the picture's pixels, as of then.
    var placement: Affine = Affine()
    var sigma: Vector = .zero

    /// The shift and turn that bring the layer to where its group is now, if it can stand in for the pixels `needed`.
    func motion(to now: ProjectionTransform, covering needed: Box, allowsResampling: Bool) -> Affine? {
        guard now != transform else { return validRegion.contains(needed) ? Affine() : nil }
        guard let from: Affine = transform.affine.map(Affine.init), let to: Affine = now.affine.map(Affine.init) else {
            return nil
        }
        var motion: Affine = from.inverse.then(to)
        let shift = Affine(origin: motion.origin.rounded(.toNearestOrEven))
        if (motion.x - shift.x).length + (motion.y - shift.y).length < 1e-9,
            (motion.origin - shift.origin).length < 1e-4
        {
            motion = shift
        } else {
            let isRigid: Bool = abs(motion.x.length - 1) + (motion.x.perpendicular - motion.y).length < 1e-6
            guard allowsResampling, isRigid else { return nil }
        }
        return validRegion.contains(motion.inverse.apply(to: needed)) ? motion : nil
    }
}
