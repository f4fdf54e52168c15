/// The appearance that system colours adapt to.
public enum ColorScheme: Hashable, CaseIterable, Sendable {
    case light
    case dark
}
