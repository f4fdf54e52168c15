/// A number, a colour or a frame inside an animated value, named after its property or its modifier.
@MainActor
struct NamedValue: Equatable {
    let name: String
    let quantity: ValueReading.Quantity

    /// Those of a shape, an effect or an animatable view, found by reflection, which is slow.
    static func all(in value: Any, name given: String? = nil, depth: Int = 0) -> [NamedValue] {
        func parts(_ value: Any, name: String?) -> [NamedValue] {
            depth < 8 ? all(in: value, name: name, depth: depth + 1) : []
        }
        switch value {
        case let angle as Angle: return parts(angle.degrees, name: given ?? "angle")
        case let number as any BinaryFloatingPoint:
            return [NamedValue(name: given ?? "value", quantity: .number(Double(number)))]
        case let color as RGBA: return [NamedValue(name: given ?? "color", quantity: .color(color))]
        case let frame as CGRect: return [NamedValue(name: given ?? "frame", quantity: .frame(frame))]
        case let wrapper as any SampledInPart: return parts(wrapper.sampledPart, name: nil)
        case let named as any SampledByName:
            return named.namedValues.flatMap { parts($1, name: $0.isEmpty ? nil : $0) }
        case is Path: return []
        default: break
        }
        let name: String = given ?? FieldLayout.of(type(of: value)).typeName
        if let vector = value as? any SIMD {
            return zip("xyzw", scalars(of: vector)).flatMap { parts($1, name: "\(name).\($0)") }
        }
        let mirror = Mirror(reflecting: value)
        guard mirror.displayStyle == .struct || mirror.displayStyle == .collection else { return [] }
        return mirror.children.prefix(16).enumerated().flatMap { index, child -> [NamedValue] in
            guard child.label?.hasPrefix("_") != true else { return [] }
            let isInner: Bool = child.value is any Shape || child.value is any SampledByName
            return parts(child.value, name: isInner ? nil : name + (child.label.map { "." + $0 } ?? "[\(index)]"))
        }
    }

    private static func scalars(of vector: some SIMD) -> [Any] { vector.indices.map { vector[$0] } }

    /// A colour that stands still while another value moves comes back from Oklab with rounding errors.
    func differs(from other: NamedValue) -> Bool {
        guard case .color(let own) = quantity, case .color(let theirs) = other.quantity else { return self != other }
        let difference: SIMD4<Double> = own.premultipliedOklab - theirs.premultipliedOklab
        return (difference * difference).sum() > 1e-10
    }

    /// A modifier's arguments go by the modifier, and a type's properties by their whole names.
    var shortName: String { name.first?.isLowercase == true ? String(name.prefix { $0 != "." }) : name }

    var number: Double? { if case .number(let number) = quantity { number } else { nil } }
}

/// A wrapper of which the timeline shows only one part.
package protocol SampledInPart {
    var sampledPart: Any { get }
}

extension ModifiedContent: SampledInPart {
    package var sampledPart: Any { modifier }
}

/// An effect or a derived shape, whose values the timeline names after the modifier and arguments that a scene writes.
package protocol SampledByName {
    /// A value with an empty name, such as a base shape, goes by the name of its type.
    var namedValues: KeyValuePairs<String, Any> { get }
}
