/// The white disc of a slider or a toggle. Its shadow is a gradient, which needs no layer and no blur.
struct Knob: View {
    nonisolated static let diameter: CGFloat = 27

    let controlState: ControlState

    var body: some View {
        let shade = Color.black.opacity(controlState.isHovered || controlState.isPressed ? 0.3 : 0.2)
        Circle().fill(Color(white: controlState.isPressed ? 0.94 : 1))
            .strokeBorder(Color.black.opacity(0.08), lineWidth: 0.5)
            .frame(width: Self.diameter, height: Self.diameter)
            .background {
                Circle().fill(.radialGradient(colors: [shade, .clear], center: .center, startRadius: 8, endRadius: 18))
                    .frame(width: 36, height: 36).offset(y: 2).allowsHitTesting(false)
            }
    }
}
