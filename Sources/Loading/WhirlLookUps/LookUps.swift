import Foundation
import WhirlViews

// The literal `0.5` in slot 7 is compiled as `_whirlDecimal(7,0.5)`. The second argument gives the call the type that
// the literal would have had.

/// For a literal that is written as an integer.
@inlinable @inline(__always)
public func _whirlNumber<Number: _WhirlNumber>(_ slot: Int, _: Number) -> Number { Number(_whirlSlot: slot) }

@inlinable @inline(__always)
public func _whirlDecimal<Number: BinaryFloatingPoint>(_ slot: Int, _: Number) -> Number { Number(_whirlSlot: slot) }

/// Replaces the last six characters, and so keeps a leading `#`.
public func _whirlHex(_ slot: Int, _ text: String) -> String {
    text.dropLast(6) + String(format: "%06lX", _LiteralSlots.table[slot].whole)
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
extension Int8: _WhirlNumber {}
extension Int16: _WhirlNumber {}
extension Int32: _WhirlNumber {}
extension Int64: _WhirlNumber {}
extension UInt: _WhirlNumber {}
extension UInt8: _WhirlNumber {}
extension UInt16: _WhirlNumber {}
extension UInt32: _WhirlNumber {}
extension UInt64: _WhirlNumber {}

// Only the compiler knows that the 1 in `.opacity(1)` may become 0.9. It says so by warning of these conformances.

@available(*, deprecated, message: "whirl-fraction")
extension Double: _WhirlNumber {}

@available(*, deprecated, message: "whirl-fraction")
extension Float: _WhirlNumber {}

@available(*, deprecated, message: "whirl-fraction")
extension CGFloat: _WhirlNumber {}
