/// A number, a colour or the name of an animation in a file, which the window can change.
package struct Literal: Codable, Sendable {
    package enum Kind: Int, Codable, Sendable {
        case integer
        case decimal
        /// An integer of six hexadecimal digits, such as `0xFF8800`.
        case hexColor
        /// The six digits in a string such as `"#FF8800"`.
        case hexString
        /// The name in `.pink` or `Color.pink`.
        case colorName
        /// The name in `.easeIn`, `.spring()` or `.easeIn(duration: 1)`. It is never a look-up.
        case preset
    }

    /// A colour name's value is its position here.
    package static let colorNames: [String] = [
        "red", "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown", "gray",
        "black", "white",
    ]

    /// A preset's value is its position here. All but the last can be given a duration.
    package static let presetNames: [String] = [
        "linear", "easeIn", "easeOut", "easeInOut", "spring", "smooth", "snappy", "bouncy", "default",
    ]

    package let kind: Kind
    /// The text that changes with the value, a minus sign included.
    package let range: Range<Int>
    /// What a look-up can replace; nil where Swift wants the literal itself, as in an enumeration's raw value.
    package var expression: Range<Int>?
    /// The argument's label, or else the function or the variable that gets the value.
    package var name: String = ""
    /// Whether it stands beside an operator, where a look-up costs the type checker most.
    package var isOperand: Bool = false
    /// Whether a minus sign would join its neighbours, as in `0..<-1`.
    package var needsParentheses: Bool = false
    /// Whether it is in a Metal file, where a number may be spelt `1.`, `.5` or `2.0h`.
    package var isMetal: Bool = false
    /// Whether it is a preset that is given a duration.
    package var takesDuration: Bool = false

    package init(kind: Kind, range: Range<Int>) {
        self.kind = kind
        self.range = range
    }

    /// The presets that can stand in this one's place.
    package var presets: [String] { Self.presetNames.dropLast(takesDuration ? 1 : 0) }

    /// The value of some text in this literal's place, or nil if that is no literal there.
    package func value(of spelling: String) -> Double? {
        switch kind {
        case .colorName: return Self.colorNames.firstIndex(of: spelling).map(Double.init)
        case .preset:
            return presets.firstIndex(of: spelling.hasSuffix("()") ? String(spelling.dropLast(2)) : spelling).map(
                Double.init)
        case .hexString:
            guard spelling.count == 6, spelling.allSatisfy(\.isHexDigit) else { return nil }
            return Int(spelling, radix: 16).map(Double.init)
        case .integer, .decimal, .hexColor:
            let isEnclosed: Bool = spelling.hasPrefix("(") && spelling.hasSuffix(")")
            let signed: Substring = parts(of: isEnclosed ? spelling.dropFirst().dropLast() : spelling[...]).number
            guard signed.hasPrefix("-") else { return Self.magnitude(of: signed) }
            guard isEnclosed || !needsParentheses else { return nil }
            // Unlike `-0.0`, the integer `-0` has no sign.
            return Self.magnitude(of: signed.dropFirst()).map { Self.isInteger(spelling) ? 0 - $0 : -$0 }
        }
    }

    /// A number as Swift would spell it, and the suffix that gives its type in Metal.
    package func parts(of spelling: Substring) -> (number: Substring, suffix: Substring) {
        guard isMetal, let match = spelling.wholeMatch(of: /(-?)(\d*)(\.\d*)?([eE][+-]?\d+)?([fFhHuU]?)/),
            match.2.count + (match.3?.dropFirst().count ?? 0) > 0
        else { return (spelling, "") }
        let fraction: Substring = match.3 == "." ? ".0" : match.3 ?? ""
        return ("\(match.1)\(match.2.isEmpty ? "0" : match.2)\(fraction)\(match.4 ?? "")", match.5)
    }

    /// Whether a number is spelled without a point or an exponent.
    package static func isInteger(_ spelling: String) -> Bool {
        spelling.contains("x") || !spelling.contains { ".eE".contains($0) }
    }

    /// Nil also for an integer that a `Double` cannot hold exactly.
    private static func magnitude(of spelling: Substring) -> Double? {
        let digits: String = spelling.filter { $0 != "_" }
        guard spelling.first?.isNumber == true, hasDigitsAfterMarks(spelling) else { return nil }
        guard isInteger(digits) else { return Double(digits).flatMap { $0.isFinite ? $0 : nil } }
        let radix: Int? = ["0x": 16, "0o": 8, "0b": 2][digits.prefix(2)]
        return UInt64(digits.dropFirst(radix == nil ? 0 : 2), radix: radix ?? 10).flatMap {
            $0 < 1 << 53 ? Double($0) : nil
        }
    }

    /// `Double` and `UInt64` read some spellings that the compiler does not, such as `1.`, `1._5` and `0x+1`.
    private static func hasDigitsAfterMarks(_ spelling: Substring) -> Bool {
        if spelling.hasPrefix("0x") { return spelling.dropFirst(2).first?.isHexDigit == true }
        let unsigned: [UInt8] =
            isInteger(String(spelling)) ? Array(spelling.utf8) : spelling.utf8.filter { !"+-".utf8.contains($0) }
        return unsigned.split(omittingEmptySubsequences: false, whereSeparator: ".eEob".utf8.contains)
            .allSatisfy { $0.first.map("0123456789".utf8.contains) == true }
    }
}
