/// Text written as a literal, whose interpolations can say how a number is shown. Nothing is translated.
public struct LocalizedStringKey: Equatable, ExpressibleByStringInterpolation, Sendable {
    public struct StringInterpolation: StringInterpolationProtocol {
        fileprivate var string: String = ""

        public init(literalCapacity: Int, interpolationCount: Int) {}

        public mutating func appendLiteral(_ literal: String) { string += literal }

        @_disfavoredOverload
        public mutating func appendInterpolation(_ value: some Any) { string += String(describing: value) }

        public mutating func appendInterpolation(_ value: some BinaryInteger) { string += String(value) }

        /// With six decimals, as in SwiftUI.
        public mutating func appendInterpolation(_ value: some BinaryFloatingPoint) {
            appendInterpolation(value, specifier: "%f")
        }

        public mutating func appendInterpolation(_ value: some BinaryFloatingPoint, specifier: String) {
            string += String(format: specifier, Double(value))
        }

        public mutating func appendInterpolation(_ value: some BinaryInteger, specifier: String) {
            string += String(format: specifier, Int(clamping: value))
        }

        public mutating func appendInterpolation<F: FormatStyle>(_ input: F.FormatInput, format: F)
        where F.FormatOutput == String {
            string += format.format(input)
        }

        public mutating func appendInterpolation(_ subject: Any, formatter: Formatter) {
            string += formatter.string(for: subject) ?? ""
        }

        public mutating func appendInterpolation(_ date: Date, style: Text.DateStyle) {
            string += Text(date, style: style).string
        }

        /// An image in a line of text is a placeholder character.
        public mutating func appendInterpolation(_ image: Image) { string += "□" }

        public mutating func appendInterpolation(_ text: Text) { string += text.string }
    }

    let string: String

    public init(_ value: String) {
        string = value
    }

    public init(stringLiteral value: String) {
        string = value
    }

    public init(stringInterpolation: StringInterpolation) {
        string = stringInterpolation.string
    }
}
