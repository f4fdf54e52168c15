/// UIKit's insets, which say left and right where `EdgeInsets` says leading and trailing.
public struct UIEdgeInsets: Equatable, Sendable {
    public static let zero: UIEdgeInsets = UIEdgeInsets()

    public var top: CGFloat
    public var left: CGFloat
    public var bottom: CGFloat
    public var right: CGFloat

    public init(top: CGFloat = 0, left: CGFloat = 0, bottom: CGFloat = 0, right: CGFloat = 0) {
        self.top = top
        self.left = left
        self.bottom = bottom
        self.right = right
    }
}

/// UIKit's counterpart of `EdgeInsets`.
public struct NSDirectionalEdgeInsets: Equatable, Sendable {
    public static let zero: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets()

    public var top: CGFloat
    public var leading: CGFloat
    public var bottom: CGFloat
    public var trailing: CGFloat

    public init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }
}

extension EdgeInsets {
    public init(_ insets: NSDirectionalEdgeInsets) {
        self.init(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
    }
}

extension CGRect {
    /// The rectangle with each side moved inwards.
    public func inset(by insets: UIEdgeInsets) -> CGRect {
        inset(by: EdgeInsets(top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right))
    }
}
