/// The kinds of field whose Return key runs an `onSubmit` action.
public struct SubmitTriggers: OptionSet, Sendable {
    public let rawValue: Int

    public static let text: Self = Self(rawValue: 1)
    public static let search: Self = Self(rawValue: 2)

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

/// The letters that become capitals as they are typed. Unless this is set, none do.
public enum TextInputAutocapitalization: Sendable {
    case never, words, sentences, characters

    func applied(to typed: String, after head: Substring) -> String {
        let isWordStart: Bool = head.last?.isWhitespace ?? true
        let isCapital: Bool =
            switch self {
            case .never: false
            case .words: isWordStart
            case .sentences: isWordStart && head.last { $0 != " " }.map { ".!?\n".contains($0) } ?? true
            case .characters: true
            }
        return isCapital ? typed.uppercased() : typed
    }
}

/// The older names of `TextInputAutocapitalization`.
public enum UITextAutocapitalizationType: Sendable {
    case none, words, sentences, allCharacters
}

/// The keys of a keyboard on screen, of which Whirl draws none.
public enum UIKeyboardType: Sendable {
    case `default`, asciiCapable, numbersAndPunctuation, numberPad, phonePad, namePhonePad, emailAddress, decimalPad
    case twitter, webSearch, asciiCapableNumberPad, alphabet
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case URL
}

/// What a field is for, from which iOS suggests text. Whirl suggests none.
public enum UITextContentType: Sendable {
    case name, givenName, familyName, nickname, jobTitle, organizationName, location, fullStreetAddress, addressCity
    case postalCode, countryName, telephoneNumber, emailAddress, creditCardNumber, username, password, newPassword
    case oneTimeCode
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case URL
}

/// The word on the Return key of a keyboard on screen, of which Whirl draws none.
public enum SubmitLabel: Sendable {
    case done, go, send, join, route, search, `return`, next, `continue`
}

/// Whether scrolling puts away a keyboard on screen, of which Whirl draws none.
public enum ScrollDismissesKeyboardMode: Sendable {
    case automatic, immediately, interactively, never
}

/// The environment value in which modifiers reach the text fields inside them.
struct TextInputSettings: EnvironmentKey {
    static var defaultValue: TextInputSettings { TextInputSettings() }

    var capitalization: TextInputAutocapitalization = .never
    /// Outermost first.
    var submitActions: [(triggers: SubmitTriggers, action: () -> Void)] = []
}

extension EnvironmentValues {
    var textInput: TextInputSettings {
        get { self[TextInputSettings.self] }
        set { self[TextInputSettings.self] = newValue }
    }
}

extension View {
    /// Calls an action when Return is pressed in a field of one line inside this view.
    public func onSubmit(of triggers: SubmitTriggers = .text, _ action: @escaping () -> Void) -> some View {
        environment((triggers, action)) { $0.textInput.submitActions.append($1) }
    }

    /// Keeps the fields inside from running the `onSubmit` actions of the views outside.
    public func submitScope(_ isBlocking: Bool = true) -> some View {
        environment(isBlocking) { if $1 { $0.textInput.submitActions = [] } }
    }

    /// Sets which letters become capitals as they are typed into the fields inside.
    public func textInputAutocapitalization(_ autocapitalization: TextInputAutocapitalization?) -> some View {
        environment(\.textInput.capitalization, autocapitalization ?? .never)
    }

    /// The older spelling of `textInputAutocapitalization(_:)`.
    public func autocapitalization(_ style: UITextAutocapitalizationType) -> some View {
        textInputAutocapitalization([.words: .words, .sentences: .sentences, .allCharacters: .characters][style])
    }

    /// Does nothing: there is no keyboard on screen.
    public func keyboardType(_ type: UIKeyboardType) -> some View {
        ignored("keyboardType", .harmless, returning: self)
    }
    /// Does nothing: there is no keyboard on screen.
    public func submitLabel(_ label: SubmitLabel) -> some View { ignored("submitLabel", .harmless, returning: self) }
    /// Does nothing: there is no keyboard on screen.
    public func scrollDismissesKeyboard(_ mode: ScrollDismissesKeyboardMode) -> some View {
        ignored("scrollDismissesKeyboard", .harmless, returning: self)
    }
    /// Does nothing: no text is suggested.
    public func textContentType(_ type: UITextContentType?) -> some View {
        ignored("textContentType", .harmless, returning: self)
    }
    /// Does nothing: no text is corrected.
    public func autocorrectionDisabled(_ disable: Bool = true) -> some View {
        ignored("autocorrectionDisabled", .harmless, returning: self)
    }
    /// Does nothing: no text is corrected.
    public func disableAutocorrection(_ disable: Bool?) -> some View {
        ignored("disableAutocorrection", .harmless, returning: self)
    }
}
