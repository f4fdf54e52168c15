import WhirlGraphics

/// Matches a function's parameters with what SwiftUI passes.
struct Signature {
    /// A `Shader.Argument`, and the parameters that receive it.
    struct Argument {
        var parameter: MetalParameter
        var value: IR.Parameter
        /// The `int` after an array's pointer.
        var count: IR.Parameter?
    }

    var kind: MetalFunction.Kind
    var arguments: [Argument] = []

    /// - Parameter typesRead: the types of the scalars that the function reads through a pointer parameter.
    init(of function: IR.Function, typesRead: (String) -> Set<IR.ValueType>) throws(Untranslatable) {
        kind = try Self.kind(of: function)
        var rest: ArraySlice<IR.Parameter> = function.parameters.dropFirst(kind == .fill || kind == .distortion ? 1 : 2)
        while let value = rest.popFirst() {
            let name = String(value.name.dropFirst())
            let isArray: Bool = value.type == .pointer && value.structure == nil
            let count: IR.Parameter? = isArray && rest.first?.type == .int ? rest.popFirst() : nil
            guard let type = isArray ? Self.arrayType(reading: typesRead(value.name)) : Self.type(of: value) else {
                throw Untranslatable("no Shader.Argument has the type of the parameter '\(name)'")
            }
            let parameter = MetalParameter(
                name: name, type: type, uniform: type == .image ? nil : "metal_argument\(arguments.count)",
                texture: isArray || type == .image ? "metal_texture\(arguments.count)" : nil)
            arguments.append(Argument(parameter: parameter, value: value, count: count))
        }
        guard arguments.count(where: { $0.parameter.type == .image }) <= 1 else {
            throw Untranslatable("a shader can take only one image")
        }
    }

    private static func kind(of function: IR.Function) throws(Untranslatable) -> MetalFunction.Kind {
        guard function.parameters.first?.type == .vector(2, .float) else {
            throw Untranslatable("a shader's first parameter must be the position, a float2")
        }
        if function.result == .vector(2, .float) { return .distortion }
        guard function.result.laneCount == 4, function.result.element.isReal else {
            throw Untranslatable("a shader must return a half4 colour, or a float2 position")
        }
        let second: IR.Parameter? = function.parameters.dropFirst().first
        if second?.structure == "%struct.SwiftUI::Layer" { return .layerEffect }
        return second?.type == .vector(4, .half) ? .colorEffect : .fill
    }

    private static func type(of parameter: IR.Parameter) -> MetalParameter.ValueType? {
        if parameter.structure?.hasPrefix("%struct.metal::texture2d") == true { return .image }
        if parameter.type == .vector(4, .half) { return .color }
        guard parameter.type.element.isReal || parameter.type == .int else { return nil }
        let types: [MetalParameter.ValueType] = [.float, .float2, .float3, .float4]
        return types.dropFirst(parameter.type.laneCount - 1).first
    }

    private static func arrayType(reading types: Set<IR.ValueType>) -> MetalParameter.ValueType {
        types == [.float] ? .floatArray : types == [.half] ? .colorArray : .data
    }
}
