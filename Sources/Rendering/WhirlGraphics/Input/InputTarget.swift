import Foundation

/// The control or gesture that some input went to, described so that a later version of the scene can find it again.
package struct InputTarget: Equatable, Codable, Sendable {
    /// Nil for a gesture or a scroll view.
    package var role: AccessibilityElement.Role?
    /// A control's label, or the words in a gesture's view.
    package var label: String
    package var identifier: String?
    package var frame: CGRect
    /// The nearest text before a control, which is often what names it, or the type of what a gesture's view draws.
    package var context: String = ""
    package var range: ClosedRange<Double>?
    /// The position among the targets of the same role, from 0.
    package var index: Int = 0
    /// Whether another target of the same role has the same label.
    package var isAmbiguous: Bool = false
    /// How many targets of the same role have the same label, numbers aside.
    package var similarCount: Int = 1

    package init(role: AccessibilityElement.Role?, label: String, identifier: String?, frame: CGRect) {
        self.role = role
        self.label = label
        self.identifier = identifier
        self.frame = frame
    }
}

/// What became of a recorded event when the scene received it.
package struct InputReceipt: Equatable, Codable, Sendable {
    /// Of the press, key or scroll. Nil if there was none, or if the recorded one is gone.
    package var target: InputTarget?
    /// How far the event was moved to follow its target.
    package var shift: CGSize = .zero
    /// The value that a slider was left with.
    package var value: Double?

    package init() {}
}
