@_spi(Engine) import WhirlEngine

/// A chain of modifiers that change how a view is drawn, and not its layout. Each does what the view modifier of the
/// same name does.
public protocol VisualEffect {}

/// The start of a chain of visual effects.
public struct EmptyVisualEffect: VisualEffect, Sendable {
    public init() {}
}

/// A chain of visual effects.
private struct ModifiedVisualEffect: VisualEffect {
    let steps: [VisualEffectStep]
}

/// One effect of a chain. Its numbers are kept apart, so that two chains of one type can be mixed.
private struct VisualEffectStep {
    let numbers: [Double]
    let apply: @MainActor (AnyView, [Double]) -> any View
}

extension View {
    /// Applies effects that depend on the view's size and position, without changing its layout.
    public func visualEffect(_ effect: @escaping (EmptyVisualEffect, GeometryProxy) -> some VisualEffect) -> some View {
        decorated(as: .replacement, alignment: .center) { element, geometry in
            effect(EmptyVisualEffect(), geometry).apply(to: Proxy(target: element))
        }
    }
}

extension VisualEffect {
    private var steps: [VisualEffectStep] { (self as? ModifiedVisualEffect)?.steps ?? [] }

    /// The view with the effects, or with effects that lie a fraction of the way to another chain's.
    @MainActor
    func apply(to view: some View, towards other: Self? = nil, by fraction: Double = 0) -> AnyView {
        zip(steps, (other ?? self).steps).reduce(AnyView(view)) { view, pair in
            let numbers: [Double] = zip(pair.0.numbers, pair.1.numbers).map {
                fraction > 0 ? $0 + ($1 - $0) * fraction : $0
            }
            let modified: any View = (fraction > 0 ? pair.1 : pair.0).apply(view, numbers)
            return AnyView(modified)
        }
    }

    private func appending(_ numbers: Double..., apply: @escaping @MainActor (AnyView, [Double]) -> any View)
        -> ModifiedVisualEffect
    {
        ModifiedVisualEffect(steps: steps + [VisualEffectStep(numbers: numbers, apply: apply)])
    }

    public func offset(_ offset: CGSize) -> some VisualEffect { self.offset(x: offset.width, y: offset.height) }

    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some VisualEffect {
        appending(x, y) { $0.offset(x: $1[0], y: $1[1]) }
    }

    public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some VisualEffect {
        scaleEffect(x: scale.width, y: scale.height, anchor: anchor)
    }

    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some VisualEffect {
        scaleEffect(x: scale, y: scale, anchor: anchor)
    }

    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some VisualEffect {
        appending(x, y, anchor.x, anchor.y) {
            $0.scaleEffect(x: $1[0], y: $1[1], anchor: UnitPoint(x: $1[2], y: $1[3]))
        }
    }

    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some VisualEffect {
        appending(angle.radians, anchor.x, anchor.y) {
            $0.rotationEffect(.radians($1[0]), anchor: UnitPoint(x: $1[1], y: $1[2]))
        }
    }

    public func rotation3DEffect(
        _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
        perspective: CGFloat = 1
    ) -> some VisualEffect {
        appending(angle.radians, axis.x, axis.y, axis.z, anchor.x, anchor.y) { view, numbers in
            let values: [CGFloat] = numbers.map { CGFloat($0) }
            return view.rotation3DEffect(
                .radians(numbers[0]), axis: (values[1], values[2], values[3]),
                anchor: UnitPoint(x: values[4], y: values[5]),
                anchorZ: anchorZ, perspective: perspective)
        }
    }

    public func transformEffect(_ transform: CGAffineTransform) -> some VisualEffect {
        appending(transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty) { view, numbers in
            let m: [CGFloat] = numbers.map { CGFloat($0) }
            return view.transformEffect(CGAffineTransform(a: m[0], b: m[1], c: m[2], d: m[3], tx: m[4], ty: m[5]))
        }
    }

    public func transformEffect(_ transform: ProjectionTransform) -> some VisualEffect {
        appending { view, _ in view.projectionEffect(transform) }
    }

    public func opacity(_ opacity: Double) -> some VisualEffect { appending(opacity) { $0.opacity($1[0]) } }

    public func blur(radius: CGFloat, opaque: Bool = false) -> some VisualEffect {
        appending(radius) { $0.blur(radius: $1[0], opaque: opaque) }
    }

    public func blendMode(_ blendMode: BlendMode) -> some VisualEffect {
        appending { view, _ in view.blendMode(blendMode) }
    }

    public func brightness(_ amount: Double) -> some VisualEffect { appending(amount) { $0.brightness($1[0]) } }

    public func contrast(_ amount: Double) -> some VisualEffect { appending(amount) { $0.contrast($1[0]) } }

    public func saturation(_ amount: Double) -> some VisualEffect { appending(amount) { $0.saturation($1[0]) } }

    public func grayscale(_ amount: Double) -> some VisualEffect { appending(amount) { $0.grayscale($1[0]) } }

    public func hueRotation(_ angle: Angle) -> some VisualEffect {
        appending(angle.radians) { $0.hueRotation(.radians($1[0])) }
    }

    public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some VisualEffect {
        appending(shader) { $0.colorEffect($1, isEnabled: isEnabled) }
    }

    public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some VisualEffect
    {
        appending(shader) { $0.distortionEffect($1, maxSampleOffset: maxSampleOffset, isEnabled: isEnabled) }
    }

    public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some VisualEffect {
        appending(shader) { $0.layerEffect($1, maxSampleOffset: maxSampleOffset, isEnabled: isEnabled) }
    }

    private func appending(_ shader: Shader, apply: @escaping @MainActor (AnyView, Shader) -> any View)
        -> ModifiedVisualEffect
    {
        let step = VisualEffectStep(numbers: shader.numbers) { view, numbers in
            var mixed: Shader = shader
            mixed.numbers = numbers
            return apply(view, mixed)
        }
        return ModifiedVisualEffect(steps: steps + [step])
    }
}
