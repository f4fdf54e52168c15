/// The type that the compiler has given an integer literal, as far as a new value must respect it.
package enum NumberType: String, CaseIterable, Sendable {
    /// `Double`, `Float` or `CGFloat`.
    case fraction
    case int8, int16, int32, uint8, uint16, uint32
    /// `UInt` or `UInt64`.
    case unsigned

    package var bounds: ClosedRange<Double> {
        func bounds<Integer: FixedWidthInteger>(of: Integer.Type) -> ClosedRange<Double> {
            Double(Integer.min)...Double(Integer.max)
        }
        return switch self {
        case .fraction: -.infinity ... .infinity
        case .int8: bounds(of: Int8.self)
        case .int16: bounds(of: Int16.self)
        case .int32: bounds(of: Int32.self)
        case .uint8: bounds(of: UInt8.self)
        case .uint16: bounds(of: UInt16.self)
        case .uint32: bounds(of: UInt32.self)
        case .unsigned: bounds(of: UInt64.self)
        }
    }
}
