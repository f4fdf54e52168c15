/// Makes a lane that is taken from a comparison of vectors, as in `(a > b).x`, 1 where clang has -1. It follows the
/// comparisons through one function's unoptimised IR, line by line.
struct ComparisonLanes {
    private static let signExtension: [UInt8] = Array("= sext <".utf8)

    /// The values that come from a comparison, and the variables that hold one.
    private var masks: Set<String> = []

    /// - Returns: what to write in place of a line, or nil to keep it.
    mutating func corrected(_ line: ArraySlice<UInt8>) -> ArraySlice<UInt8>? {
        if line.first == UInt8(ascii: "}") { masks = [] }
        guard !masks.isEmpty || line.drop(while: { $0 != UInt8(ascii: "=") }).starts(with: Self.signExtension) else {
            return nil
        }
        let tokens = Tokens(line)
        let names: [String] = tokens.remaining.filter { $0.hasPrefix("%") }
        guard names.count >= 2 else { return nil }
        // The tokens of a vector operation are: %result = operation < count x type > %operand …
        let laneType: String = tokens.peek(6)
        switch tokens.peek() == "store" ? "store" : tokens.peek(2) {
        case "sext" where laneType == "i1": masks.insert(names[0])
        case "store" where masks.contains(names[0]): masks.insert(names[1])
        case "load", "and", "or", "xor", "shufflevector":
            if names.dropFirst().allSatisfy(masks.contains) { masks.insert(names[0]) }
        case "extractelement" where masks.contains(names[1]):
            let lane: String = "%lane." + names[0].dropFirst()
            let operation: ArraySlice<UInt8> = line.drop { $0 != UInt8(ascii: "=") }
            return "  \(lane) ".utf8 + operation + "\n  \(names[0]) = and \(laneType) \(lane), 1".utf8
        default: break
        }
        return nil
    }
}
