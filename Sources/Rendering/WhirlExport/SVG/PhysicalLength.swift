import Foundation

/// A length on paper or on a cutting bed, such as "120mm".
package struct PhysicalLength: Equatable, Sendable {
    /// The size of each unit, as in CSS.
    static let millimetres: [String: Double] = ["mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72, "px": 25.4 / 96]

    let value: Double
    let unit: String

    package init(_ text: String) throws(ExportError) {
        unit = text.suffix(2).lowercased()
        guard Self.millimetres[unit] != nil, let value = Double(text.dropLast(2).trimmingCharacters(in: [" "])),
            value > 0, Float(value).isNormal
        else {
            throw ExportError("'\(text)' is not a length: give a positive number and mm, cm, in, pt or px, as in 120mm")
        }
        self.value = value
    }
}
