@_spi(Engine) import WhirlEngine

/// What the pointer and the keyboard are doing to a control.
package struct ControlState: Equatable {
    package var isHovered: Bool = false
    package var isPressed: Bool = false
    /// True only if the focus came by the keyboard, since only then is it shown.
    package var isFocused: Bool = false
}

/// Gives a view the behaviour of a button, a toggle or a slider, by wrapping it in a `ControlElement`.
struct ControlModifier: ElementModifier {
    let role: AccessibilityElement.Role
    let controlState: Binding<ControlState>
    var isFocusable: Bool = true
    /// The value that accessibility reports: a slider's own, or 0 or 1 for a toggle.
    var value: Double?
    /// What a click, Space or Enter does.
    var activate: (() -> Void)?
    /// Nil unless the control is a slider.
    var scale: SliderScale?

    /// A button's label is the scene's own.
    var isSystemControl: Bool { role != .button }

    func makeElement(around child: Element, in context: UpdateContext) -> ControlElement {
        ControlElement(around: child, control: self, isEnabled: context.environment.isEnabled)
    }

    func update(_ element: ControlElement, in context: UpdateContext) {
        element.control = self
        element.isEnabled = context.environment.isEnabled
    }
}

/// Turns a control's pointer and key input into its action, its value and its `ControlState`, and describes the control
/// for accessibility.
final class ControlElement: WrapperElement, Control {
    var control: ControlModifier
    var isEnabled: Bool
    private var toLocal: ProjectionTransform = ProjectionTransform()
    /// The offset from the pointer to the centre of the knob, so that the knob does not jump when it is grabbed.
    private var grabOffset: CGFloat = 0

    init(around child: Element, control: ControlModifier, isEnabled: Bool) {
        self.control = control
        self.isEnabled = isEnabled
        super.init(around: child)
    }

    var role: AccessibilityElement.Role { control.role }
    var value: Double? { control.value }
    var isFocusable: Bool { control.isFocusable }
    var isTentative: Bool { control.scale == nil }

    func showFocusRing(_ isShown: Bool) { setState(\.isFocused, to: isShown) }

    func setValue(_ value: Double) { control.scale?.set(value) }

    private func setState(_ keyPath: WritableKeyPath<ControlState, Bool>, to value: Bool) {
        if control.controlState.wrappedValue[keyPath: keyPath] != value {
            control.controlState.wrappedValue[keyPath: keyPath] = value
        }
    }

    /// The whole frame counts as a hit, since a mouse pointer, unlike a fingertip, easily misses a thin label.
    override func hitTest(_ point: CGPoint, responders: inout [any Responder]) -> Bool {
        guard child.hitTest(point, responders: &responders) || presentationFrame.contains(point) else { return false }
        if isEnabled { responders.append(self) }
        return true
    }

    func hover(at point: CGPoint?) { setState(\.isHovered, to: point != nil) }

    func respond(to press: Press) -> Bool {
        if press.stage == .began { toLocal = transform(into: .local) }
        let point: CGPoint = press.location.applying(toLocal)
        let isHeld: Bool = press.stage == .began || press.stage == .continued
        if let scale: SliderScale = control.scale {
            slide(scale, to: leadingBasedPoint(point).x, stage: press.stage)
            setState(\.isPressed, to: isHeld)
        } else {
            let isOver: Bool = press.maximumTravel < 10 || frame.bounds.contains(point)
            setState(\.isPressed, to: isHeld && isOver)
            if press.stage == .ended, isOver, isEnabled { control.activate?() }
        }
        return true
    }

    private func slide(_ scale: SliderScale, to x: CGFloat, stage: Press.Stage) {
        if stage == .began {
            let distance: CGFloat = scale.knobCenter(inWidth: frame.width) - x
            grabOffset = abs(distance) <= Knob.diameter / 2 ? distance : 0
            scale.onEditingChanged(true)
        }
        if stage != .cancelled { scale.moveKnob(to: x + grabOffset, inWidth: frame.width) }
        if stage == .ended || stage == .cancelled, control.controlState.wrappedValue.isPressed {
            scale.onEditingChanged(false)
        }
    }

    func respond(to stroke: Keystroke) {
        guard isEnabled else { return }
        switch stroke.key {
        case .space, .enter: control.activate?()
        case .left, .down: control.scale?.nudge(by: stroke.isShifted ? -10 : -1)
        case .right, .up: control.scale?.nudge(by: stroke.isShifted ? 10 : 1)
        case .home: control.scale?.set(-.infinity)
        case .end: control.scale?.set(.infinity)
        default: break
        }
    }

    override func appendAccessibilityNodes(to nodes: inout [AccessibilityNode]) {
        var inner: [AccessibilityNode] = []
        child.appendAccessibilityNodes(to: &inner)
        // Visible text is preferred, as it carries accessibility labels; failing that, hidden text names the control.
        let shown: [String] = inner.filter { $0.element.role == .text }.map(\.element.label)
        var element = AccessibilityElement(
            role: control.role, label: (shown.isEmpty ? child.words : shown).joined(separator: " "),
            frame: frameInScene,
            value: control.value, range: control.scale?.range)
        element.isFocused = control.controlState.wrappedValue.isFocused
        element.isEnabled = isEnabled
        nodes += [AccessibilityNode(element: element, control: self)] + inner.filter { $0.element.role != .text }
    }
}

extension View {
    /// Draws a ring around the view while it has the keyboard focus.
    func focusRing(_ isFocused: Bool, cornerRadius: CGFloat) -> some View {
        overlay {
            if isFocused {
                RoundedRectangle(cornerRadius: cornerRadius + 3).stroke(Color.accentColor.opacity(0.55), lineWidth: 3)
                    .padding(-3).allowsHitTesting(false)
            }
        }
    }

    /// Attaches a hidden label, which names the control for accessibility and changes neither its appearance nor size.
    func named(by label: some View) -> some View { background { label.hidden() } }

    /// Hides the labels of the toggles, steppers and pickers inside this view.
    public func labelsHidden() -> some View { environment(\.controlSettings.hidesLabels, true) }
}
