/// Declares a view for whirl to show when it opens this file.
@freestanding(declaration)
public macro Preview(
    _ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View
) = #externalMacro(module: "WhirlMacros", type: "MarkerMacro")

/// Lets a `#Preview` start with a property such as `@State`, as a view would declare one.
@attached(peer)
public macro Previewable() = #externalMacro(module: "WhirlMacros", type: "MarkerMacro")

/// Makes a type `Animatable`, with its stored variables as its animatable data.
@attached(extension, conformances: Animatable) @attached(member, names: named(animatableData))
public macro Animatable() = #externalMacro(module: "WhirlMacros", type: "AnimatableMacro")

/// Leaves a stored variable out of the animatable data that `@Animatable` generates.
@attached(peer)
public macro AnimatableIgnored() = #externalMacro(module: "WhirlMacros", type: "MarkerMacro")

/// Declares an environment value, in an extension of `EnvironmentValues`. The initial value is its default.
@attached(accessor) @attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "WhirlMacros", type: "EntryMacro")
