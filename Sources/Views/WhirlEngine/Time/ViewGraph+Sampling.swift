extension ViewGraph {
    /// The most samples in a frame. Reflection is slow, and a plot cannot show more.
    private static let sampleLimit: Int = 400

    /// Reports to the playground's plot the numbers inside a shape, an effect or an animatable view, found by
    /// reflection and named after their properties.
    /// - Parameter source: the serial of the element or node that holds the value.
    func sample(_ value: Any, source: Int, name: String? = nil, depth: Int = 0) {
        guard report.samples.count < Self.sampleLimit, depth < 8 else { return }
        let name: String = name ?? Self.shortName(of: type(of: value))
        let number: Double? =
            switch value {
            case let angle as Angle: angle.degrees
            case let number as any BinaryFloatingPoint: Double(number)
            default: nil
            }
        if let number {
            if number.isFinite { report.samples.append(AnimatedValueSample(source: source, name: name, value: number)) }
            return
        }
        if let vector = value as? any SIMD {
            for (axis, scalar) in zip("xyzw", Self.scalars(of: vector)) {
                sample(scalar, source: source, name: "\(name).\(axis)", depth: depth + 1)
            }
            return
        }
        if let wrapper = value as? any SampledInPart {
            return sample(wrapper.sampledPart, source: source, depth: depth)
        }
        if let named = value as? any SampledByName {
            for (name, part) in named.namedValues {
                sample(part, source: source, name: name.isEmpty ? nil : name, depth: depth + 1)
            }
            return
        }
        let mirror = Mirror(reflecting: value)
        guard mirror.displayStyle == .struct || mirror.displayStyle == .collection, !(value is Path) else { return }
        for (index, child) in mirror.children.prefix(16).enumerated() where child.label?.hasPrefix("_") != true {
            let isInner: Bool = child.value is any Shape || child.value is any SampledByName
            let label: String? = isInner ? nil : name + (child.label.map { "." + $0 } ?? "[\(index)]")
            sample(child.value, source: source, name: label, depth: depth + 1)
        }
    }

    private static func scalars(of vector: some SIMD) -> [Any] { vector.indices.map { vector[$0] } }

    package static func shortName(of type: Any.Type) -> String {
        String(String(describing: type).prefix { $0 != "<" })
    }
}

/// A wrapper of which only one part is sampled for the plot.
package protocol SampledInPart {
    var sampledPart: Any { get }
}

extension ModifiedContent: SampledInPart {
    package var sampledPart: Any { modifier }
}

/// An effect or a derived shape, whose values the plot names after the modifier and arguments that a scene writes.
package protocol SampledByName {
    /// A value with an empty name, such as a base shape, goes by the name of its type.
    var namedValues: KeyValuePairs<String, Any> { get }
}
