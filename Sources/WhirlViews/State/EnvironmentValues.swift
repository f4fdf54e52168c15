public protocol EnvironmentKey {
    associatedtype Value
    static var defaultValue: Value { get }
}

/// The values that views pass down to the views inside them.
public struct EnvironmentValues {
    /// The built-in values, which every shape and text reads, and so are plain fields.
    struct Settings {
        var colorScheme: ColorScheme = .light
        var displayScale: CGFloat = 1
        var isEnabled: Bool = true
        var foregroundStyle: ResolvedStyle?
        var tint: Color = .blue
        var text: TextSettings = TextSettings()
        var symbolScale: Double = 1
        var controlSize: ControlSize = .regular
        var hidesScrollIndicators: Bool = false
        var buttonBorder: ButtonBorderShape = .automatic
        var hidesLabels: Bool = false
        var buttonStyle: (any PrimitiveButtonStyle)?
        var custom: [ObjectIdentifier: Any] = [:]
    }

    private var storage: Box<Settings> = Box(Settings())

    public init() {}

    var settings: Settings {
        _read { yield storage.value }
        set { storage = Box(newValue) }
    }

    var custom: [ObjectIdentifier: Any] {
        get { settings.custom }
        set { settings.custom = newValue }
    }

    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get { custom[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { custom[ObjectIdentifier(key)] = .some(newValue) }
    }

    public var colorScheme: ColorScheme {
        get { settings.colorScheme }
        set { settings.colorScheme = newValue }
    }

    public var displayScale: CGFloat {
        get { settings.displayScale }
        set { settings.displayScale = newValue }
    }

    public var isEnabled: Bool {
        get { settings.isEnabled }
        set { settings.isEnabled = newValue }
    }

    public var font: Font? {
        get { settings.text.style.font }
        set { settings.text.style.font = newValue }
    }

    /// Always false.
    public var accessibilityReduceMotion: Bool { false }

    /// Whether the two are one and the same, which is quicker to tell than whether they are equal.
    func isIdentical(to other: EnvironmentValues?) -> Bool { storage === other?.storage }

    func object<Object>(ofType type: Object.Type, givenBy modifier: String) -> Object {
        guard let object = custom[ObjectIdentifier(type)] as? Object else {
            fatalError("No \(type) was found: give one to an enclosing view with .\(modifier)(_:)")
        }
        return object
    }
}
