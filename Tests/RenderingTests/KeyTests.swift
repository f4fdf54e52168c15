import CSDL
import Foundation
import Testing
import WhirlGraphics

@testable import WhirlSDL

@MainActor
struct KeyTests {
    /// What SDL sends for one press: a key event, and then any text.
    func strokes(
        _ scancode: SDL_Scancode, _ symbol: Unicode.Scalar, types text: String, with modifiers: SDL_Keymod = KMOD_NONE,
        isRepeat: Bool = false
    ) -> [Keystroke] {
        var key = SDL_KeyboardEvent()
        var input = SDL_TextInputEvent()
        key.type = SDL_KEYDOWN.rawValue
        key.repeat = isRepeat ? 1 : 0
        key.keysym = SDL_Keysym(
            scancode: scancode, sym: Int32(symbol.value), mod: UInt16(modifiers.rawValue), unused: 0)
        withUnsafeMutableBytes(of: &input.text) { $0.copyBytes(from: text.utf8) }
        var translator = KeyTranslator()
        return [translator.translate(key), translator.translate(input)].compactMap { $0 }
    }

    @Test(arguments: [KMOD_LALT, KMOD_RALT, KMOD_LGUI, KMOD_RGUI].map(\.rawValue))
    func aChordIsNoKeystroke(modifier: UInt32) {
        #expect(strokes(SDL_SCANCODE_C, "c", types: "c", with: SDL_Keymod(modifier)).isEmpty)
        #expect(strokes(SDL_SCANCODE_C, "с", types: "с", with: SDL_Keymod(modifier)).isEmpty)
        #expect(strokes(SDL_SCANCODE_SPACE, " ", types: " ", with: SDL_Keymod(modifier)).isEmpty)
    }

    @Test(arguments: [KMOD_LCTRL, KMOD_RCTRL].map(\.rawValue))
    func aShortcutHasItsLatinLetterInEveryLayout(modifier: UInt32) {
        let letter = [Keystroke(.character("c"))]
        #expect(strokes(SDL_SCANCODE_C, "c", types: "c", with: SDL_Keymod(modifier)) == letter)
        #expect(strokes(SDL_SCANCODE_C, "с", types: "с", with: SDL_Keymod(modifier)) == letter)
        #expect(strokes(SDL_SCANCODE_SPACE, " ", types: " ", with: SDL_Keymod(modifier)).isEmpty)
    }

    @Test(arguments: [KMOD_RALT, KMOD_MODE].map(\.rawValue)) func altGrTypes(modifier: UInt32) {
        #expect(strokes(SDL_SCANCODE_8, "8", types: "[", with: SDL_Keymod(modifier)) == [Keystroke(.character("["))])
    }

    @Test func aRepeatIsMarked() {
        #expect(
            strokes(SDL_SCANCODE_2, "2", types: "2", isRepeat: true) == [Keystroke(.character("2"), isRepeat: true)])
        #expect(strokes(SDL_SCANCODE_SPACE, " ", types: " ", isRepeat: true) == [Keystroke(.space, isRepeat: true)])
    }

    @Test func onlyAnotherAlphabetFallsBackOnTheUSLayout() {
        let russian = strokes(SDL_SCANCODE_R, "к", types: "к")
        #expect(russian.map(\.key) == [.character("к")] && russian.map(\.latinCharacter) == ["r"])
        #expect(strokes(SDL_SCANCODE_RIGHTBRACKET, "ъ", types: "ъ").map(\.latinCharacter) == ["]"])
        #expect(strokes(SDL_SCANCODE_SLASH, "ظ", types: "ظ", with: KMOD_LSHIFT).map(\.latinCharacter) == ["?"])
        #expect(strokes(SDL_SCANCODE_2, "é", types: "é") == [Keystroke(.character("é"))])
        #expect(strokes(SDL_SCANCODE_R, "p", types: "p") == [Keystroke(.character("p"))])
    }

    @Test func aSwipeOrShiftScrollsSideways() {
        var translator = EventTranslator(unitsPerPoint: 1)
        func distance(x: Float, y: Float, shift: SDL_EventType) -> CGSize? {
            var key = SDL_Event()
            var wheel = SDL_Event()
            key.key.type = shift.rawValue
            key.key.keysym.mod = shift == SDL_KEYDOWN ? UInt16(KMOD_LSHIFT.rawValue) : 0
            wheel.wheel.type = SDL_MOUSEWHEEL.rawValue
            wheel.wheel.preciseX = x
            wheel.wheel.preciseY = y
            _ = translator.translate(key)
            guard case .input(.scroll(_, let distance)) = translator.translate(wheel) else { return nil }
            return distance
        }
        #expect(distance(x: 0, y: -1, shift: SDL_KEYDOWN) == CGSize(width: 40, height: 0))
        #expect(distance(x: 0.5, y: -1, shift: SDL_KEYUP) == CGSize(width: 20, height: 40))
    }

    @Test func waylandIsTriedBeforeX11UnlessTheUserChooses() {
        var environment = ["DISPLAY": ":0", "WAYLAND_DISPLAY": "wayland-0"]
        #expect(VideoDriver.displayDrivers { environment[$0] } == ["wayland", "x11"])
        environment["SDL_VIDEODRIVER"] = "x11"
        #expect(VideoDriver.displayDrivers { environment[$0] } == ["x11"])
    }
}
