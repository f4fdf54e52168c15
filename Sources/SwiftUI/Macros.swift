/// A view for whirl to show when it opens this file.
@freestanding(declaration)
public macro Preview(
    _ name: String? = nil, traits: PreviewTrait..., @ViewBuilder body: @escaping @MainActor () -> any View
) = #externalMacro(module: "WhirlMacros", type: "Marker")

/// Lets a preview declare state.
@attached(peer)
public macro Previewable() = #externalMacro(module: "WhirlMacros", type: "Marker")

/// Makes a type's stored variables its animatable data.
@attached(extension, conformances: Animatable) @attached(member, names: named(animatableData))
public macro Animatable() = #externalMacro(module: "WhirlMacros", type: "Animatable")

@attached(peer)
public macro AnimatableIgnored() = #externalMacro(module: "WhirlMacros", type: "Marker")

/// Makes a property in an extension of `EnvironmentValues` a value of its own.
@attached(accessor) @attached(peer, names: prefixed(__Key_))
public macro Entry() = #externalMacro(module: "WhirlMacros", type: "Entry")
