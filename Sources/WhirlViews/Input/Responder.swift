/// One press of the pointer so far. Locations are in the scene's coordinates.
struct Press {
    enum Stage {
        case began
        /// The pointer moved, or time passed.
        case continued
        case ended
        /// Another responder has claimed the press.
        case cancelled
    }

    var stage: Stage = .began
    let start: CGPoint
    let startTime: Double
    var location: CGPoint
    var time: Double
    /// In points a second.
    var velocity: CGSize = .zero
    /// The farthest that the pointer has been from the start.
    var travel: CGFloat = 0
    /// 2 for the second press of a double click.
    let count: Int
    /// Asks to be told of the press again at a time, if it lasts.
    let remind: (Double) -> Void
}

/// Who is asked about a press first, and whether a claim stops the others.
enum Precedence {
    case high
    case normal
    case simultaneous
}

/// An element that reacts to the pointer.
@MainActor
protocol Responder: Element {
    var precedence: Precedence { get }
    /// - Returns: whether it claims the press, which cancels it for the rest.
    func respond(to press: Press) -> Bool
    /// - Parameter point: where the pointer is in the scene, or nil when it has left.
    func hover(at point: CGPoint?)
    /// - Returns: whether it used the movement.
    func scroll(by distance: Double, at point: CGPoint) -> Bool
}

extension Responder {
    var precedence: Precedence { .normal }
    func respond(to press: Press) -> Bool { false }
    func hover(at point: CGPoint?) {}
    func scroll(by distance: Double, at point: CGPoint) -> Bool { false }
}
