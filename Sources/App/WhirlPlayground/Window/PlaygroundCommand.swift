/// Something that the playground can be told to do, by a key or a button.
enum PlaygroundCommand: Hashable {
    case previousScene, nextScene
    case togglePause, stepBack, stepForward, skipBack, skipForward, changeSpeed, restart
    case toggle(Overlay)
    case open(Panel)
    case toggleVSync, copyCommand
    case toggleCode, toggleTimeline, togglePicking
    case save, undo, redo, find, openEditor
    case changeDevice, toggleDark, compare
    case toggleLoop, startLoopHere, endLoopHere, changeSeed
    case zoomIn, zoomOut, zoomToFit, toggleSidebar, showGallery
    case export(ExportKind)
    case dismiss

    /// In the order in which the help lists them.
    static let groups: KeyValuePairs<String, [PlaygroundCommand]> = [
        "Time": [
            .togglePause, .stepBack, .stepForward, .skipBack, .skipForward, .changeSpeed, .restart, .toggleLoop,
            .startLoopHere, .endLoopHere, .changeSeed, .compare,
        ],
        "Look inside": [.toggleCode, .toggleTimeline, .togglePicking]
            + Overlay.allCases.filter { $0 != .plot }.map(toggle) + [
                .zoomIn, .zoomOut, .zoomToFit, .open(.frameRate), .toggleVSync,
            ],
        "Take away": [.copyCommand, .open(.export)] + ExportKind.withKeys.map(export),
        "Get around, and edit": [
            .showGallery, .toggleSidebar, .previousScene, .nextScene, .changeDevice, .toggleDark, .open(.help),
            .dismiss, .save, .undo, .redo, .find, .openEditor,
        ],
    ]

    init?(_ stroke: Keystroke) {
        let key: Keystroke.Key = stroke.latinCharacter.map(Keystroke.Key.character) ?? stroke.key
        let aliases: [Keystroke.Key: Keystroke.Key] = [
            .character(","): .left, .character("."): .right, .pageUp: .up, .pageDown: .down,
            .character("="): .character("+"),
        ]
        var wanted: Keystroke.Key = aliases[key] ?? key
        if case .character(let text) = wanted { wanted = .character(text.uppercased()) }
        guard let command: PlaygroundCommand = Self.groups.flatMap(\.value).first(where: { $0.key == wanted }),
            command.repeats || !stroke.isRepeat
        else {
            return nil
        }
        self = command
    }

    /// - Parameter stroke: a letter that was pressed with Ctrl.
    init?(shortcut stroke: Keystroke) {
        guard case .character(let letter) = stroke.key else { return nil }
        let isRedo: Bool = stroke.isShifted && letter.lowercased() == "z"
        let name: String = "Ctrl " + (isRedo ? "Y" : letter.uppercased())
        guard let command = Self.groups.flatMap(\.value).first(where: { $0.keyName == name }),
            command.repeats || !stroke.isRepeat
        else { return nil }
        self = command
    }

    var title: String { entry.title }

    var keyName: String {
        if case .character(let text) = key { return text }
        return [.space: "Space", .left: "←  ,", .right: "→  .", .up: "↑", .down: "↓", .escape: "Esc", .home: "Home"][
            key] ?? ""
    }

    /// Whether holding the key does it again and again.
    private var repeats: Bool {
        [.stepBack, .stepForward, .skipBack, .skipForward, .previousScene, .nextScene, .zoomIn, .zoomOut, .undo, .redo]
            .contains(self)
    }

    private var key: Keystroke.Key { entry.key }

    private var entry: (title: String, key: Keystroke.Key) {
        switch self {
        case .previousScene: ("Previous scene", .up)
        case .nextScene: ("Next scene", .down)
        case .togglePause: ("Pause or play", .space)
        case .stepBack: ("Step back a frame", .left)
        case .stepForward: ("Step on a frame", .right)
        case .skipBack: ("Back a second", .character("["))
        case .skipForward: ("On a second", .character("]"))
        case .changeSpeed: ("Slow motion", .character("S"))
        case .restart: ("Restart", .character("R"))
        case .toggleLoop: ("Loop", .character("L"))
        case .startLoopHere: ("Start the loop here", .character("("))
        case .endLoopHere: ("End the loop here", .character(")"))
        case .changeSeed: ("New random numbers", .character("N"))
        case .compare: ("Compare takes", .character("W"))
        case .zoomIn: ("Zoom in", .character("+"))
        case .zoomOut: ("Zoom out", .character("-"))
        case .zoomToFit: ("Zoom to fit", .character("Z"))
        case .toggleSidebar: ("Sidebar", .character("B"))
        case .showGallery: ("All scenes", .home)
        case .toggle(.touches): ("Touches", .character("M"))
        case .toggle(.triangles): ("Triangles", .character("T"))
        case .toggle(.points): ("Points and direction", .character("P"))
        case .toggle(.onion): ("Onion skins", .character("O"))
        case .toggleTimeline, .toggle(.plot): ("Timeline", .character("G"))
        case .togglePicking: ("Pick a view", .character("I"))
        case .save: ("Save the values", .character("Ctrl S"))
        case .undo: ("Undo", .character("Ctrl Z"))
        case .redo: ("Redo", .character("Ctrl Y"))
        case .find: ("Find in the code", .character("Ctrl F"))
        case .openEditor: ("Open in your editor", .character("Ctrl E"))
        case .toggle(.hints): ("Hints about jumps", .character("H"))
        case .toggleCode: ("The code", .character("K"))
        case .open(.frameRate): ("Frame rate", .character("F"))
        case .open(.export): ("Export", .character("E"))
        case .open(.help): ("Keys", .character("?"))
        case .toggleVSync: ("Vsync", .character("V"))
        case .changeDevice: ("Next device", .character("D"))
        case .toggleDark: ("Dark appearance", .character("A"))
        case .copyCommand: ("Copy command", .character("C"))
        case .export(let kind): ("Save " + kind.title, .character("\(kind.rawValue % 10)"))
        case .dismiss: ("Close, or cancel", .escape)
        }
    }
}

/// A panel of the chrome that can be opened and closed.
enum Panel {
    case frameRate
    case export
    case help
}
