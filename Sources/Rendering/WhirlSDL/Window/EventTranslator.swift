import CSDL
import Foundation
import WhirlGraphics

/// Turns SDL's events into the input that a frame begins with, and captures the pointer during a drag.
struct EventTranslator {
    private static let pointsPerWheelStep: Double = 40

    private let unitsPerPoint: Double
    private var pointer: CGPoint = .zero
    private var isDragging: Bool = false
    private var keys: KeyTranslator = KeyTranslator()

    init(unitsPerPoint: Double) {
        self.unitsPerPoint = unitsPerPoint
    }

    mutating func translate(_ event: SDL_Event) -> Window.Event? {
        switch SDL_EventType(event.type) {
        case SDL_QUIT: .quit
        case SDL_WINDOWEVENT: translate(SDL_WindowEventID(UInt32(event.window.event)))
        case SDL_RENDER_TARGETS_RESET: .exposed
        case SDL_MOUSEMOTION: translate(event.motion)
        case SDL_MOUSEBUTTONDOWN where keys.isAltDown && event.button.button == SDL_BUTTON_LEFT:
            .pick(movePointer(x: event.button.x, y: event.button.y))
        case SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP: translate(event.button).map { .input($0) }
        case SDL_MOUSEWHEEL where keys.isControlDown: .zoom(by: exp2(Double(event.wheel.preciseY) / 4), about: pointer)
        case SDL_MOUSEWHEEL: .input(.scroll(pointer, distance: distance(of: event.wheel)))
        case SDL_KEYDOWN, SDL_KEYUP:
            keys.translate(event.key).map { keys.isControlDown ? .shortcut($0) : .input(.key($0)) }
        case SDL_TEXTINPUT: keys.translate(event.text).map { .input(.key($0)) }
        default: nil
        }
    }

    private func translate(_ change: SDL_WindowEventID) -> Window.Event? {
        switch change {
        // SDL sends no quit of its own while an offscreen renderer's window is open too.
        case SDL_WINDOWEVENT_CLOSE: .quit
        case SDL_WINDOWEVENT_SIZE_CHANGED, SDL_WINDOWEVENT_DISPLAY_CHANGED: .resized
        // A driver may erase render targets on suspend or a console switch, and SDL reports that only for Direct3D.
        case SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_FOCUS_GAINED: .exposed
        case SDL_WINDOWEVENT_LEAVE where !isDragging: .input(.pointerLeft)
        default: nil
        }
    }

    private mutating func translate(_ motion: SDL_MouseMotionEvent) -> Window.Event {
        let last: CGPoint = pointer
        let next: CGPoint = movePointer(x: motion.x, y: motion.y)
        let isPanning: Bool = [SDL_BUTTON_MIDDLE, SDL_BUTTON_RIGHT].contains { motion.state & 1 << ($0 - 1) != 0 }
        return isPanning && !isDragging
            ? .pan(by: CGSize(width: next.x - last.x, height: next.y - last.y)) : .input(.pointerMoved(next))
    }

    private mutating func translate(_ button: SDL_MouseButtonEvent) -> InputEvent? {
        guard button.button == SDL_BUTTON_LEFT, isDragging || button.state == SDL_PRESSED else { return nil }
        isDragging = button.state == SDL_PRESSED
        SDL_CaptureMouse(isDragging ? SDL_TRUE : SDL_FALSE)
        let location: CGPoint = movePointer(x: button.x, y: button.y)
        return isDragging ? .pointerDown(location) : .pointerUp(location)
    }

    /// Shift turns a wheel's movement sideways.
    private func distance(of wheel: SDL_MouseWheelEvent) -> CGSize {
        let steps: SIMD2<Double> = SIMD2(Double(wheel.preciseX), -Double(wheel.preciseY)) * Self.pointsPerWheelStep
        return keys.isShiftDown && steps.x == 0
            ? CGSize(width: steps.y, height: 0) : CGSize(width: steps.x, height: steps.y)
    }

    private mutating func movePointer(x: Int32, y: Int32) -> CGPoint {
        pointer = CGPoint(x: Double(x) / unitsPerPoint, y: Double(y) / unitsPerPoint)
        return pointer
    }
}
