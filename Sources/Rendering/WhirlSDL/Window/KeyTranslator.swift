import CSDL
import WhirlGraphics

/// Turns SDL's key and text events into keystrokes. Of the chords it keeps only Ctrl with a letter.
///
/// Characters come from text events, so that they follow the user's layout. Those say nothing of modifiers or repeats,
/// which are taken from the key event before.
struct KeyTranslator {
    private static let namedKeys: [SDL_KeyCode.RawValue: Keystroke.Key] = [
        SDLK_SPACE.rawValue: .space, SDLK_TAB.rawValue: .tab, SDLK_ESCAPE.rawValue: .escape,
        SDLK_RETURN.rawValue: .enter, SDLK_KP_ENTER.rawValue: .enter,
        SDLK_LEFT.rawValue: .left, SDLK_RIGHT.rawValue: .right, SDLK_UP.rawValue: .up, SDLK_DOWN.rawValue: .down,
        SDLK_PAGEUP.rawValue: .pageUp, SDLK_PAGEDOWN.rawValue: .pageDown,
        SDLK_HOME.rawValue: .home, SDLK_END.rawValue: .end,
        SDLK_BACKSPACE.rawValue: .backspace, SDLK_DELETE.rawValue: .delete,
    ]
    /// The US layout in the order of scancodes, from `SDL_SCANCODE_A`. A space is a key that types nothing.
    private static let usLayout: (plain: [Character], shifted: [Character]) = (
        Array(#"abcdefghijklmnopqrstuvwxyz1234567890     -=[]\ ;'`,./"#),
        Array(#"ABCDEFGHIJKLMNOPQRSTUVWXYZ!@#$%^&*()     _+{}| :"~<>?"#)
    )

    private var press: SDL_KeyboardEvent = SDL_KeyboardEvent()
    /// Whether Shift is down, as of the latest key event.
    private(set) var isShiftDown: Bool = false
    private(set) var isControlDown: Bool = false
    private(set) var isAltDown: Bool = false

    mutating func translate(_ event: SDL_KeyboardEvent) -> Keystroke? {
        isShiftDown = UInt32(event.keysym.mod) & KMOD_SHIFT.rawValue != 0
        isControlDown = UInt32(event.keysym.mod) & KMOD_CTRL.rawValue != 0
        isAltDown = UInt32(event.keysym.mod) & KMOD_ALT.rawValue != 0
        guard event.type == SDL_KEYDOWN.rawValue else { return nil }
        press = event
        guard !holds(KMOD_ALT, KMOD_GUI) else { return nil }
        guard !isControlDown else { return letter.map { keystroke(.character($0)) } }
        return Self.namedKeys[SDL_KeyCode.RawValue(truncatingIfNeeded: event.keysym.sym)].map(keystroke)
    }

    func translate(_ input: SDL_TextInputEvent) -> Keystroke? {
        let text = String(nullTerminated: input.text)
        guard text != " ", !holds(KMOD_CTRL, KMOD_LALT, KMOD_GUI) else { return nil }
        // SDL may report AltGr as the right Alt. Only AltGr changes what a key types.
        let ownCharacter: String? = UnicodeScalar(UInt32(truncatingIfNeeded: press.keysym.sym)).map(String.init)
        if holds(KMOD_RALT), text.lowercased() == ownCharacter || text == usCharacter { return nil }
        var stroke: Keystroke = keystroke(.character(text))
        if !holds(KMOD_RALT, KMOD_MODE), text.unicodeScalars.contains(where: \.isNonLatinLetter) {
            stroke.latinCharacter = usCharacter
        }
        return stroke
    }

    /// That of the pressed key, or for a letter of another alphabet that of the US layout.
    private var letter: String? {
        guard let own = UnicodeScalar(UInt32(truncatingIfNeeded: press.keysym.sym)) else { return nil }
        return own.isNonLatinLetter ? usCharacter : ("a"..."z").contains(own) ? String(own) : nil
    }

    private var usCharacter: String? {
        let layout: [Character] = holds(KMOD_SHIFT) ? Self.usLayout.shifted : Self.usLayout.plain
        let index: Int = Int(press.keysym.scancode.rawValue) - Int(SDL_SCANCODE_A.rawValue)
        return layout.indices.contains(index) && layout[index] != " " ? String(layout[index]) : nil
    }

    private func holds(_ modifiers: SDL_Keymod...) -> Bool {
        modifiers.contains { UInt32(press.keysym.mod) & $0.rawValue != 0 }
    }

    private func keystroke(_ key: Keystroke.Key) -> Keystroke {
        Keystroke(key, isShifted: holds(KMOD_SHIFT), isRepeat: press.repeat != 0)
    }
}

extension UnicodeScalar {
    /// The other alphabets start with Greek, at U+0370. Latin has one later block, which Vietnamese uses.
    fileprivate var isNonLatinLetter: Bool {
        value >= 0x370 && !(0x1E00...0x1EFF).contains(value)
            && (properties.isAlphabetic || properties.generalCategory == .nonspacingMark)
    }
}
