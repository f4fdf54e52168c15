/// What it means for a scene that an API is ignored.
@usableFromInline
package enum IgnoredImpact {
    /// The scene looks and moves as it does on Apple's systems.
    case harmless
    /// The scene can look or behave differently.
    case changesScene
}

/// Marks an API, or some of its parameters, as accepted and ignored. It only returns `value`, and is compiled away.
///
/// `IgnoredAPITests` reads these calls from the sources, and holds the tables in docs/swiftui.md to them. So the first
/// two arguments must be literals.
/// - Parameter api: The name in the table. Where only parameters are ignored, their labels follow in parentheses.
@inlinable @inline(__always)
package func ignored<Value>(_ api: StaticString, _ impact: IgnoredImpact, returning value: Value = ()) -> Value {
    value
}
