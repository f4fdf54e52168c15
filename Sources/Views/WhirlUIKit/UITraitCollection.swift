/// The light or the dark appearance.
public enum UIUserInterfaceStyle: Sendable {
    case unspecified, light, dark
}

/// The appearance that a dynamic colour is asked about.
public final class UITraitCollection: Sendable {
    public let userInterfaceStyle: UIUserInterfaceStyle

    public init(userInterfaceStyle: UIUserInterfaceStyle) {
        self.userInterfaceStyle = userInterfaceStyle
    }

    /// The appearance that the scene was opened in.
    @MainActor @preconcurrency public static var current: UITraitCollection {
        UITraitCollection(userInterfaceStyle: ViewGraph.current?.observedScreen.isDark == true ? .dark : .light)
    }
}

extension UIColor {
    /// A colour that differs between appearances. The closure is asked about both at once.
    public convenience init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) {
        func value(_ style: UIUserInterfaceStyle) -> RGBA {
            dynamicProvider(UITraitCollection(userInterfaceStyle: style)).value(in: style)
        }
        self.init(Color(light: value(.light), dark: value(.dark)))
    }

    /// The colour as it is in one appearance.
    public func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
        UIColor(Color(rgba: value(in: traitCollection.userInterfaceStyle)))
    }

    func value(in style: UIUserInterfaceStyle) -> RGBA {
        var environment = EnvironmentValues()
        environment.colorScheme = style == .dark ? .dark : .light
        return color.value(in: environment)
    }
}
