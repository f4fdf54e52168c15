/// A responder that also takes input from the keyboard and from scripts: a button, a toggle, a slider or a text field.
@MainActor
package protocol Control: Responder {
    var role: AccessibilityElement.Role { get }
    var isEnabled: Bool { get }
    /// The value that accessibility reports.
    var value: Double? { get }
    /// Whether Tab stops here.
    var isFocusable: Bool { get }

    func showFocusRing(_ isShown: Bool)
    /// Called while the control has the focus.
    func respond(to stroke: Keystroke)
    /// Moves a slider to the nearest value that it allows. Other controls ignore this.
    func setValue(_ value: Double)
    /// Makes a text field add what is typed to the end of its text. Other controls ignore this.
    func moveCaretToEnd()
}

extension Control {
    package var value: Double? { nil }
    package func setValue(_ value: Double) {}
    package func moveCaretToEnd() {}
}

/// An element that can scroll a part of its content into view, as when Tab moves the focus there.
@MainActor
package protocol ScrollContainer: Element {
    var axes: Axis.Set { get }
    /// The frame with the margins in which the content shows too.
    var visibleFrame: CGRect { get }
    /// - Parameter rect: in the coordinates of the content.
    func reveal(_ rect: CGRect)
}

extension Element {
    package func scrollIntoView() {
        ancestors.lazy.compactMap { $0 as? any ScrollContainer }.first?.reveal(frame)
    }
}
