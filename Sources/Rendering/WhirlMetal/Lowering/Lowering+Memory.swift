import WhirlGraphics

/// Loads and stores. Every index is clamped, so that a mistake in a shader reads nothing outside its arrays.
extension Lowering {
    private typealias Plane = MemoryObject.Plane

    /// A byte in an object, at a known distance from a pointer.
    private struct Place {
        var object: MemoryObject
        var pointer: GLSL.Scalar
        var distance: Int = 0

        var offset: String { "(\(pointer) - \(GLSL.Scalar.int(object.base &- Int32(distance))))" }
        var isInObject: String {
            "\(pointer) >> \(MemoryObject.offsetBits) == \(object.base >> MemoryObject.offsetBits)"
        }

        func advanced(by bytes: Int) -> Place {
            Place(object: object, pointer: pointer, distance: distance + bytes)
        }

        func element(of plane: Plane, plus terms: String) -> String {
            "\(plane.name)[clamp((\(offset) >> \(plane.type.size.trailingZeroBitCount))\(terms), 0, \(plane.count - 1))]"
        }

        func element(of plane: Plane) -> String {
            guard case .int(let known) = pointer else { return element(of: plane, plus: "") }
            let index: Int = (Int(known) - Int(object.base) + distance) / plane.type.size
            return "\(plane.name)[\(min(max(index, 0), plane.count - 1))]"
        }
    }

    mutating func load(_ type: IR.ValueType, from pointer: IR.Operand) throws(Untranslatable) -> Lanes {
        let scalarType: GLSL.ScalarType = try Self.scalarType(of: type)
        var result: Lanes = Array(repeating: Self.zero(scalarType), count: type.laneCount)
        for (number, place) in try places(of: pointer).enumerated() {
            for lane in result.indices {
                let value: GLSL.Scalar = try read(type.element, at: place.advanced(by: lane * type.element.size))
                result[lane] =
                    number == 0 ? value : define(scalarType, "\(place.isInObject) ? \(value) : \(result[lane])")
            }
        }
        return result
    }

    mutating func store(_ value: IR.Operand, to pointer: IR.Operand) throws(Untranslatable) {
        let type: IR.ValueType = value.type.element
        let lanes: Lanes = try lanes(of: value)
        var scalars: [IR.ValueType: Lanes] = [:]
        for place in try places(of: pointer) {
            let held: IR.ValueType = try Self.plane(for: type, among: Self.writablePlanes(of: place.object)).type
            scalars[held] = try reinterpret(lanes, of: type, as: .vector(lanes.count * type.size / held.size, held))
        }
        try store(scalars, to: pointer)
    }

    /// The types of scalar that the objects behind a pointer hold.
    mutating func scalarTypes(at pointer: IR.Operand) throws(Untranslatable) -> [IR.ValueType] {
        try places(of: pointer).flatMap { place -> [IR.ValueType] in
            switch place.object.storage {
            case .arrays(let planes, _): planes.map(\.type)
            case .texture(let array) where array.type == .floatArray: [.float]
            case .texture(let array) where array.type == .colorArray: [.half]
            case .texture: [.float, .half, .int, .integer(bits: 16), .integer(bits: 8)]
            case .opaque: []
            }
        }
    }

    /// Writes the same bytes to each plane of the target, as the scalars of that plane's type.
    mutating func store(_ scalars: [IR.ValueType: Lanes], to pointer: IR.Operand) throws(Untranslatable) {
        let places: [Place] = try places(of: pointer)
        for place in places {
            var assignments: [GLSL.Statement] = []
            for plane in try Self.writablePlanes(of: place.object) {
                let values: Lanes = scalars[plane.type, default: []]
                // A driver's time to compile a run of stores grows with the square of its length.
                if values.count > 64, Set(values).count == 1 {
                    let assignment: GLSL.Statement = .assign(
                        place.element(of: plane, plus: " + i"), value: "\(values[0])")
                    assignments.append(.repeat([assignment], count: values.count))
                    continue
                }
                for (index, value) in values.enumerated() {
                    let element: String = place.advanced(by: index * plane.type.size).element(of: plane)
                    assignments.append(.assign(element, value: "\(value)"))
                }
            }
            let guarded: GLSL.Statement = .branch(condition: place.isInObject, then: assignments, otherwise: [])
            statements += places.count == 1 ? assignments : [guarded]
        }
    }

    private mutating func places(of pointer: IR.Operand) throws(Untranslatable) -> [Place] {
        let address: GLSL.Scalar = try scalar(pointer)
        var places: [Place] = []
        for name in pointers.objects(of: pointer) { places.append(Place(object: try object(name), pointer: address)) }
        return places
    }

    private mutating func read(_ type: IR.ValueType, at place: Place) throws(Untranslatable) -> GLSL.Scalar {
        switch place.object.storage {
        case .opaque: return Self.zero(try Self.scalarType(of: type))
        case .texture(let array): return try read(type, at: place, in: array)
        case .arrays(let planes, _):
            let plane: Plane = try Self.plane(for: type, among: planes)
            let scalarType: GLSL.ScalarType = try Self.scalarType(of: plane.type)
            let parts: Lanes = stride(from: 0, to: type.size, by: plane.type.size).map {
                define(scalarType, place.advanced(by: $0).element(of: plane))
            }
            return try reinterpret(parts, of: plane.type, as: type)[0]
        }
    }

    private mutating func read(_ type: IR.ValueType, at place: Place, in array: MetalParameter) throws(Untranslatable)
        -> GLSL.Scalar
    {
        switch (array.type, type) {
        case (.floatArray, .float): return define(.float, "\(texel("\(place.offset) >> 2", of: array)).x")
        case (.colorArray, .half):
            guard let misalignment = misalignment(of: place.pointer) else {
                return define(.float, "\(texel("\(place.offset) >> 3", of: array))[(\(place.offset) >> 1) & 3]")
            }
            // The lanes of a colour get equal fetches, which the driver merges.
            let distance: Int = (misalignment + place.distance) % 8
            let color: String = texel("\(place.advanced(by: -distance).offset) >> 3", of: array)
            return define(.float, "\(color)[\(distance / 2)]")
        case (.data, _):
            let bits: String = "int(\(texel("\(place.offset) >> 2", of: array)).x >> ((\(place.offset) & 3) * 8))"
            let word: GLSL.Scalar = define(.int, Self.wrapped(bits, bits: 8 * type.size))
            return try reinterpret([word], of: .integer(bits: 8 * type.size), as: type)[0]
        default: throw Untranslatable(feature: "reading an array of numbers or colours as another type")
        }
    }

    private mutating func texel(_ index: String, of array: MetalParameter) -> String {
        let clamped: String = defineTemporary("int", "max(min(\(index), int(\(array.uniform ?? "").y) - 1), 0)")
        let row: Int = MetalParameter.arrayRowLength
        let point: String = "ivec2(\(clamped) & \(row - 1), \(clamped) >> \(row.trailingZeroBitCount))"
        return "texelFetch(\(array.texture ?? ""), \(point), 0)"
    }

    private static func writablePlanes(of object: MemoryObject) throws(Untranslatable) -> [Plane] {
        guard case .arrays(let planes, isWritable: true) = object.storage else {
            throw Untranslatable(feature: "writing to an argument or a constant")
        }
        return planes
    }

    /// An object with one type of scalar may also be used as another type that is no narrower.
    private static func plane(for type: IR.ValueType, among planes: [Plane]) throws(Untranslatable) -> Plane {
        if let plane = planes.first(where: { $0.type == type }) { return plane }
        guard planes.count == 1, type != .pointer, type.size >= planes[0].type.size else {
            throw Untranslatable(feature: "using an array's bytes as another type")
        }
        return planes[0]
    }
}
