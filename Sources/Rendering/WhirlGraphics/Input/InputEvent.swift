import Foundation
import WhirlGeometry

/// Pointer, keyboard or scripted input, with which a frame begins. Locations are in points.
package enum InputEvent: Equatable, Codable, Sendable {
    case pointerMoved(CGPoint)
    case pointerDown(CGPoint)
    case pointerUp(CGPoint)
    /// The pointer left the window with no button held.
    case pointerLeft
    /// A positive distance, in points, brings what is below or to the right into view.
    case scroll(CGPoint, distance: CGSize)
    case key(Keystroke)
    /// Gives a text field the focus, with the caret at the end. The index counts text fields from 0, in the order of
    /// the accessibility elements.
    case focusField(index: Int)
    /// Sets the binding of a slider. The index counts sliders from 0, in the order of the accessibility elements.
    case slide(index: Int, value: Double)
    /// Sets a stepper's value, or a picker's choice by its position from 1. The index counts both kinds together.
    case adjust(index: Int, value: Double)
}

extension InputEvent {
    /// Where the pointer is, if the event says.
    package var location: CGPoint? {
        switch self {
        case .pointerMoved(let point), .pointerDown(let point), .pointerUp(let point), .scroll(let point, _): point
        default: nil
        }
    }

    package func applying(_ transform: CGAffineTransform) -> InputEvent { relocated { $0.applying(transform) } }

    package func shifted(by distance: CGSize) -> InputEvent {
        applying(CGAffineTransform(translationX: distance.width, y: distance.height))
    }

    package func relocated(by move: (CGPoint) -> CGPoint) -> InputEvent {
        switch self {
        case .pointerMoved(let point): .pointerMoved(move(point))
        case .pointerDown(let point): .pointerDown(move(point))
        case .pointerUp(let point): .pointerUp(move(point))
        case .scroll(let point, let distance): .scroll(move(point), distance: distance)
        default: self
        }
    }
}

/// A key press, and whether Shift was held.
package struct Keystroke: Hashable, Codable, Sendable {
    package enum Key: Hashable, Codable, Sendable {
        /// What the key types in the user's keyboard layout, Shift included, such as "?". Never a space.
        case character(String)
        case space
        case tab
        case enter
        case escape
        case backspace
        case delete
        case left
        case right
        case up
        case down
        case pageUp
        case pageDown
        case home
        case end

        package var isArrow: Bool { [.left, .right, .up, .down].contains(self) }
    }

    package var key: Key
    package var isShifted: Bool
    /// Whether the key is being held down, and was already reported.
    package var isRepeat: Bool
    /// For a letter of another alphabet, what the same key types in the US layout. Commands go by this.
    package var latinCharacter: String?

    package init(_ key: Key, isShifted: Bool = false, isRepeat: Bool = false) {
        self.key = key
        self.isShifted = isShifted
        self.isRepeat = isRepeat
    }
}
