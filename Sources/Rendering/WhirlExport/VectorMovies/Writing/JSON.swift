import Foundation

/// A JSON value whose keys keep their order. Several Lottie players must read an object's "ty" before the rest, and
/// Foundation's encoders cannot promise that.
enum JSON {
    /// Written to seven digits, since players read single precision.
    case number(Double)
    case string(String)
    case bool(Bool)
    case array([JSON])
    case object([(key: String, value: JSON)])

    init(_ number: Int) { self = .number(Double(number)) }

    init(_ numbers: [Double]) { self = .array(numbers.map(JSON.number)) }

    /// Both must be objects.
    static func += (object: inout JSON, more: JSON) {
        if case .object(let first) = object, case .object(let second) = more { object = .object(first + second) }
    }

    func write(to text: inout String) {
        switch self {
        case .number(let number): text += number.preciseSVG
        case .bool(let value): text += "\(value)"
        case .string(let string):
            let encoder = JSONEncoder()
            encoder.outputFormatting = .withoutEscapingSlashes
            text += String(decoding: (try? encoder.encode(string)) ?? Data(), as: UTF8.self)
        case .array(let elements):
            text += "["
            for (index, element) in elements.enumerated() {
                if index > 0 { text += "," }
                element.write(to: &text)
            }
            text += "]"
        case .object(let members):
            text += "{"
            for (index, member) in members.enumerated() {
                text += "\(index > 0 ? "," : "")\"\(member.key)\":"
                member.value.write(to: &text)
            }
            text += "}"
        }
    }
}

extension JSON: ExpressibleByIntegerLiteral, ExpressibleByStringLiteral, ExpressibleByDictionaryLiteral {
    init(integerLiteral value: Int) { self.init(value) }

    init(stringLiteral value: String) { self = .string(value) }

    /// A member whose value is nil is left out. Keys are not escaped.
    init(dictionaryLiteral members: (String, JSON?)...) {
        self = .object(members.compactMap { key, value in value.map { (key, $0) } })
    }
}
