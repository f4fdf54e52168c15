import WhirlExport
import WhirlPlayground

/// A parsed command line: the command, its targets and its options.
struct Invocation {
    enum Command: String, CaseIterable {
        /// With no command word, the window opens.
        case window = ""
        case list, render, inspect, bench, new, help
        case version = "--version"

        fileprivate var options: [String] {
            let screen: [String] = ["--size", "--device", "--dark", "--view", "--seed"]
            let scene: [String] = ["--time", "--scale", "--set", "--partial"] + screen + ScriptAction.options
            let picture: [String] = ["--crop", "--fit", "--background", "--overlay"]
            return switch self {
            case .window: ["--bare"] + screen
            case .render:
                ["-o", "--output", "--duration", "--fps", "--width", "--plot", "--vary", "--quality", "--outline"]
                    + scene + picture
            // So that a line for render can be inspected as it is.
            case .inspect: ["--at", "--duration"] + scene + picture
            case .bench: ["--frames", "--vsync", "--json", "--cold"] + scene + picture
            case .new: ["--from", "--text", "--font", "--editor"]
            case .list: ["--device", "--dark"]
            case .help, .version: []
            }
        }
    }

    private static let flags: Set<String> = [
        "--bare", "--vsync", "--json", "--cold", "--dark", "--plot", "--fit", "--editor", "--partial", "--outline",
    ]

    private(set) var command: Command = .window
    private(set) var targets: [String] = []
    private(set) var flags: Set<String> = []
    private(set) var script: [ScriptAction] = []
    private(set) var settings: [LiteralSetting] = []
    private(set) var variations: [Variation] = []
    /// The options as they were given, each with its value, but for the output's name.
    private(set) var optionWords: [String] = []
    private(set) var overlays: Set<Overlay> = []
    private(set) var captureOptions: CaptureOptions = CaptureOptions()
    private(set) var time: Double = 0
    private(set) var size: CGSize?
    private(set) var point: CGPoint?
    private(set) var screen: ScreenTraits = ScreenTraits()
    private(set) var view: String?
    private(set) var seed: UInt64?
    private(set) var output: String?
    private(set) var duration: Double?
    private(set) var rate: Double?
    private(set) var frameCount: Int?
    /// The bundled scene or the vector file that `new` starts from, or else the text and its font.
    private(set) var original: String?
    private(set) var lettering: String?
    private(set) var font: String?

    init(arguments: [String]) throws(UsageError) {
        let known: [String] = Command.allCases.flatMap(\.options) + ["--help", "-h", "--version"]
        var rest: ArraySlice<String> = arguments[...]
        var given: [(option: String, value: String)] = []
        while let argument: String = rest.popFirst() {
            if argument == "--" {
                targets += rest
                break
            }
            guard argument.hasPrefix("-") else {
                targets.append(argument)
                continue
            }
            let option = String(argument.prefix { $0 != "=" })
            guard known.contains(option) else { throw UsageError(unknown: "option", option, among: known) }
            if ["--help", "-h", "--version"].contains(option) {
                command = option == "--version" ? .version : .help
                return
            }
            let attached: String? = option == argument ? nil : String(argument.dropFirst(option.count + 1))
            if Self.flags.contains(option), attached != nil { throw UsageError("\(option) takes no value") }
            guard let value: String = Self.flags.contains(option) ? "" : attached ?? rest.popFirst() else {
                throw UsageError("\(option) needs a value")
            }
            given.append((option, value))
        }
        if let named: Command = targets.first.flatMap(Command.init), named != .window {
            command = named
            targets.removeFirst()
        }
        for (option, value) in given {
            guard command.options.contains(option) else { throw misplaced(option) }
            try read(option, value: value)
            if option != "-o", option != "--output" {
                optionWords += Self.flags.contains(option) ? [option] : [option, value]
            }
        }
    }

    private func misplaced(_ option: String) -> UsageError {
        let owners: [String] = Command.allCases.filter { $0.options.contains(option) }.map(\.title)
        return UsageError(
            "\(option) is not an option of \(command.title); it belongs to \(owners.joined(separator: ", "))")
    }

    private mutating func read(_ option: String, value: String) throws(UsageError) {
        func number(_ expected: String, where isValid: (Double) -> Bool) throws(UsageError) -> Double {
            guard let number = Double(finite: value), isValid(number) else {
                throw UsageError("\(option) takes \(expected), not \(value.debugDescription)")
            }
            return number
        }
        switch option {
        case "--time": time = try number("seconds from 0 upwards") { $0 >= 0 }
        case "--scale":
            captureOptions.scale = try number("pixels per point, from 0.001 to 8192") { (0.001...8192).contains($0) }
        case "--duration": duration = try number("seconds above 0") { $0 > 0 }
        case "--fps": rate = try number("frames a second above 0") { $0 > 0 }
        case "--frames":
            frameCount = Int(
                try number("a whole number from 1 to 1000000") { (1...1e6).contains($0) && $0 == $0.rounded() })
        case "--size":
            let sides: [Double] = Double.list(value.lowercased(), separator: "x")
            guard sides.count == 2, sides.allSatisfy({ (1...1e7).contains($0) }) else {
                throw UsageError(
                    "--size takes WxH in points from 1 upwards, such as 800x600, not \(value.debugDescription)")
            }
            size = CGSize(width: sides[0], height: sides[1])
        case "--at":
            let numbers: [Double] = Double.list(value, separator: ",")
            guard numbers.count == 2 else {
                throw UsageError("--at takes X,Y in points, not \(value.debugDescription)")
            }
            point = CGPoint(x: numbers[0], y: numbers[1])
        case "--device":
            screen.device = Device(rawValue: value.lowercased())
            if screen.device == nil {
                throw UsageError(unknown: "device", value, among: Device.allCases.map(\.rawValue))
            }
        case "--dark": screen.isDark = true
        case "--partial": captureOptions.isPartial = true
        case "--outline": captureOptions.showsOutline = true
        case "--vary": variations.append(try Variation(value))
        case "--quality":
            captureOptions.quality = Int(
                try number("a whole number from 1 to 100") { (1...100).contains($0) && $0 == $0.rounded() })
        case "--fit": captureOptions.fitsContent = true
        case "--seed":
            seed = UInt64(value)
            if seed == nil {
                throw UsageError("--seed takes a whole number from 0 upwards, not \(value.debugDescription)")
            }
        case "--overlay":
            for name in value.components(separatedBy: ",") {
                guard let overlay = Overlay(rawValue: name) else {
                    throw UsageError(unknown: "overlay", name, among: Overlay.allCases.map(\.rawValue))
                }
                overlays.insert(overlay)
            }
        case "--width":
            do { captureOptions.width = try PhysicalLength(value) } catch { throw UsageError(error.description) }
        case "--background": captureOptions.background = try RGBA(text: value)
        case "--crop": captureOptions.crop = value
        case "--view": view = value
        case "--set": settings.append(try LiteralSetting(value))
        case "--from": original = value
        case "--text": lettering = value
        case "--font": font = value
        case "-o", "--output": output = value
        case _ where Self.flags.contains(option): flags.insert(option)
        default: script.append(try ScriptAction(option: option, value: value))
        }
    }
}

extension Invocation.Command {
    var title: String { self == .window ? "the window" : "whirl " + rawValue }
}
