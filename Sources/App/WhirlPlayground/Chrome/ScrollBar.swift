/// The thumb at the right of a panel that scrolls itself.
struct ScrollBar: View {
    /// Of the content, of which `size` is in sight.
    let length: CGFloat
    let offset: CGFloat
    let size: CGSize
    var isHot: Bool = false

    /// Nil if all the content is in sight.
    var thumb: CGRect? {
        guard length > size.height else { return nil }
        let height: CGFloat = max(24, size.height * size.height / length)
        return CGRect(
            x: size.width - 11, y: (size.height - height) * offset / (length - size.height), width: 11, height: height)
    }

    /// The offset at which the thumb starts at a height.
    func offset(withThumbAt top: CGFloat) -> CGFloat {
        top / max(1, size.height - (thumb?.height ?? 0)) * (length - size.height)
    }

    var body: some View {
        if let thumb {
            Capsule().fill(.white.opacity(isHot ? 0.45 : 0.18)).frame(width: isHot ? 5 : 3, height: thumb.height - 6)
                .position(thumb.center).frame(width: size.width, height: size.height)
        }
    }
}
