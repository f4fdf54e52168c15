import WhirlGraphics

/// Calls of LLVM's intrinsics, and of the functions that our headers leave undefined. All others were inlined.
extension Lowering {
    /// The intrinsics that GLSL has too.
    private static let builtIns: [Substring: String] = [
        "sin": "sin", "cos": "cos", "tan": "tan", "asin": "asin", "acos": "acos", "atan": "atan", "atan2": "atan",
        "sinh": "sinh", "cosh": "cosh", "tanh": "tanh", "exp": "exp", "exp2": "exp2", "log": "log", "log2": "log2",
        "sqrt": "sqrt", "fabs": "abs", "floor": "floor", "ceil": "ceil", "trunc": "trunc", "roundeven": "roundEven",
        "minnum": "min", "maxnum": "max", "smin": "min", "smax": "max",
    ]

    mutating func call(_ name: String, result: IR.ValueType, arguments: [IR.Operand]) throws(Untranslatable) -> Lanes {
        if name.hasPrefix("llvm.") { return try intrinsic(name, result: result, arguments: arguments) }
        switch name {
        case "__metal_sample_layer", "__metal_layer_size":
            guard signature.kind == .layerEffect else { throw Untranslatable("only a layer effect has a layer") }
            if arguments.isEmpty { return components(of: MetalFunction.layerSizeUniform, count: 4) }
            let position: Lanes = try lanes(of: arguments[0])
            // The pixel's own colour needs no filtering, and depends on no other pixel.
            if position == components(of: "position", count: 2) { return components(of: "color", count: 4) }
            samplesElsewhere = true
            return vector(4, "metal_sampleLayer(vec2(\(Self.list(position))))")
        case "__metal_sample_image":
            return vector(4, "textureLod(\(try image()), vec2(\(Self.list(try lanes(of: arguments[0])))), 0.0)")
        case "__metal_image_size": return vector(2, "vec2(textureSize(\(try image()), 0))")
        case "__metal_dfdx": return [define(.float, "dFdx(\(try scalar(arguments[0])))")]
        case "__metal_dfdy": return [define(.float, "dFdy(\(try scalar(arguments[0])))")]
        case SourceEditor.errorMarker:
            var error = Untranslatable("this function has an error")
            error.isCompileError = true
            throw error
        case _ where module.definedFunctions[name] != nil:
            var error = Untranslatable(feature: "recursion, or a helper that cannot be inlined,")
            error.location = module.definedFunctions[name]
            throw error
        default: throw Untranslatable("'\(Self.demangled(name))' is declared, but no Metal file defines it")
        }
    }

    mutating func call(_ helper: GLSLHelper, _ arguments: String) -> String {
        helpers.insert(helper)
        return "\(helper.rawValue)(\(arguments))"
    }

    private func image() throws(Untranslatable) -> String {
        guard let texture = signature.arguments.first(where: { $0.parameter.type == .image })?.parameter.texture else {
            throw Untranslatable(feature: "a texture that is not a parameter")
        }
        return texture
    }

    private mutating func vector(_ count: Int, _ expression: String) -> Lanes {
        components(of: defineTemporary("vec\(count)", expression), count: count).map { define(.float, "\($0)") }
    }

    private mutating func intrinsic(_ name: String, result: IR.ValueType, arguments: [IR.Operand])
        throws(Untranslatable) -> Lanes
    {
        // The last parts of the name give the types, as in llvm.sin.v3f32.
        let operation: Substring = name.split(separator: ".")[1]
        if ["memset", "memcpy", "memmove"].contains(operation) {
            try fill(arguments[0], from: arguments[1], length: arguments[2])
            return []
        }
        var operands: [Lanes] = []
        for argument in arguments { operands.append(try lanes(of: argument)) }
        var lanes: Lanes = []
        for index in 0..<result.laneCount {
            let x: Lanes = operands.map { $0[index % $0.count] }
            let bits: Int = arguments.first?.type.element.bits ?? 32
            guard let expression = realIntrinsic(operation, x) ?? integerIntrinsic(operation, x, bits: bits) else {
                throw Untranslatable(feature: "LLVM's intrinsic '\(name)'")
            }
            let type: GLSL.ScalarType = try Self.scalarType(of: result)
            lanes.append(define(type, type == .int ? Self.wrapped(expression, bits: result.element.bits) : expression))
        }
        return lanes
    }

    private mutating func realIntrinsic(_ operation: Substring, _ x: Lanes) -> String? {
        switch operation {
        case "pow": call(.power, Self.list(x))
        case "round": "sign(\(x[0])) * floor(abs(\(x[0])) + 0.5)"
        case "copysign": "\(x[1]) < 0.0 ? -abs(\(x[0])) : abs(\(x[0]))"
        case "fma", "fmuladd": "\(x[0]) * \(x[1]) + \(x[2])"
        case "ldexp": "\(x[0]) * exp2(float(\(x[1])))"
        case "powi": call(.power, "\(x[0]), float(\(x[1]))")
        case "is": Self.classTest(x[0], mask: x[1])
        default: Self.builtIns[operation].map { "\($0)(\(Self.list(x)))" }
        }
    }

    /// `llvm.is.fpclass`. Subnormal numbers and negative zero count as zero.
    private static func classTest(_ x: GLSL.Scalar, mask: GLSL.Scalar) -> String? {
        guard case .int(let mask) = mask else { return nil }
        let tests: [(bit: Int32, test: String)] = [
            (0x2, "isnan(\(x))"), (0x4, "isinf(\(x)) && \(x) < 0.0"), (0x8, "!isinf(\(x)) && \(x) < 0.0"),
            (0x40, "\(x) == 0.0"), (0x100, "!isinf(\(x)) && \(x) > 0.0"), (0x200, "isinf(\(x)) && \(x) > 0.0"),
        ]
        return (["false"] + tests.filter { mask & $0.bit != 0 }.map(\.test)).joined(separator: " || ")
    }

    private mutating func integerIntrinsic(_ operation: Substring, _ x: Lanes, bits: Int) -> String? {
        let u: [String] = x.map { Self.unsigned($0, bits: bits) }
        switch operation {
        case "abs": return "abs(\(x[0]))"
        case "umin": return "int(min(\(u[0]), \(u[1])))"
        case "umax": return "int(max(\(u[0]), \(u[1])))"
        case "usub": return "int(\(u[0]) - min(\(u[0]), \(u[1])))"
        case "uadd": return "int(\(u[0]) + min(\((1 << bits) - 1)u - \(u[0]), \(u[1])))"
        case "scmp": return "int(\(x[0]) > \(x[1])) - int(\(x[0]) < \(x[1]))"
        case "ucmp": return "int(\(u[0]) > \(u[1])) - int(\(u[0]) < \(u[1]))"
        case "cttz": return call(.bitCount, "~\(u[0]) & (\(u[0]) - 1u) & \((1 << bits) - 1)u")
        case "ctlz": return "\(bits) - \(call(.bitLength, u[0]))"
        case "ctpop": return call(.bitCount, u[0])
        // A shift by the whole width is undefined, so each is made in two steps.
        case "fshl":
            let shift: String = "(\(u[2]) % \(bits)u)"
            return "int((\(u[0]) << \(shift)) | (\(u[1]) >> 1 >> (\(bits - 1)u - \(shift))))"
        case "fshr":
            let shift: String = "(\(u[2]) % \(bits)u)"
            return "int((\(u[1]) >> \(shift)) | (\(u[0]) << 1 << (\(bits - 1)u - \(shift))))"
        case "bswap", "bitreverse":
            let step: Int = operation == "bswap" ? 8 : 1
            let parts: [String] = stride(from: 0, to: bits, by: step).map {
                "(((\(x[0]) >> \($0)) & \((1 << step) - 1)) << \(bits - step - $0))"
            }
            return parts.joined(separator: " | ")
        default: return nil
        }
    }

    /// The name in a C++ symbol, such as `noise` in `_Z5noiseDv2_f`.
    static func demangled(_ symbol: String) -> String {
        guard symbol.hasPrefix("_Z") else { return symbol }
        let isNested: Bool = symbol.hasPrefix("_ZN")
        var rest: Substring = symbol.drop { !$0.isNumber }
        var names: [Substring] = []
        while let length = Int(rest.prefix(while: \.isNumber)), isNested || names.isEmpty {
            rest = rest.drop(while: \.isNumber)
            names.append(rest.prefix(length))
            rest = rest.dropFirst(length)
        }
        return names.joined(separator: "::")
    }
}
