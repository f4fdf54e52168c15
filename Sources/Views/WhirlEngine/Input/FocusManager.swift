/// An element that is told when the keyboard focus enters or leaves it.
@MainActor
package protocol FocusObserver: Element {
    func focusDidChange(isInside: Bool)
}

/// Keeps the one control of a scene that has the keyboard focus.
@MainActor
package final class FocusManager {
    package private(set) weak var control: (any Control)?
    private var observers: [any FocusObserver] = []

    /// - Parameter isVisible: whether the control shows a ring, as it does when the focus came by the keyboard.
    package func move(to newControl: (any Control)?, isVisible: Bool = false) {
        control?.showFocusRing(false)
        control = newControl
        newControl?.showFocusRing(isVisible)
        let former: [any FocusObserver] = observers
        let chain: [Element] = newControl.map { [$0] + $0.ancestors } ?? []
        observers = chain.compactMap { $0 as? any FocusObserver }
        // The new ones are told first, so that state which names the focused field is never nil in between.
        for observer in observers where !former.contains(where: { $0 === observer }) {
            observer.focusDidChange(isInside: true)
        }
        for observer in former where !observers.contains(where: { $0 === observer }) {
            observer.focusDidChange(isInside: false)
        }
    }

    func forgetRemovedControl() {
        if control?.isPresent == false || control == nil && !observers.isEmpty { move(to: nil) }
    }
}
