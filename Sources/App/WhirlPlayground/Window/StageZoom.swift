/// How the user has magnified and moved the stage. The scene is drawn through it, so edges and text stay sharp.
struct StageZoom: Equatable {
    private static let factors: ClosedRange<Double> = 0.25...32

    private(set) var factor: Double = 1
    /// How far the stage's centre has moved, in the window's points.
    private var offset: CGSize = .zero

    /// Magnifies about a point of the window, which stays where it is.
    mutating func magnify(by change: Double, about point: CGPoint, in stage: CGRect) {
        var next: Double = min(max(factor * change, Self.factors.lowerBound), Self.factors.upperBound)
        if abs(next - 1) < 0.02 { next = 1 }
        let growth: Double = next / factor - 1
        factor = next
        let distance = CGSize(
            width: (stage.midX + offset.width - point.x) * growth,
            height: (stage.midY + offset.height - point.y) * growth)
        pan(by: distance, in: stage)
    }

    /// Moves the picture, but never its edge past the stage's.
    mutating func pan(by distance: CGSize, in stage: CGRect) {
        func moved(_ value: CGFloat, within length: CGFloat) -> CGFloat {
            let reach: CGFloat = length * abs(factor - 1) / 2
            return min(max(value, -reach), reach)
        }
        offset = CGSize(
            width: moved(offset.width + distance.width, within: stage.width),
            height: moved(offset.height + distance.height, within: stage.height))
    }

    /// From the window's coordinates at no zoom to those as shown. It moves by whole pixels.
    func transform(in stage: CGRect, scale: Double) -> CGAffineTransform {
        func snapped(_ value: CGFloat) -> CGFloat { (value * scale).rounded() / scale }
        return CGAffineTransform(
            translationX: snapped(stage.midX * (1 - factor) + offset.width),
            y: snapped(stage.midY * (1 - factor) + offset.height)
        ).scaledBy(x: factor, y: factor)
    }
}
