import Foundation
import WhirlViews

// The literal `0.5` in slot 7 is compiled as `_whirlDecimal(7,0.5)`. The second argument gives the call the type that
// the literal would have had.

/// For a literal that is written as an integer.
@inlinable @inline(__always)
public func _whirlNumber<Number: _WhirlNumber>(_ slot: Int, _: Number) -> Number { Number(_whirlSlot: slot) }

@inlinable @inline(__always)
public func _whirlDecimal<Number: BinaryFloatingPoint>(_ slot: Int, _: Number) -> Number { Number(_whirlSlot: slot) }

/// Replaces the last six characters, and so keeps a leading `#`. The slot holds their bytes, the first one highest.
public func _whirlHex(_ slot: Int, _ text: String) -> String {
    let bytes: [UInt8] = (0..<6).reversed().map {
        UInt8(truncatingIfNeeded: _LiteralSlots.table[slot].whole >> (8 * $0))
    }
    return text.dropLast(6) + String(decoding: bytes, as: UTF8.self)
}

public func _whirlColor(_ slot: Int, _: Color) -> Color { namedColors[_LiteralSlots.table[slot].whole] }

/// In the order of `Literal.colorNames`.
private let namedColors: [Color] = [
    .red, .orange, .yellow, .green, .mint, .teal, .cyan, .blue, .indigo, .purple, .pink, .brown, .gray, .black, .white,
]

public protocol _WhirlNumber {
    init(_whirlSlot slot: Int)
}

extension BinaryInteger {
    @inlinable @inline(__always)
    public init(_whirlSlot slot: Int) { self.init(_LiteralSlots.table[slot].whole) }
}

extension BinaryFloatingPoint {
    @inlinable @inline(__always)
    public init(_whirlSlot slot: Int) { self.init(_LiteralSlots.table[slot].real) }
}

extension Int: _WhirlNumber {}
extension Int64: _WhirlNumber {}

// Only the compiler knows that the 1 in `.opacity(1)` may become 0.9, or that a `UInt8` ends at 255. It says so by
// warning of these conformances. Each message ends with a case of `NumberType`.

@available(*, deprecated, message: "whirl-type-fraction")
extension Double: _WhirlNumber {}

@available(*, deprecated, message: "whirl-type-fraction")
extension Float: _WhirlNumber {}

@available(*, deprecated, message: "whirl-type-fraction")
extension CGFloat: _WhirlNumber {}

@available(*, deprecated, message: "whirl-type-int8")
extension Int8: _WhirlNumber {}

@available(*, deprecated, message: "whirl-type-int16")
extension Int16: _WhirlNumber {}

@available(*, deprecated, message: "whirl-type-int32")
extension Int32: _WhirlNumber {}

@available(*, deprecated, message: "whirl-type-uint8")
extension UInt8: _WhirlNumber {}

@available(*, deprecated, message: "whirl-type-uint16")
extension UInt16: _WhirlNumber {}

@available(*, deprecated, message: "whirl-type-uint32")
extension UInt32: _WhirlNumber {}

@available(*, deprecated, message: "whirl-type-unsigned")
extension UInt: _WhirlNumber {}

@available(*, deprecated, message: "whirl-type-unsigned")
extension UInt64: _WhirlNumber {}
