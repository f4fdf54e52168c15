/// Decides `#if` as the compiler will for a scene: on Linux, with `DEBUG` set.
enum Condition {
    private static let modules: Set<String> = [
        "SwiftUI", "CoreGraphics", "Combine", "UIKit", "QuartzCore", "simd", "Accelerate", "Foundation", "Observation",
        "Glibc",
    ]

    static func activeTokens(_ tokens: [Token]) -> [Token] {
        var active: [Token] = []
        var open: [(isOn: Bool, wasOn: Bool)] = []
        var rest: ArraySlice<Token> = tokens[...]
        while let token: Token = rest.popFirst() {
            guard ["#if", "#elseif", "#else", "#endif"].contains(where: token.is) else {
                if open.allSatisfy(\.isOn) { active.append(token) }
                continue
            }
            let condition: ArraySlice<Token> = rest.prefix { !$0.startsLine }
            rest = rest.dropFirst(condition.count)
            let wasOn: Bool = !token.is("#if") && open.popLast()?.wasOn == true
            let isOn: Bool = !wasOn && (token.is("#else") || holds(condition))
            if !token.is("#endif") { open.append((isOn, wasOn || isOn)) }
        }
        return active
    }

    private static func holds(_ condition: ArraySlice<Token>) -> Bool {
        condition.split { $0.is("|") }.contains { $0.split { $0.is("&") }.allSatisfy(holds(term:)) }
    }

    private static func holds(term: ArraySlice<Token>) -> Bool {
        guard let first: Token = term.first else { return false }
        let argument: String = term.last?.children.first?.text ?? ""
        return switch first.text {
        case "!": !holds(term: term.dropFirst())
        case "(": holds(first.children[...])
        case "DEBUG", "true": true
        case "os": argument == "Linux"
        case "canImport": modules.contains(argument)
        case "swift", "compiler": argument == ">"
        default: false
        }
    }
}
