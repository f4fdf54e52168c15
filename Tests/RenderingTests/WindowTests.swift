import CSDL
import Foundation
import Testing
import WhirlCollections
import WhirlGraphics

@testable import WhirlRendering
@testable import WhirlSDL

@MainActor
struct WindowTests {
    func button(_ type: SDL_EventType, x: Int32, y: Int32, which: Int32 = SDL_BUTTON_LEFT) -> SDL_Event {
        var event = SDL_Event()
        event.button.type = type.rawValue
        event.button.button = UInt8(which)
        event.button.x = x
        event.button.y = y
        event.button.state = UInt8(type == SDL_MOUSEBUTTONDOWN ? SDL_PRESSED : SDL_RELEASED)
        return event
    }

    @Test func aDragIsInPointsAndOutlastsLeavingTheWindow() {
        var leave = SDL_Event()
        leave.window.type = SDL_WINDOWEVENT.rawValue
        leave.window.event = UInt8(SDL_WINDOWEVENT_LEAVE.rawValue)
        var translator = EventTranslator(unitsPerPoint: 2)
        let events = [
            button(SDL_MOUSEBUTTONDOWN, x: 20, y: 30), leave,
            button(SDL_MOUSEBUTTONUP, x: 0, y: 0, which: SDL_BUTTON_RIGHT), button(SDL_MOUSEBUTTONUP, x: -8, y: 5),
            leave,
        ].compactMap { translator.translate($0) }
        let expected: [InputEvent] = [
            .pointerDown(CGPoint(x: 10, y: 15)), .pointerUp(CGPoint(x: -4, y: 2.5)), .pointerLeft,
        ]
        #expect(events == expected.map { .input($0) })
    }

    @Test func aWindowThatNobodyCouldSeeIsRefused() throws {
        _ = try SharedRenderer.renderer()
        let error = #expect(throws: RenderError.self) {
            try Window(title: "", size: CGSize(width: 9, height: 9), rasterizer: SharedRenderer.assets.get())
        }
        #expect(error?.description.contains("whirl render") == true)
    }
}

struct CacheTests {
    @Test func whatIsInUseStaysAndTheRestIsBounded() {
        var cache = GenerationalCache<Int, Int>(capacity: 10)
        cache.insert(-1, for: -1, cost: 1)
        for key in 0..<1000 {
            cache.insert(key, for: key, cost: 1)
            #expect(cache.value(for: -1) == -1)
        }
        let kept = (0..<1000).filter { key in
            var copy = cache
            return copy.value(for: key) != nil
        }
        #expect(kept.count <= 20 && kept.contains(999))
    }
}
