/// How a number literal is written: its radix, its leading and trailing zeros, its underscores and its exponent.
struct NumberStyle {
    private static let significantDigits: Int = 12

    /// `0x`, `0o`, `0b` or nothing.
    private let prefix: Substring
    private let whole: Substring
    /// Nil if there is no point.
    private let fraction: Substring?
    /// With its letter, as in `e-3`; or empty.
    private let exponent: Substring

    /// - Parameter spelling: a literal, with or without its sign.
    init(of spelling: String) {
        let unsigned: Substring = spelling.drop { !$0.isNumber }
        prefix = ["0x", "0o", "0b"].first(where: unsigned.hasPrefix) ?? ""
        let rest: Substring = unsigned.dropFirst(prefix.count)
        let digits: Substring = prefix.isEmpty ? rest.prefix { $0 != "e" && $0 != "E" } : rest
        whole = digits.prefix { $0 != "." }
        fraction = whole.count < digits.count ? digits.dropFirst(whole.count + 1) : nil
        exponent = rest.dropFirst(digits.count)
    }

    /// - Parameter magnitude: finite, and not negative.
    func spelling(of magnitude: Double) -> String {
        if let radix: Int = ["0x": 16, "0o": 8, "0b": 2][prefix], let integer = Int(exactly: magnitude.rounded()) {
            return prefix + styledWhole(String(integer, radix: radix, uppercase: !whole.contains(/[a-f]/)))
        }
        let mantissa: Double = magnitude / (Double("1" + exponent.filter { $0 != "_" }) ?? 1)
        guard mantissa.isFinite else { return magnitude.description }
        let wholeCount: Int = mantissa == 0 ? 1 : Int(log10(mantissa).rounded(.down)) + 1
        let parts: [Substring] = String(format: "%.\(max(0, Self.significantDigits - wholeCount))f", mantissa).split(
            separator: ".")
        let decimals: String = styledFraction(parts.dropFirst().first ?? "")
        return styledWhole(String(parts[0])) + (decimals.isEmpty ? "" : "." + decimals) + exponent
    }

    private func styledWhole(_ digits: String) -> String {
        let width: Int = !prefix.isEmpty || whole.hasPrefix("0") ? whole.count(where: \.isHexDigit) : 0
        let padded: String = String(repeating: "0", count: max(0, width - digits.count)) + digits
        return String(Self.grouped(padded.reversed(), like: whole.reversed()).reversed())
    }

    private func styledFraction(_ digits: Substring) -> String {
        let width: Int = fraction.map { $0.hasSuffix("0") ? $0.count(where: \.isNumber) : 1 } ?? 0
        let needed: Int = digits.reversed().drop { $0 == "0" }.count
        let padded: String = String(digits).padding(toLength: max(needed, width), withPad: "0", startingAt: 0)
        return Self.grouped(Array(padded), like: Array(fraction ?? ""))
    }

    /// Puts underscores where a model has them, and beyond its last at the interval of its last.
    private static func grouped(_ digits: [Character], like model: [Character]) -> String {
        let sizes: [Int] = model.split(separator: "_").dropLast().map(\.count)
        var groups: [String] = []
        var rest: ArraySlice<Character> = digits[...]
        while !rest.isEmpty {
            let size: Int = sizes.dropFirst(groups.count).first ?? sizes.last ?? rest.count
            groups.append(String(rest.prefix(size)))
            rest = rest.dropFirst(size)
        }
        return groups.joined(separator: "_")
    }
}
