/// One piece of scripted input: a `--click`, `--tap`, `--drag`, `--slide` or `--type` option.
package enum ScriptAction: Equatable {
    /// Where the pointer is at a time.
    package struct Waypoint: Equatable {
        var point: CGPoint
        let time: Double
    }

    case click(label: String, time: Double)
    case tap(Waypoint)
    /// Press at the first waypoint, move evenly from each to the next, and release at the last. There are at least two.
    case drag([Waypoint])
    case slide(label: String, value: Double, time: Double)
    /// A `--slide` whose value is not a number, but names a picker's choice.
    case choose(label: String, choice: String, time: Double)
    /// A newline in the text is Return, a tab is Tab, and U+0008 is Backspace.
    case type(label: String, text: String, time: Double)

    package static let options: [String] = ["--click", "--tap", "--drag", "--slide", "--type"]

    package var time: Double {
        switch self {
        case .click(_, let time), .slide(_, _, let time), .choose(_, _, let time), .type(_, _, let time): time
        case .tap(let waypoint): waypoint.time
        case .drag(let waypoints): waypoints[0].time
        }
    }

    func shifted(by distance: CGSize) -> ScriptAction {
        func moved(_ waypoint: Waypoint) -> Waypoint {
            Waypoint(
                point: CGPoint(x: waypoint.point.x + distance.width, y: waypoint.point.y + distance.height),
                time: waypoint.time)
        }
        return switch self {
        case .tap(let waypoint): .tap(moved(waypoint))
        case .drag(let waypoints): .drag(waypoints.map(moved))
        default: self
        }
    }

    /// The option and its value, as they would be typed.
    package var text: String { arguments.map(\.quotedForShell).joined(separator: " ") }

    /// The action as command-line arguments: the option and its value.
    var arguments: [String] {
        func text(_ point: CGPoint) -> String { "\(point.x.native.brief),\(point.y.native.brief)" }
        return switch self {
        case .click(let label, let time): ["--click", "\(label)@\(time.brief)"]
        case .tap(let waypoint): ["--tap", "\(text(waypoint.point))@\(waypoint.time.brief)"]
        case .drag(let waypoints):
            [
                "--drag",
                waypoints.map { text($0.point) }.joined(separator: ":") + "@"
                    + waypoints.map(\.time.brief).joined(separator: ":"),
            ]
        case .slide(let label, let value, let time): ["--slide", "\(label)=\(value.brief)@\(time.brief)"]
        case .choose(let label, let choice, let time): ["--slide", "\(label)=\(choice)@\(time.brief)"]
        case .type(let label, let text, let time): ["--type", "\(label)=\(text)@\(time.brief)"]
        }
    }
}

extension ScriptAction {
    /// - Parameter option: one of `options`.
    package init(option: String, value: String) throws(UsageError) {
        var (subject, when): (String, String?) = value.splitAtLast("@")
        // Typed text may hold an @ of its own, as an address does.
        if option == "--type", when.flatMap(Double.init(finite:)) == nil {
            subject = value
            when = nil
        }
        let times: [Double] = when.map { Double.list($0, separator: ":") } ?? [0]
        let points: [CGPoint] = subject.split(separator: ":", omittingEmptySubsequences: false).map {
            let numbers: [Double] = Double.list(String($0), separator: ",")
            return numbers.count == 2 ? CGPoint(x: numbers[0], y: numbers[1]) : CGPoint(x: Double.nan, y: .nan)
        }
        let hasTimes: Bool = !times.isEmpty && times[0] >= 0 && times == times.sorted()
        let waypoints: [Waypoint] =
            hasTimes && points.count == times.count && points.allSatisfy(\.x.isFinite)
            ? zip(points, times).map(Waypoint.init) : []
        let (label, setting): (String, String?) = subject.splitAtLast("=")
        switch (option, setting.flatMap(Double.init(finite:))) {
        case ("--click", _) where hasTimes && times.count == 1: self = .click(label: subject, time: times[0])
        case ("--slide", let number?) where hasTimes && times.count == 1:
            self = .slide(label: label, value: number, time: times[0])
        case ("--slide", nil) where hasTimes && times.count == 1 && setting?.isEmpty == false:
            self = .choose(label: label, choice: setting ?? "", time: times[0])
        case ("--type", _) where hasTimes && subject.contains("="):
            let name = String(subject.prefix { $0 != "=" })
            self = .type(label: name, text: String(subject.dropFirst(name.count + 1)), time: times[0])
        case ("--tap", _) where waypoints.count == 1: self = .tap(waypoints[0])
        case ("--drag", _) where waypoints.count > 1: self = .drag(waypoints)
        default:
            let forms: [String: String] = [
                "--click": "LABEL[@T]", "--tap": "X,Y[@T]", "--drag": "X,Y:X,Y@T0:T1", "--slide": "LABEL=VALUE[@T]",
                "--type": "LABEL=TEXT[@T]",
            ]
            throw UsageError(
                "\(option) takes \(forms[option] ?? ""), with times from 0 upwards, not \(value.debugDescription)")
        }
    }
}

extension String {
    fileprivate func splitAtLast(_ separator: Character) -> (String, String?) {
        lastIndex(of: separator).map { (String(self[..<$0]), String(self[index(after: $0)...])) } ?? (self, nil)
    }
}

extension Double {
    package init?(finite text: String) {
        guard let value = Double(text.trimmingCharacters(in: .whitespaces)), value.isFinite else { return nil }
        self = value
    }

    /// Parses a list of numbers. The result is empty unless every part is a finite number.
    package static func list(_ text: String, separator: Character) -> [Double] {
        let parts: [Substring] = text.split(separator: separator, omittingEmptySubsequences: false)
        let numbers: [Double] = parts.compactMap { Double(finite: String($0)) }
        return numbers.count == parts.count ? numbers : []
    }

    /// The shortest text that reads back as the same number.
    package var brief: String { description.hasSuffix(".0") ? String(description.dropLast(2)) : description }
}
