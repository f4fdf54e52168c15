@_spi(Engine) import WhirlEngine

extension View {
    /// Names the view for `whirl inspect` and `--crop`, and the control in it for `--click` and the like.
    public func accessibilityIdentifier(_ identifier: String) -> some View {
        wrapped(by: AccessibilityModifier(identifier: identifier))
    }

    /// Names the control or text in the view, for `whirl inspect`, `--click` and `--slide`.
    public func accessibilityLabel(_ label: Text) -> some View {
        wrapped(by: AccessibilityModifier(label: label.string))
    }

    /// Names the control or text in the view, for `whirl inspect`, `--click` and `--slide`.
    public func accessibilityLabel(_ labelKey: LocalizedStringKey) -> some View { accessibilityLabel(Text(labelKey)) }

    /// Names the control or text in the view, for `whirl inspect`, `--click` and `--slide`.
    @_disfavoredOverload
    public func accessibilityLabel(_ label: some StringProtocol) -> some View { accessibilityLabel(Text(label)) }
}

/// The modifier behind `accessibilityIdentifier` and `accessibilityLabel`.
private struct AccessibilityModifier: ElementModifier {
    var identifier: String?
    var label: String?

    func makeElement(around child: Element, in context: UpdateContext) -> AccessibilityModifierElement {
        AccessibilityModifierElement(around: child, modifier: self)
    }

    func update(_ element: AccessibilityModifierElement, in context: UpdateContext) { element.modifier = self }
}

/// Adds an accessibility node for an identifier. A label renames the first control inside, or else the first text, or
/// else gets a node of its own.
private final class AccessibilityModifierElement: WrapperElement {
    var modifier: AccessibilityModifier

    init(around child: Element, modifier: AccessibilityModifier) {
        self.modifier = modifier
        super.init(around: child)
    }

    override var identifier: String? { modifier.identifier }

    override func appendAccessibilityNodes(to nodes: inout [AccessibilityNode]) {
        if let identifier: String = modifier.identifier {
            nodes.append(
                AccessibilityNode(element: AccessibilityElement(role: .view, label: identifier, frame: drawnFrame)))
        }
        let start: Int = nodes.count
        child.appendAccessibilityNodes(to: &nodes)
        for index in start..<nodes.count where nodes[index].takesInput && nodes[index].element.identifier == nil {
            nodes[index].element.identifier = modifier.identifier
        }
        guard let label: String = modifier.label else { return }
        let inside: ArraySlice<AccessibilityNode> = nodes[start...]
        if let index: Int = inside.firstIndex(where: { $0.adjust != nil }) ?? inside.firstIndex(where: {
            $0.control != nil
        })
            ?? inside.firstIndex(where: { $0.element.role == .text })
        {
            nodes[index].element.label = label
        } else {
            nodes.append(
                AccessibilityNode(element: AccessibilityElement(role: .text, label: label, frame: drawnFrame)))
        }
    }
}
