/// A type that names a view for Whirl to show, as `#Preview` does.
@MainActor @preconcurrency
public protocol PreviewProvider {
    associatedtype Previews: View
    /// The view to show. Several views are stacked in one scene.
    @ViewBuilder static var previews: Previews { get }
}

/// The size of a preview. Only `fixed` has an effect; otherwise the window, or `--size`, gives the size.
public enum PreviewLayout: Sendable {
    case device
    case sizeThatFits
    case fixed(width: CGFloat, height: CGFloat)
}

/// The name of a device, which Whirl accepts and ignores.
public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
    public let rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(stringLiteral: String) {
        rawValue = stringLiteral
    }
}

/// The orientation of a device, which Whirl accepts and ignores.
public enum InterfaceOrientation: Sendable {
    case portrait
    case portraitUpsideDown
    case landscapeLeft
    case landscapeRight
}

/// An option of `#Preview`. Only `fixedLayout` has an effect, on a device.
public enum PreviewTrait: Sendable {
    case defaultLayout
    case sizeThatFitsLayout
    case fixedLayout(width: CGFloat, height: CGFloat)
    case portrait
    case portraitUpsideDown
    case landscapeLeft
    case landscapeRight
}

extension View {
    /// Puts the view in a frame if the layout is `fixed`, and otherwise does nothing.
    @ViewBuilder
    public func previewLayout(_ value: PreviewLayout) -> some View {
        if case .fixed(let width, let height) = value {
            frame(width: width, height: height)
        } else {
            ignored("PreviewLayout.sizeThatFits", .changesScene, returning: self)
        }
    }

    /// Does nothing: `--device` chooses the device.
    public func previewDevice(_ value: PreviewDevice?) -> some View {
        ignored("previewDevice", .changesScene, returning: self)
    }
    /// Does nothing.
    public func previewDisplayName(_ value: String?) -> some View {
        ignored("previewDisplayName", .harmless, returning: self)
    }
    /// Does nothing: a device is always upright.
    public func previewInterfaceOrientation(_ value: InterfaceOrientation) -> some View {
        ignored("previewInterfaceOrientation", .changesScene, returning: self)
    }
}
