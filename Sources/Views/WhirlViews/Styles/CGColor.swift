/// A fixed sRGB colour, with components from 0 to 1. Whirl has no other colour space.
public struct CGColor: Hashable, Sendable {
    let value: RGBA

    package init(value: RGBA) {
        self.value = value
    }

    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        value = RGBA(red: red, green: green, blue: blue, alpha: alpha)
    }

    /// Always red, green, blue and alpha.
    public var components: [CGFloat]? { [value.red, value.green, value.blue, value.alpha] }
}
