import Foundation
import WhirlGeometry

/// A phone or a tablet that a scene can be shown on, held upright. Lengths are in points, from Apple's Human Interface
/// Guidelines.
package enum Device: String, CaseIterable, Codable, Sendable {
    case iphone
    case iphoneSE = "iphone-se"
    case ipad

    package var size: CGSize {
        switch self {
        case .iphone: CGSize(width: 393, height: 852)
        case .iphoneSE: CGSize(width: 375, height: 667)
        case .ipad: CGSize(width: 820, height: 1180)
        }
    }

    /// What the status bar and the home indicator take.
    package var safeAreaInsets: EdgeInsets {
        switch self {
        case .iphone: EdgeInsets(top: 59, leading: 0, bottom: 34, trailing: 0)
        case .iphoneSE: EdgeInsets(top: 20, leading: 0, bottom: 0, trailing: 0)
        case .ipad: EdgeInsets(top: 24, leading: 0, bottom: 20, trailing: 0)
        }
    }

    package var isPhone: Bool { self != .ipad }
}

/// What a scene is shown on: the values of `--device` and `--dark`.
package struct ScreenTraits: Equatable, Codable, Sendable {
    /// Nil is a plain window, which has no unsafe edges and no bars.
    package var device: Device?
    /// The colour scheme, unless the scene prefers one.
    package var isDark: Bool

    package init(device: Device? = nil, isDark: Bool = false) {
        self.device = device
        self.isDark = isDark
    }
}
