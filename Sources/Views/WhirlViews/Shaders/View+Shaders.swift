@_spi(Engine) import WhirlEngine

// Each shape, text and image in a view is shaded by itself, at positions in the whole view's points. After
// `drawingGroup` or `compositingGroup`, the view is one picture.
extension View {
    /// Recolours each pixel with `half4 name(float2 position, half4 color, ...)`. Colours are premultiplied.
    public func colorEffect(_ shader: Shader, isEnabled: Bool = true) -> some View {
        shaded(by: shader, as: .colorEffect, outset: .zero, isEnabled: isEnabled)
    }

    /// Takes each pixel from the position that `float2 name(float2 position, ...)` returns.
    /// - Parameter maxSampleOffset: how far beyond the view the result may reach.
    public func distortionEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
        shaded(by: shader, as: .distortion, outset: maxSampleOffset, isEnabled: isEnabled)
    }

    /// Colours each pixel with `half4 name(float2 position, SwiftUI::Layer layer, ...)`, which may sample the view
    /// anywhere.
    /// - Parameter maxSampleOffset: how far beyond the view the result may reach.
    public func layerEffect(_ shader: Shader, maxSampleOffset: CGSize, isEnabled: Bool = true) -> some View {
        shaded(by: shader, as: .layerEffect, outset: maxSampleOffset, isEnabled: isEnabled)
    }

    private func shaded(by shader: Shader, as usage: MetalFunction.Kind, outset: CGSize, isEnabled: Bool) -> some View {
        drawn {
            ViewShader(
                filter: ShaderFilter(shader: ResolvedShader(shader, in: $0), usage: usage, outset: outset),
                isEnabled: isEnabled)
        }
    }
}

/// The effect of the three modifiers.
private struct ViewShader: DrawingEffect {
    var filter: ShaderFilter
    let isEnabled: Bool

    var namedValues: KeyValuePairs<String, Any> { filter.shader.namedValues }

    var animatableData: ResolvedStyle.Vector {
        get { ResolvedStyle.Vector(parts: filter.shader.numbers) }
        set { filter.shader.numbers = newValue.parts }
    }

    func draw(_ child: Element, in frame: CGRect, context: inout DrawingContext) {
        guard isEnabled else { return child.drawRetained(in: &context) }
        var filter: ShaderFilter = filter
        filter.shader = filter.shader.bounded(by: frame.sanitized.bounds)
        let items: DisplayList = context.capture(child.drawRetained)
        let leaves: DisplayList = items.leaves(under: frame.localToParent.inverted()).map {
            DisplayItem(filter.apply(to: [$0], measurer: child.graph.measurer), identity: $0.identity)
        }
        if !leaves.isEmpty { context.draw(.group(.plain, leaves), at: frame.origin) }
    }
}

extension DisplayList {
    /// The drawings of single views. The parts of one drawing, such as the lines of a text, have no identities.
    fileprivate func leaves(under transform: CGAffineTransform) -> DisplayList {
        flatMap { item -> DisplayList in
            var placed: DisplayItem = item
            placed.transform = item.transform.concatenating(transform)
            guard case .group(.plain, let parts) = item.content, parts.contains(where: { $0.identity > 0 }) else {
                return [placed]
            }
            return parts.leaves(under: placed.transform)
        }
    }
}
