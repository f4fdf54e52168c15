import CSDL
import Foundation
import WhirlGraphics
import WhirlRendering

/// Passes a Metal function its arguments, as `MetalParameter` describes. Arrays are written to textures for each draw.
final class MetalArguments {
    /// The first two texture units hold the layer and the backdrop.
    private static let firstUnit: Int32 = 2

    private let gl: OpenGL
    /// By texture unit.
    private var arrayTextures: [Int32: Int32] = [:]

    init(gl: OpenGL) {
        self.gl = gl
    }

    /// The program must be in use.
    func pass(_ call: MetalCall, to program: Int32) throws(RenderError) {
        func set(_ uniform: String?, to value: SIMD4<Float>) {
            if let uniform { gl.uniform4fv(gl.getUniformLocation(program, uniform), 1, [value]) }
        }
        let points = SIMD2<Double>(call.effect.area.width, call.effect.area.height)
        let pixels: SIMD2<Double> = points * SIMD2(abs(call.placement.x.x), abs(call.placement.y.y))
        set(MetalFunction.layerSizeUniform, to: SIMD4<Float>(SIMD4(lowHalf: pixels, highHalf: points)))
        var unit: Int32 = Self.firstUnit
        defer { gl.activeTexture(GL_TEXTURE0) }
        let parameters: [MetalParameter] = call.function.parameters
        for (parameter, argument) in zip(parameters, call.effect.arguments.suffix(parameters.count)) {
            guard let sampler: String = parameter.texture else {
                set(parameter.uniform, to: argument.vector)
                continue
            }
            gl.activeTexture(GL_TEXTURE0 + unit)
            gl.uniform1i(gl.getUniformLocation(program, sampler), unit)
            if parameter.type == .image {
                gl.bindTexture(GL_TEXTURE_2D, call.image?.sdl.glName ?? 0)
                gl.setSampling(filter: GL_LINEAR, wrap: GL_CLAMP_TO_EDGE)
            } else {
                let texelCount: Int = try write(argument, as: parameter.type, to: unit, for: call.function)
                set(parameter.uniform, to: SIMD4(Float(argument.count), Float(texelCount), 0, 0))
            }
            unit += 1
        }
    }

    /// - Returns: the number of texels.
    private func write(
        _ array: ShaderArgument, as type: MetalParameter.ValueType, to unit: Int32, for function: MetalFunction
    ) throws(RenderError) -> Int {
        let format: (stored: Int32, channels: Int32, scalar: Int32, size: Int) =
            switch type {
            case .floatArray: (GL_R32F, GL_RED, GL_FLOAT, 4)
            case .colorArray: (GL_RGBA32F, GL_RGBA, GL_HALF_FLOAT, 8)
            default: (GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, 4)
            }
        var bytes: Data = array.bytes
        let count: Int = max(1, (bytes.count + format.size - 1) / format.size)
        let width: Int = min(count, MetalParameter.arrayRowLength)
        let height: Int = (count + width - 1) / width
        guard height <= MetalParameter.arrayRowLength else {
            throw RenderError("an array for the shader function '\(function.name)' has more than a million elements")
        }
        bytes.append(Data(count: width * height * format.size - bytes.count))
        if arrayTextures[unit] == nil { gl.genTextures(1, &arrayTextures[unit, default: 0]) }
        gl.bindTexture(GL_TEXTURE_2D, arrayTextures[unit] ?? 0)
        gl.setSampling(filter: GL_NEAREST, wrap: GL_CLAMP_TO_EDGE)
        // SDL leaves the length of its last upload's rows set.
        gl.pixelStorei(GL_UNPACK_ROW_LENGTH, 0)
        bytes.withUnsafeBytes {
            gl.texImage2D(
                GL_TEXTURE_2D, 0, format.stored, Int32(width), Int32(height), 0, format.channels, format.scalar,
                $0.baseAddress)
        }
        return count
    }
}

extension ShaderArgument {
    /// Numbers or a colour as a uniform holds them.
    var vector: SIMD4<Float> {
        switch self {
        case .numbers(let numbers, _): SIMD4<Float>(numbers)
        case .color(let color): SIMD4<Float>(SIMD4(color.red, color.green, color.blue, 1) * color.alpha)
        default: .zero
        }
    }

    /// The length that a function is told an array has.
    fileprivate var count: Int {
        switch self {
        case .floats(let floats): floats.count
        case .colors(let colors): colors.count
        case .data(let data): data.count
        default: 0
        }
    }

    /// An array as Metal would hold it.
    fileprivate var bytes: Data {
        switch self {
        case .floats(let floats): floats.withUnsafeBytes { Data($0) }
        case .colors(let colors): colors.map { SIMD4<Float16>(Self.color($0).vector) }.withUnsafeBytes { Data($0) }
        case .data(let data): data
        default: Data()
        }
    }
}
