/// A kind of haptic feedback, which Whirl accepts and ignores.
public struct SensoryFeedback: Equatable, Sendable {
    public static let success: Self = Self()
    public static let warning: Self = Self()
    public static let error: Self = Self()
    public static let selection: Self = Self()
    public static let increase: Self = Self()
    public static let decrease: Self = Self()
    public static let impact: Self = Self()
    public static let alignment: Self = Self()
    public static let levelChange: Self = Self()
    public static let pathComplete: Self = Self()
    public static let start: Self = Self()
    public static let stop: Self = Self()

    public enum Weight: Sendable {
        case light, medium, heavy
    }

    public enum Flexibility: Sendable {
        case rigid, solid, soft
    }

    public static func impact(weight: Weight = .medium, intensity: Double = 1) -> Self { Self() }
    public static func impact(flexibility: Flexibility, intensity: Double = 1) -> Self { Self() }
}

extension View {
    /// Does nothing: there is no haptic hardware.
    public func sensoryFeedback(_ feedback: SensoryFeedback, trigger: some Equatable) -> some View {
        ignored("sensoryFeedback", .harmless, returning: self)
    }

    /// Does nothing: there is no haptic hardware.
    public func sensoryFeedback<T: Equatable>(
        _ feedback: SensoryFeedback, trigger: T, condition: @escaping (T, T) -> Bool
    ) -> some View { ignored("sensoryFeedback", .harmless, returning: self) }

    /// Does nothing: there is no haptic hardware.
    public func sensoryFeedback<T: Equatable>(trigger: T, _ feedback: @escaping (T, T) -> SensoryFeedback?) -> some View
    { ignored("sensoryFeedback", .harmless, returning: self) }

    /// Does nothing: there is no haptic hardware.
    public func sensoryFeedback(trigger: some Equatable, _ feedback: @escaping () -> SensoryFeedback?) -> some View {
        ignored("sensoryFeedback", .harmless, returning: self)
    }
}
