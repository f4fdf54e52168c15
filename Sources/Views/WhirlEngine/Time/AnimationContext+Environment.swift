extension AnimationContext {
    /// The environment of the animated view, as it was when the animation began.
    public var environment: EnvironmentValues { erasedEnvironment as? EnvironmentValues ?? EnvironmentValues() }
}
