/// Declarations that take a file's random numbers from `SceneRandom`, so that a seed repeats them. Like
/// `ClockOverrides` they shadow the libraries' declarations only inside the user's module.
enum RandomOverrides {
    /// Only the overrides that the files may call, and do not declare themselves. Empty if they use no random numbers.
    static func source(for files: [SourceFile]) -> String {
        func has(_ words: String) -> Bool { files.contains { $0.text.contains(words) } }
        return overrides.filter { has($0.word) && !$0.clash.allSatisfy(has) }.map { "\n" + $0.code }.joined()
    }

    private typealias Override = (word: String, clash: [String], code: String)

    private static let generator: String = "var generator = SwiftUI.SceneRandom();"

    private static func method(
        of type: String, where clause: String = "", _ declarations: [String], calling call: String
    )
        -> Override
    {
        let name = String(call.prefix { $0 != "(" })
        let members: [String] = declarations.map { "public \($0) { \(generator) return \(call)using: &generator) }" }
        return (
            name + "(", ["extension " + type, "func \(name)("],
            "extension Swift.\(type) \(clause) {\n\(members.joined(separator: "\n"))\n}"
        )
    }

    private static func ranges(of bound: String) -> [String] {
        ["Range", "ClosedRange"].map { "static func random(in range: Swift.\($0)<\(bound)>) -> Self" }
    }

    private static func function(_ name: String, _ signature: String, returning value: String) -> Override {
        (name + "(", ["func \(name)("], "public func \(name)\(signature) { \(generator) return \(value) }")
    }

    private static let overrides: [Override] = [
        method(of: "FixedWidthInteger", ranges(of: "Self"), calling: "random(in: range, "),
        method(
            of: "BinaryFloatingPoint", where: "where RawSignificand: FixedWidthInteger", ranges(of: "Self"),
            calling: "random(in: range, "),
        method(
            of: "SIMD", where: "where Scalar: BinaryFloatingPoint, Scalar.RawSignificand: FixedWidthInteger",
            ranges(of: "Scalar"), calling: "random(in: range, "),
        method(
            of: "SIMD", where: "where Scalar: FixedWidthInteger", ranges(of: "Scalar"), calling: "random(in: range, "),
        method(of: "Bool", ["static func random() -> Swift.Bool"], calling: "random("),
        method(of: "Collection", ["func randomElement() -> Element?"], calling: "randomElement("),
        method(of: "Sequence", ["func shuffled() -> [Element]"], calling: "shuffled("),
        method(
            of: "MutableCollection", where: "where Self: RandomAccessCollection", ["mutating func shuffle()"],
            calling: "shuffle("),
        function("arc4random", "() -> UInt32", returning: "UInt32(truncatingIfNeeded: generator.next())"),
        function(
            "arc4random_uniform", "(_ bound: UInt32) -> UInt32",
            returning: "bound == 0 ? 0 : generator.next(upperBound: bound)"),
        // A file that seeds the C library's generator gets that generator's own numbers.
        (
            "drand48(", ["srand48("],
            "public func drand48() -> Double { \(generator) return .random(in: 0..<1, using: &generator) }"
        ),
        (
            "SystemRandomNumberGenerator", ["struct SystemRandomNumberGenerator"],
            """
            public struct SystemRandomNumberGenerator: Swift.RandomNumberGenerator, Swift.Sendable {
                public init() {}
                public mutating func next() -> UInt64 { \(generator) return generator.next() }
            }
            """
        ),
    ]
}
