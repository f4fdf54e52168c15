/// The current frame of whatever is being exported.
@MainActor
package protocol FrameSource {
    /// The part of the display list that is kept. It does not change, so all the frames of a movie have one size.
    var region: CGRect { get }
    /// Not yet clipped to the region.
    var displayList: DisplayList { get }
    var background: RGBA { get }
    /// The seed, if the scene has drawn any random numbers from it.
    var usedSeed: UInt64? { get }

    func warn(_ text: String)
}

extension FrameSource {
    /// A move by whole pixels.
    func cornerToOrigin(scale: Double) -> CGAffineTransform {
        CGAffineTransform(
            translationX: -(region.minX * scale).rounded() / scale, y: -(region.minY * scale).rounded() / scale)
    }
}
