/// Which points a path fills, and how its edge is drawn.
public struct FillStyle: Hashable, Codable, Sendable {
    /// Whether the even-odd rule decides what is inside, rather than the non-zero rule.
    public var isEOFilled: Bool
    /// Whether edges fade over one pixel, rather than being hard.
    public var isAntialiased: Bool

    /// By default, the non-zero rule with anti-aliased edges.
    public init(eoFill: Bool = false, antialiased: Bool = true) {
        isEOFilled = eoFill
        isAntialiased = antialiased
    }
}
