import CSDL
import Foundation
import WhirlGraphics
import WhirlRendering

/// A resizable window on the user's display: the source of a frame's input, and the owner of its renderer.
@MainActor
package final class Window {
    package enum Event: Equatable, Sendable {
        case input(InputEvent)
        /// A letter was pressed with Ctrl held.
        case shortcut(Keystroke)
        /// The left button was pressed with Alt held.
        case pick(CGPoint)
        /// The wheel was turned with Ctrl held.
        case zoom(by: Double, about: CGPoint)
        /// The pointer was dragged with the right or the middle button.
        case pan(by: CGSize)
        /// The size or the scale has changed.
        case resized
        /// The picture may have been lost. The renderer will draw all of the next one.
        case exposed
        case quit
    }

    package let renderer: Renderer
    private let device: SDLDevice
    /// How many of SDL's window coordinates make a point.
    private let unitsPerPoint: Double
    private var translator: EventTranslator

    /// - Parameter size: In points. The window is made smaller if the display is.
    package init(title: String, size: CGSize, rasterizer: any TextRasterizer) throws(RenderError) {
        try VideoDriver.startOnDisplay()
        unitsPerPoint = VideoDriver.desktopScale()
        translator = EventTranslator(unitsPerPoint: unitsPerPoint)
        var room = SDL_Rect(x: 0, y: 0, w: Int32(Renderer.maximumSide), h: Int32(Renderer.maximumSide))
        SDL_GetDisplayUsableBounds(0, &room)
        let units: SIMD2<Double> = (SIMD2(size.width, size.height) * unitsPerPoint).rounded(.toNearestOrEven)
            .clamped(lowerBound: .one, upperBound: SIMD2(Double(room.w), Double(room.h)))
        device = try SDLDevice(title: title, size: PixelSize(units), isVisible: true)
        renderer = Renderer(device: device, rasterizer: rasterizer)
        SDL_StartTextInput()
    }

    package var title: String {
        get { String(cString: SDL_GetWindowTitle(device.window)) }
        set { SDL_SetWindowTitle(device.window, newValue) }
    }

    /// In points.
    package var size: CGSize { CGSize(width: units.x / unitsPerPoint, height: units.y / unitsPerPoint) }

    /// Pixels per point.
    package var scale: Double { Double(renderer.size.width) / units.x * unitsPerPoint }

    private var units: SIMD2<Double> {
        var width: Int32 = 1
        var height: Int32 = 1
        SDL_GetWindowSize(device.window, &width, &height)
        return SIMD2(Double(width), Double(height))
    }

    /// In hertz, or 60 if the display does not say.
    package var refreshRate: Double {
        var mode = SDL_DisplayMode()
        SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(device.window), &mode)
        return mode.refresh_rate > 0 ? Double(mode.refresh_rate) : 60
    }

    /// Whether presenting waits for the display.
    package var usesVSync: Bool = true {
        didSet { device.setVSync(usesVSync) }
    }

    package func copyToClipboard(_ text: String) {
        SDL_SetClipboardText(text)
    }

    /// Sleeps until an event arrives, `wake()` is called or the timeout passes, then returns all pending events.
    /// - Parameter timeout: In seconds; nil waits for ever.
    package func nextEvents(timeout: Double?) -> [Event] {
        let milliseconds: Int32 = timeout.map { $0 > 0 ? Int32(min($0 * 1000, 1e9).rounded(.up)) : 0 } ?? -1
        var events: [Event] = []
        var event = SDL_Event()
        var hasEvent: Bool = SDL_WaitEventTimeout(&event, milliseconds) != 0
        while hasEvent {
            if let translated: Event = translator.translate(event) { events.append(translated) }
            hasEvent = SDL_PollEvent(&event) != 0
        }
        if events.contains(.exposed) { renderer.forgetPicture() }
        return events
    }

    /// Makes `nextEvents(timeout:)` return. Any thread may call it.
    package nonisolated static func wake() {
        var event = SDL_Event()
        event.type = SDL_USEREVENT.rawValue
        SDL_PushEvent(&event)
    }
}
