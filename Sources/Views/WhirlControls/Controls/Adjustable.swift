@_spi(Engine) import WhirlEngine

/// What a script needs to set a stepper or a picker in one go, without clicking its parts.
struct Adjustment {
    let role: AccessibilityElement.Role
    var value: Double?
    var range: ClosedRange<Double>?
    var choices: [Subview] = []
    let set: (Double) -> Void
}

extension View {
    /// The label and the choices need not be on screen, so hidden copies of them give their words.
    func adjustable(_ adjustment: Adjustment, label: some View) -> some View {
        background {
            ZStack {
                HStack { label }.wrapped(by: NameModifier())
                ForEach(adjustment.choices) { choice in HStack { choice }.wrapped(by: NameModifier()) }
            }
            .hidden().wrapped(by: AdjustmentModifier(adjustment: adjustment))
        }
    }
}

extension Element {
    /// Every text inside, shown or not.
    var words: [String] { (self as? TextElement).map { [$0.string] } ?? children.flatMap(\.words) }

    fileprivate var names: [String] {
        self is NameElement ? [words.joined(separator: " ")] : children.flatMap(\.names)
    }
}

/// Marks a view whose words make one name.
struct NameModifier: ElementModifier {
    func update(_ element: NameElement, in context: UpdateContext) {}
}

final class NameElement: WrapperElement, DefaultWrapper {}

private struct AdjustmentModifier: ElementModifier {
    let adjustment: Adjustment

    func update(_ element: AdjustmentElement, in context: UpdateContext) {
        element.adjustment = adjustment
        element.isEnabled = context.environment.isEnabled
    }
}

private final class AdjustmentElement: WrapperElement, DefaultWrapper {
    var adjustment: Adjustment?
    var isEnabled: Bool = true

    override func appendAccessibilityNodes(to nodes: inout [AccessibilityNode]) {
        guard let adjustment else { return }
        let names: [String] = child.names
        var node = AccessibilityNode(
            element: AccessibilityElement(
                role: adjustment.role, label: names.first ?? "", frame: frameInScene, value: adjustment.value,
                range: adjustment.range))
        node.element.choices = zip(adjustment.choices, names.dropFirst()).map { choice, text in
            [choice.containerValues.tag.map { "\($0.base)" } ?? text, text]
        }
        node.element.isEnabled = isEnabled
        node.adjust = isEnabled ? adjustment.set : { _ in }
        nodes.append(node)
    }
}
