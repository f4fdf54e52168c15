/// An accessibility element, and the control behind it if there is one. Gathered from the laid-out elements, for
/// keyboard focus, scripted input and the frame's report.
@_spi(Engine) public struct AccessibilityNode {
    package var element: AccessibilityElement
    package let control: (any Control)?
    /// Sets a stepper or a picker, as `InputEvent.adjust` does.
    package var adjust: ((Double) -> Void)?

    package init(element: AccessibilityElement, control: (any Control)? = nil) {
        self.element = element
        self.control = control
    }
}

extension ViewGraph {
    var accessibilityNodes: [AccessibilityNode] {
        var nodes: [AccessibilityNode] = []
        rootElement?.appendAccessibilityNodes(to: &nodes)
        return nodes
    }
}
