@_spi(Engine) import WhirlEngine

/// How a built-in transition scales and moves a view's picture. Layout, the pointer and geometry readers see the view
/// where it rests.
struct Displacement: DrawingEffect {
    var scale: Double = 1
    var anchor: UnitPoint = .center
    /// In points.
    var offset: CGSize = .zero
    /// In widths and heights of the view.
    var share: CGSize = .zero

    var animatableData: AnimatablePair<Double, AnimatablePair<CGSize.AnimatableData, CGSize.AnimatableData>> {
        get {
            let move = AnimatablePair(offset.animatableData, share.animatableData.scaled(by: .unitScale))
            return AnimatablePair(scale, move)
        }
        set {
            scale = newValue.first
            offset.animatableData = newValue.second.first
            share.animatableData = newValue.second.second.scaled(by: 1 / .unitScale)
        }
    }

    var namedValues: KeyValuePairs<String, Any> { ["scale": scale, "offset": offset, "move": share] }

    func draw(_ child: Element, in frame: CGRect, context: inout DrawingContext) {
        guard let transform: CGAffineTransform = transform(of: child, in: frame) else {
            return child.draw(in: &context)
        }
        if ProjectionTransform(transform).isFinite { context.transformed(by: transform, child.draw) }
    }

    func transform(of child: Element, in frame: CGRect) -> CGAffineTransform? {
        guard scale != 1 || offset != .zero || share != .zero else { return nil }
        let isMirrored: Bool = child.layoutDirection == .rightToLeft
        let pivot: CGPoint = UnitPoint(x: isMirrored ? 1 - anchor.x : anchor.x, y: anchor.y).point(in: frame)
        let shift = CGAffineTransform(
            translationX: (offset.width + share.width * frame.width) * (isMirrored ? -1 : 1),
            y: offset.height + share.height * frame.height)
        return CGAffineTransform(scaleX: scale, y: scale).about(pivot).concatenating(shift)
    }
}

extension Displacement {
    /// By the view's own width or height. Nil leaves the view where it is.
    init(towards edge: Edge?) {
        share = CGSize(
            width: edge == .leading ? -1 : edge == .trailing ? 1 : 0,
            height: edge == .top ? -1 : edge == .bottom ? 1 : 0)
    }
}
